#include "app/files/MapSummary.h"

#include "app/files/CheckInputs.h"
#include "app/files/FileRecord.h"
#include "app/files/StoredWeather.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/game/Targets.h"
#include "bsp/vfs/MapPaths.h"
#include "viewer/WeatherSprites.h"
#include "viewer/frame/FrameBuilder.h"
#include "viewer/navigation/Vantage.h"
#include "viewer/soft/SoftRenderer.h"
#include "weather/analysis/Survey.h"
#include "weather/entities/Dialects.h"
#include "weather/host/EffectClasses.h"
#include "weather/host/EffectEdits.h"
#include "weather/host/GameClient.h"
#include "weather/systems/buzer/Client.h"

#include <algorithm>

namespace squall::app {
namespace {

Text rainText(const StoredWeather& stored) {
    const weather::RainEntities& rainEntities = stored.rainEntities;
    const weather::ModifierIndex shown = weather::firstShownModifier(rainEntities);
    if (!rainEntities.settings || !shown) {
        return rainEntities.settings ? Text::tr("Only what the player brings") : Text();
    }
    const weather::Weather weather = weather::weatherOf(rainEntities, shown);
    const Text kind = weather::infoOf(weather::Field::Mode).choiceFor(weather.mode).caption.label();
    if (rainEntities.modifiers[*shown].isConstant()) {
        return Text::tr("{}, {}/s", kind, weather.drips);
    }
    const auto count = std::ssize(rainEntities.modifiers);
    return Text::trn("{}, {} triggered modifiers", "{}, {} triggered modifier", count, kind, count);
}

Text weatherText(const bsp::Map& map, const StoredWeather& stored, const weather::Profile& profile) {
    const std::vector<weather::Effect>& effects = stored.rainEntities.effects;
    Text text = profile.hasBuzerCode() ? rainText(stored) : Text();
    if (const weather::EffectIndex falling = firstShownEffect(effects, profile, weather::EffectKind::Precipitation)) {
        text = classOf(effects[*falling], profile)->caption.label();
    }
    if (firstShownEffect(effects, profile, weather::EffectKind::Fog)) {
        return text.empty() ? Text::tr("Fog") : Text::tr("{}, and fog", text);
    }
    if (!text.empty()) {
        return text;
    }
    return weather::findOtherWeather(map.entities(), profile).empty() ? Text::tr("No weather")
                                                                      : Text::tr("Another mod's weather");
}

QImage thumbnailOf(const OpenedMap& opened, const StoredWeather& stored, const weather::Profile& profile) {
    const bsp::Map& map = *opened.map;
    const weather::RainEntities& rainEntities = stored.rainEntities;
    const weather::Weather weather =
        weather::clientWeather(rainEntities, weather::firstShownModifier(rainEntities), stored.source, profile);
    viewer::Scene scene{viewer::openingCamera(map, rainEntities.settings ? std::optional(weather) : std::nullopt),
                        {320, 200}};
    weather::GameClient client(map, opened.files, profile);
    client.setPlayerOrigin(scene.camera.playerOrigin());
    client.follow({rainEntities.effects, profile, map});
    client.restart(weather, profile);
    client.runUntilSteady();
    const viewer::WeatherSprites sprites =
        viewer::loadWeatherSprites(opened.files, profile, spritesOf(client.particles.emitters()));
    scene.show(client);
    scene.sprites = &sprites;

    viewer::FrameBuilder builder(map);
    viewer::SoftRenderer renderer(map, {.threadCount = 1});
    renderer.draw(builder.build(scene));
    return renderer.image().scaled(192, 120, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void fill(MapSummary& summary, const ModOptions& options, const std::stop_token& stop) {
    const OpenedMap opened = openMap(summary.path, options.open, [&stop](float) { return !stop.stop_requested(); });
    const bsp::Map& map = *opened.map;
    const weather::Profile profile = profileOf(opened, options.profile);
    const StoredPcs pcs = readPcsOf(opened);
    const StoredWeather stored = storedWeather(map, pcs, profile);
    const weather::RainEntities& rainEntities = stored.rainEntities;

    summary.thumbnail = thumbnailOf(opened, stored, profile);
    summary.weather = weatherText(map, stored, profile);
    summary.makesRain = rainEntities.settings && std::ranges::any_of(rainEntities.modifiers, [](const auto& modifier) {
                            return modifier.drips > 1;
                        });
    summary.arrival = weather::arrivalIn(
        rainEntities, weather::Timeline(weather::EntityFile(map), map, rainEntities, profile.targets), profile);
    for (const bsp::LevelChange& change : bsp::findLevelChanges(map)) {
        if (const std::string name = displayText(change.map); std::ranges::count(summary.nextMaps, name) == 0) {
            summary.nextMaps.push_back(name);
        }
    }

    const FileRecord record = readRecord(opened.path);
    weather::CheckInput input = checkInputFor(opened, pcs, profile, options.profile.has_value());
    input.survey = std::make_shared<const weather::Survey>(opened.map, stop);
    input.rainEntities = rainEntities;
    input.source = stored.source;
    input.isDeathmatch = record.isDeathmatch;
    const auto findings = stop.stop_requested() ? std::nullopt : weather::check(input, stop);
    for (const weather::Finding& finding : findings.value_or(std::vector<weather::Finding>())) {
        if (!record.dismissed.contains(toQString(finding.id()))) {
            summary.problems.push_back(finding.problem);
        }
    }
}

} // namespace

std::vector<FileStamp> summaryStamps(const std::filesystem::path& path) {
    std::vector<FileStamp> stamps = mapStamps(path);
    stamps.push_back(FileStamp::of(bsp::companionPath(path, ".pcs")));
    return stamps;
}

MapSummary summariseMap(const std::filesystem::path& path, const ModOptions& options, const std::stop_token& stop) {
    MapSummary summary{path, summaryStamps(path)};
    summary.refusal = refusalOf(path, [&] { fill(summary, options, stop); });
    return summary;
}

} // namespace squall::app
