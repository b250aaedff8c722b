#include "bsp/base/Strings.h"
#include "weather/analysis/ParticleJudge.h"
#include "weather/checks/CheckContext.h"
#include "weather/host/EffectClasses.h"
#include "weather/host/EffectServer.h"
#include "weather/systems/featureful/FeaturefulClasses.h"
#include "weather/systems/featureful/ParticlePaths.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

/// Whether any point of a grid through the places where particles are born passes the sky test.
bool isEverBorn(const CheckContext& context, const Emitter& emitter) {
    const Obstacles obstacles(context.map, context.map.spawnStates);
    const auto isBornAround = [&](glm::vec3 playerOrigin, int steps) {
        const bsp::Box box = emitter.birthBox(playerOrigin);
        for (int point = 0; point < steps * steps * steps; ++point) {
            const glm::vec3 share =
                (glm::vec3(glm::ivec3(point, point / steps, point / steps / steps) % steps) + 0.5F) /
                static_cast<float>(steps);
            if (passesSkyTest(obstacles, emitter, glm::mix(box.min, box.max, share))) {
                return true;
            }
        }
        return false;
    };
    if (!emitter.followsPlayer()) {
        return isBornAround({}, 12);
    }
    const std::span<const Floor> places = context.survey.places();
    constexpr std::size_t mostPlaces = 400;
    for (std::size_t place = 0; place < places.size(); place += places.size() / mostPlaces + 1) {
        if (isBornAround(standingOrigin(context.survey.grid(), places[place]), 3)) {
            return true;
        }
    }
    const auto isBornOver = [&](const Floor& floor) {
        const glm::vec3 origin = standingOrigin(context.survey.grid(), floor);
        return floor.isOutdoors &&
               passesSkyTest(obstacles, emitter, {origin.x, origin.y, emitter.birthBox(origin).min.z + 1});
    };
    return places.empty() || std::ranges::any_of(places, isBornOver);
}

void checkSprites(CheckContext& context, std::span<const Emitter> emitters) {
    for (const NeededSprite& sprite :
         context.input.files.holdsMod() ? spritesOf(emitters) : std::vector<NeededSprite>()) {
        if (!context.input.files.find(sprite.name)) {
            const bool isStock = std::ranges::count(stockSprites(), sprite.name, &NeededSprite::name) > 0;
            context
                .report(Problem::MissingSprite,
                        Text::tr("The mod has no {}, so the game draws nothing in its place.", excerpt(sprite.name)))
                .fix = isStock ? std::optional(exportingSprites()) : std::nullopt;
        }
    }
}

/// Featureful looks for the sky through the world alone, so a roof that is a brush entity keeps nothing off.
void checkRoofEntities(CheckContext& context, std::vector<Emitter> emitters) {
    std::erase_if(emitters, [](const Emitter& emitter) { return !emitter.testsSky || emitter.hitsEntities; });
    const ParticleJudge judge(context.map, emitters);
    std::vector<Floor> wet;
    for (const Floor& floor : context.survey.places()) {
        if (!context.stop.stop_requested() && floor.roof >= 0 &&
            judge.isWetIndoors(floor, standingOrigin(context.survey.grid(), floor))) {
            wet.push_back(floor);
        }
    }
    // A few cells lie under a door or a lamp, and not under a roof.
    constexpr std::size_t leastRoof = 9;
    if (wet.size() >= leastRoof) {
        const Floor& floor = centralFloorOf(context.survey.grid(), wet);
        const bsp::Entity& roof = context.map.entities()[context.map.brushEntities[floor.roof].entity];
        context
            .report(Problem::LeakyRoof,
                    Text::tr("Only world brushes stop this weather, so it falls through brush entities such as this "
                             "{}, onto {} of the floor. Make the roof part of the world.",
                             excerpt(roof.className()), shareText(context.survey.shareOf(wet))))
            .viewpoint = context.survey.viewFrom(standingOrigin(context.survey.grid(), floor));
    }
}

} // namespace

void checkEmitter(CheckContext& context, std::size_t index, const EffectClass& own) {
    const Emitter emitter = emitterOf(context.rainEntities.effects[index], own, context.map);
    if (!isEverBorn(context, emitter)) {
        Finding& finding = context.reportEffect(Problem::NoRain, index,
                                                Text::tr("Nothing falls: the game makes particles only where there is "
                                                         "sky straight above them, and here there is none."));
        if (!own.fields.empty()) {
            finding.fix = context.fixBy(Text::tr("Allow it indoors"), [index](RainEntities& edited) {
                edited.effects[index].spawnflags |= indoorsFlag;
            });
        }
    }
}

void checkEmitters(CheckContext& context) {
    const std::vector<Emitter> emitters = emittersOf(context.rainEntities.effects, context.profile, context.map);
    if (emitters.empty()) {
        return;
    }
    checkSprites(context, emitters);
    checkRoofEntities(context, emitters);
    // What starts on falls together, and any one that is fired may fall alone.
    const std::vector<Emitter> atStart =
        EffectServer(context.rainEntities.effects, context.profile, context.map).emitters();
    float share = shareWithinLimits(atStart);
    for (const Emitter& emitter : emitters) {
        share = std::min(share, shareWithinLimits({&emitter, 1}));
    }
    if (share < 1) {
        context.report(Problem::ParticleLimit,
                       Text::tr("The game has no limit, and will crawl under this much weather. Squall shows {} of it: "
                                "at most {} attempts a second, "
                                "{} in a burst, and {} particles alive. Lower the intensity or lengthen the period.",
                                shareText(share), maxAttemptsPerSecond, maxAttemptsPerBurst, maxParticles));
    }
}

} // namespace squall::weather
