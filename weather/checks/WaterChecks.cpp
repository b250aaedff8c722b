#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/GameRules.h"
#include "weather/analysis/Heights.h"
#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace squall::weather {
namespace {

using bsp::Contents;

/// Less water than this is a puddle, whose lack of rain nobody notices.
constexpr float noticedWaterArea = 64 * 64;
constexpr float ringTolerance = 4;
constexpr glm::vec3 straightDown(0, 0, -1);

void checkWorldWater(CheckContext& context, const Obstacles& obstacles, float height) {
    const Survey& survey = context.survey;
    std::vector<Floor> dry;
    std::ranges::copy_if(survey.floors().all, std::back_inserter(dry), [&](const Floor& floor) {
        return floor.isReached && floor.isOutdoors && floor.z < floor.surface && isWetAt(floor, height) &&
               decideTrueBirth(obstacles, context.profile, {survey.grid().centre(floor.cell), height}, straightDown)
                       .fate == Fate::OverWorldWater;
    });
    if (static_cast<float>(dry.size()) * survey.grid().cellArea() < noticedWaterArea) {
        return;
    }
    const Floor& central = centralFloorOf(survey.grid(), dry);
    const glm::vec3 place(survey.grid().centre(central.cell), central.surface);
    const Text message =
        Text::tr("Nothing falls over the water at {} ({} of the floor). It is part of the world, and the game "
                 "drops every drip that would end in it. Make it a func_water, and it gets rain and rings.",
                 placeText(place), shareText(survey.shareOf(dry)));
    context.report(Problem::WorldWater, message).viewpoint = survey.viewOf(place);
}

/// A point on a water entity's surface that rain gets to, and what becomes of a drip there.
struct Splash {
    glm::vec3 point;
    Birth birth;
};

std::vector<Splash> splashesOn(const CheckContext& context, const Obstacles& obstacles, std::uint32_t water,
                               float height) {
    constexpr int across = 12;
    const bsp::Box& box = obstacles.entities().brushes[water].bounds;
    std::vector<Splash> splashes;
    for (int i = 0; i < across * across; ++i) {
        const glm::vec2 share = (glm::vec2(glm::ivec2(i % across, i / across)) + 0.5F) / static_cast<float>(across);
        const glm::vec3 start(glm::mix(glm::vec2(box.min), glm::vec2(box.max), share), height);
        const bsp::Trace surface = bsp::traceBrushEntity(context.map, obstacles.entities(), water, start,
                                                         {glm::vec2(start), box.min.z}, bsp::allButEmpty);
        const Birth birth = decideTrueBirth(obstacles, context.profile, start, straightDown);
        const bool getsThere =
            birth.trace.end.z < surface.end.z - bsp::traceMargin || birth.trace.brushEntity == static_cast<int>(water);
        if (height > box.min.z && surface.hit() && !surface.startsSolid && getsThere) {
            splashes.push_back({surface.end, birth});
        }
    }
    const glm::vec3 size = box.max - box.min;
    if (size.x * size.y * static_cast<float>(splashes.size()) < noticedWaterArea * across * across) {
        splashes.clear();
    }
    return splashes;
}

/// Whether a texture's name suggests lava or slime, in which case such contents are no mistake.
bool looksLikeItsContents(const bsp::Map& map, const bsp::BrushEntity& liquid, Contents contents) {
    constexpr std::array words{"lava", "magma", "fire", "slime", "toxi", "acid", "radio", "sludge", "waste"};
    return bsp::isLiquid(contents) &&
           std::ranges::any_of(map.models[liquid.model].faces.of(map.faces), [&](const bsp::Face& face) {
               const std::string name = lowerCase(map.textures[face.texture].name);
               return std::ranges::any_of(words, [&](const char* word) { return contains(name, word); });
           });
}

/// A func_water is a door, and moves along its angles when it is triggered.
bool risesOrSinks(const CheckContext& context, const bsp::Entity& entity) {
    return bsp::classOf(context.map, entity).role == bsp::Role::Water && bsp::entityAngles(entity).x != 0 &&
           context.timeline.isFired(entity.value("targetname"));
}

enum class WaterFault : std::uint8_t { Solid, WrongLiquid, Shallow, Moved, Moving };

struct FaultyWater {
    WaterFault fault;
    glm::vec3 place;
    Text message;
};

std::optional<FaultyWater> faultOf(const CheckContext& context, std::uint32_t index, std::span<const Splash> splashes) {
    const bsp::Map& map = context.map;
    const bsp::BrushState& water = map.spawnStates.brushes[index];
    const bsp::Entity& entity = map.entities()[map.brushEntities[index].entity];
    const std::string name = excerpt(entity.className());
    // Picks the matching splash nearest the water's middle, or null unless more than a quarter of them match.
    const auto typical = [&](const auto& matches) -> const Splash* {
        const auto remoteness = [&](const Splash& splash) {
            return std::pair(!matches(splash), glm::distance(splash.point, water.bounds.centre()));
        };
        const bool areMany = 4 * std::ranges::count_if(splashes, matches) > std::ssize(splashes);
        return areMany ? &*std::ranges::min_element(splashes, {}, remoteness) : nullptr;
    };
    const glm::vec3 middle = typical([](const Splash&) { return true; })->point;

    if (bsp::stopsTrace(water.contents)) {
        return {{WaterFault::Solid, middle,
                 Text::tr("The {} at {} has skin {}, which makes it solid: drips stop on it with no rings. Set its "
                          "contents to Water (skin -3).",
                          name, placeText(middle), entity.integer("skin"))}};
    }
    if (water.contents != Contents::Water) {
        if (looksLikeItsContents(map, map.brushEntities[index], water.contents)) {
            return std::nullopt;
        }
        return {{WaterFault::WrongLiquid, middle,
                 Text::tr("The {} at {} has skin {}, so drips fall through it with no rings. Only Water (skin -3) "
                          "gets them.",
                          name, placeText(middle), entity.integer("skin"))}};
    }
    if (const Splash* const sunk = typical([](const Splash& splash) { return splash.birth.fate == Fate::Lands; })) {
        return {{WaterFault::Shallow, sunk->point,
                 Text::tr("The {} at {} does not reach the floor, so drips fall through it with no rings. Extend it "
                          "down to height {:.0f}.",
                          name, placeText(sunk->point), sunk->birth.trace.end.z)}};
    }
    if (const Splash* const off = typical([&](const Splash& splash) {
            return splash.birth.water >= 0 && std::abs(splash.birth.deathHeight - splash.point.z) > ringTolerance;
        })) {
        return {{WaterFault::Moved, off->point,
                 Text::tr("The rings of the {} at {} appear at height {:.0f}, off its surface: the game puts them at "
                          "the top of the entity as it was built. Give it one level top and no origin, and leave it "
                          "where it is.",
                          name, placeText(off->point), off->birth.deathHeight)}};
    }
    if (risesOrSinks(context, entity)) {
        return {{WaterFault::Moving, middle,
                 Text::tr("The {} at {} rises or sinks when it is triggered, but its rings stay at height {:.0f}.",
                          name, placeText(middle), middle.z)}};
    }
    return std::nullopt;
}

void checkWaterEntities(CheckContext& context, const Obstacles& obstacles, float height) {
    const bsp::Map& map = context.map;
    std::map<WaterFault, std::vector<FaultyWater>> byFault;
    for (std::uint32_t index = 0; index < map.brushEntities.size() && !context.stop.stop_requested(); ++index) {
        const bsp::BrushState& water = map.spawnStates.brushes[index];
        const bsp::Entity& entity = map.entities()[map.brushEntities[index].entity];
        const bool isWater = bsp::isLiquid(water.contents) || bsp::classOf(map, entity).role == bsp::Role::Water;
        // Puddles start invisible, and an env_render fades them in by name.
        if (!isWater || (!water.isDrawn() && !entity.has("targetname"))) {
            continue;
        }
        if (const std::vector<Splash> splashes = splashesOn(context, obstacles, index, height); !splashes.empty()) {
            if (const std::optional<FaultyWater> faulty = faultOf(context, index, splashes)) {
                byFault[faulty->fault].push_back(*faulty);
            }
        }
    }
    for (const auto& [fault, waters] : byFault) {
        context.report(Problem::WaterEntity, andOthers(waters.front().message, waters.size() - 1)).viewpoint =
            context.survey.viewOf(waters.front().place);
    }
}

} // namespace

void checkWater(CheckContext& context) {
    // Where liquids stop the trace, every liquid gets its rings.
    if (!bsp::rulesOf(context.map).liquidsStopRain && !context.possibleWeathers().empty()) {
        const Obstacles obstacles(context.map, context.map.spawnStates);
        const float height = context.received(std::nullopt).height;
        checkWorldWater(context, obstacles, height);
        checkWaterEntities(context, obstacles, height);
    }
}

} // namespace squall::weather
