#include "weather/systems/featureful/ParticlePaths.h"

namespace squall::weather {
namespace {

using bsp::Contents;

std::span<const std::uint32_t> solidsFor(const Obstacles& obstacles, const Emitter& emitter) {
    return emitter.hitsEntities ? obstacles.solids() : std::span<const std::uint32_t>();
}

} // namespace

bool passesSkyTest(const Obstacles& obstacles, const Emitter& emitter, glm::vec3 point) {
    constexpr float top = 8000;
    if (!emitter.testsSky) {
        return true;
    }
    const bsp::Trace trace = bsp::trace(obstacles.map(), obstacles.entities(), solidsFor(obstacles, emitter), point,
                                        {point.x, point.y, top}, bsp::allButEmpty);
    return !trace.startsSolid && (trace.contents == Contents::Sky || trace.contents == Contents::SolidSky);
}

bsp::Trace traceParticle(const Obstacles& obstacles, const Emitter& emitter, glm::vec3 start, glm::vec3 end,
                         bool stopsAtWater) {
    constexpr bsp::ContentsSet solidsAndWater{Contents::Solid, Contents::Window, Contents::SolidSky, Contents::Water};
    const bsp::Map& map = obstacles.map();
    bsp::Trace nearest = bsp::trace(map, obstacles.entities(), solidsFor(obstacles, emitter), start, end,
                                    stopsAtWater ? solidsAndWater : bsp::solidContents);
    if (stopsAtWater && !obstacles.waters().empty()) {
        const bsp::Trace wet = bsp::trace(map, obstacles.entities(), obstacles.waters(), start, end, solidsAndWater);
        if (wet.brushEntity >= 0 && wet.fraction <= nearest.fraction) {
            nearest = wet;
            nearest.contents = Contents::Water;
        }
    }
    return nearest;
}

} // namespace squall::weather
