#include "weather/systems/buzer/Birth.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

using bsp::Contents;

/// The rain code takes the world to end this far below z = 0.
constexpr float worldDepth = 4096;

constexpr bsp::ContentsSet solidsAndLiquids{Contents::Solid, Contents::Window, Contents::SolidSky,
                                            Contents::Water, Contents::Slime,  Contents::Lava};

/// The top of the entity's box as the client knows it: widened by 1, sent in eighths, and not moved with the entity.
float waterTop(const bsp::Map& map, const bsp::BrushEntity& water) {
    return std::trunc((map.models[water.model].bounds.max.z + 1) * 8) / 8;
}

/// In Half-Life the trace passes through liquids, and water is sought only where it ends.
Birth landThroughLiquids(const Obstacles& obstacles, glm::vec3 start, glm::vec3 end) {
    const bsp::Map& map = obstacles.map();
    const bsp::Trace trace = bsp::trace(map, obstacles.entities(), obstacles.solids(), start, end);
    if (trace.startsSolid) {
        return {Fate::StartsInSolid, 0, trace};
    }
    for (const std::uint32_t index : obstacles.waters()) {
        if (bsp::isInside(map, obstacles.entities(), index, trace.end)) {
            return {Fate::MakesRing, waterTop(map, map.brushEntities[index]), trace, static_cast<std::int32_t>(index)};
        }
    }
    if (obstacles.mayBeInWorldWater(trace.end) && bsp::contentsAt(map, trace.end) == Contents::Water) {
        return {Fate::OverWorldWater, 0, trace};
    }
    return {Fate::Lands, trace.end.z, trace};
}

/// In Quake and Quake II any liquid's surface ends the trace.
Birth landOnLiquids(const Obstacles& obstacles, glm::vec3 start, glm::vec3 end) {
    bsp::Trace trace =
        bsp::trace(obstacles.map(), obstacles.entities(), obstacles.solids(), start, end, solidsAndLiquids);
    if (trace.startsSolid) {
        return {bsp::isLiquid(trace.contents) ? Fate::StartsUnderWater : Fate::StartsInSolid, 0, trace};
    }
    if (!obstacles.waters().empty()) {
        const bsp::Trace wet =
            bsp::trace(obstacles.map(), obstacles.entities(), obstacles.waters(), start, end, solidsAndLiquids);
        if (wet.fraction < trace.fraction) {
            return {wet.startsSolid ? Fate::StartsUnderWater : Fate::MakesRing, wet.end.z + 1, wet, wet.brushEntity};
        }
    }
    if (bsp::isLiquid(trace.contents)) {
        return {Fate::MakesRing, trace.end.z + 1, trace};
    }
    return {Fate::Lands, trace.end.z, trace};
}

Birth decide(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 end) {
    Birth birth =
        obstacles.liquidsStopRain() ? landOnLiquids(obstacles, start, end) : landThroughLiquids(obstacles, start, end);
    if (birth.fate == Fate::MakesRing) {
        birth.deathHeight -= profile.ringSink;
    }
    if (birth.isBorn() && birth.deathHeight > start.z) {
        birth.fate = Fate::StartsUnderWater;
    }
    return birth;
}

} // namespace

Birth decideBirth(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 velocity) {
    const float fallTime = (start.z + worldDepth) / -velocity.z;
    const glm::vec3 reach(glm::vec2(velocity) * fallTime, -profile.traceDepth);
    return decide(obstacles, profile, start, profile.trace == TraceKind::Absolute ? reach : start + reach);
}

Birth decideTrueBirth(const Obstacles& obstacles, const Profile& profile, glm::vec3 start, glm::vec3 velocity) {
    const float depth = std::max(start.z - obstacles.map().world().bounds.min.z, 0.0F) + 16;
    return decide(obstacles, profile, start, start + velocity * (depth / -velocity.z));
}

} // namespace squall::weather
