#include "bsp/game/Targets.h"
#include "tests/fuzz/Fuzzing.h"
#include "tests/support/OpenSpace.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/entities/EntityWriter.h"
#include "weather/fgd/Fgd.h"
#include "weather/host/GameClient.h"
#include "weather/story/Rehearsal.h"
#include "weather/systems/buzer/Server.h"

using namespace squall;
using namespace squall::weather;
using namespace squall::test;

namespace {

void play(const bsp::EntityText& text, const RainEntities& rainEntities, const Profile& profile) {
    findOtherWeather(text.entities, profile);
    const bsp::Map map{.entityText = text};
    for (const bsp::LevelChange& change : bsp::findLevelChanges(map)) {
        bsp::findLandmark(map, change.landmark);
    }
    Server server(rainEntities, profile);
    const Timeline timeline(EntityFile(map), map, rainEntities, profile.targets);
    messagesOf(timeline, timeline.rows().back(), rainEntities, server, 10);
    for (const Modifier& modifier : rainEntities.modifiers) {
        keysFromText(keysAsText(modifier.otherKeys) + modifier.name, Owner::Modifier, {});
        server.trigger(modifier.name);
        server.advanceTo(server.time() + 2);
    }
}

void playEffects(const RainEntities& rainEntities, const Profile& profile, const bsp::Map& map) {
    EffectServer server(rainEntities.effects, profile, map);
    GameClient client(map, bsp::GameFiles(), profile);
    double time = 0;
    for (const Effect& effect :
         std::span(rainEntities.effects).first(std::min<std::size_t>(rainEntities.effects.size(), 4))) {
        server.trigger(effect.name);
        server.advanceTo(++time);
        client.follow(server);
        client.advance(0.03);
        const float clarity = client.fog.clarityAt(100);
        require(clarity >= 0 && clarity <= 1);
    }
    exportFgd(profile, {.effects = rainEntities.effects, .hasEffectDefaults = true});
}

} // namespace

/// Writing with no edit changes no byte, and an edit is refused or reads back.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const bsp::Map map = openSpace();
    const bsp::EntityText text = bsp::parseEntities({reinterpret_cast<const char*>(data), size});
    const Profile* guess = guessProfile(text.entities);
    const Profile& profile = guess != nullptr ? *guess : defaultProfile();
    const EntityFile file(text, nullptr);
    RainEntities rainEntities = readWeather(file, profile).rainEntities;
    play(text, rainEntities, profile);
    playEffects(rainEntities, allProfiles()[size % allProfiles().size()], map);
    require(writeRainEntities(file, rainEntities, profile, map).text == text.text);

    if (size % 2 == 0 && !rainEntities.modifiers.empty()) {
        rainEntities.modifiers.push_back(duplicateOf(rainEntities, 0, {.entityText = text}));
        rainEntities.modifiers.erase(rainEntities.modifiers.begin());
    }
    if (size % 3 == 0 && !rainEntities.effects.empty()) {
        rainEntities.effects.front().set("fog", "1 2 3 4");
        removeEffect(rainEntities, rainEntities.effects.size() - 1);
    }
    applyConstantWeather(rainEntities, defaultWeather());
    rainEntities.respellsNumbers = true;
    allowingRefusal([&] {
        const RainEntities reread =
            readRainEntities(bsp::parseEntities(writeRainEntities(file, rainEntities, profile, map).text).entities,
                             profile)
                .rainEntities;
        require(weatherOf(reread, firstShownModifier(reread)) == defaultWeather());
    });
    return 0;
}
