#include "bsp/game/BeamSpawn.h"

#include "bsp/Geometry.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Names.h"
#include "bsp/game/Spawn.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace squall::bsp {
namespace {

/// A strike or a laser picks among this many entities of one name at most, which bounds the memory of a map's beams.
constexpr std::size_t maxEnds = 64;
/// A strike's life is sent in one byte of tenths of a second.
constexpr float longestLife = 25.5F;

std::vector<std::uint32_t> endsNamed(Names& names, std::string_view text, std::size_t most) {
    const Name* name = names.find(text);
    if (name == nullptr) {
        return {};
    }
    const auto ends = std::span(name->entities).first(std::min(most, name->entities.size()));
    return {ends.begin(), ends.end()};
}

/// These keys reach the client in one byte.
float byteOf(const Entity& entity, std::string_view key) {
    return static_cast<float>(entity.integer(key) & 255);
}

void readStrikes(const Entity& entity, BeamEntity& beam) {
    constexpr int randomStrike = 4;
    constexpr int ring = 8;
    beam.life = std::clamp(entity.number("life"), 0.0F, longestLife);
    // Spirit strikes only once for a pause of -1. With any other below 0 the strikes overlap, so the beam stays.
    const float pause = entity.number("StrikeTime");
    beam.pause = pause == -1 ? std::numeric_limits<float>::infinity() : std::max(pause, 0.0F);
    beam.pausesAtRandom = pause > 0 && hasFlag(entity, randomStrike);
    beam.isRing = hasFlag(entity, ring);
    beam.radius = std::clamp(entity.number("Radius"), 0.0F, 65536.0F);
}

std::optional<BeamEntity> beamOf(const Entity& entity, std::uint32_t index, Role role, Names& names) {
    constexpr int shadeStart = 128;
    constexpr int shadeEnd = 256;
    const bool isLaser = role == Role::Laser;
    BeamEntity beam{.entity = index,
                    .halfWidth = byteOf(entity, isLaser ? "width" : "BoltWidth") / 10,
                    .noise = byteOf(entity, "NoiseAmplitude") / 100,
                    .scrollSpeed = byteOf(entity, "TextureScroll") / 10,
                    .firstFrame = byteOf(entity, "framestart"),
                    .stopsAtSolids = isLaser};
    if (!isLaser) {
        readStrikes(entity, beam);
    }
    // The message for a strike has a frame rate but no shading, and a steady beam's entity has the opposite.
    const bool strikes = beam.strikes();
    beam.framesPerSecond = strikes ? byteOf(entity, "framerate") / 10 : 0;
    beam.fadesIn = !isLaser && !strikes && hasFlag(entity, shadeStart);
    beam.fadesOut = !isLaser && !strikes && !beam.fadesIn && hasFlag(entity, shadeEnd);

    const std::string_view start = isLaser ? "" : entity.value("LightningStart");
    const std::string_view end = entity.value(isLaser ? "LaserTarget" : "LightningEnd");
    // A steady beam keeps to the first entity of each name.
    const std::size_t most = strikes || isLaser ? maxEnds : 1;
    beam.starts = start.empty() ? std::vector{index} : endsNamed(names, start, most);
    beam.ends = endsNamed(names, end, most);
    beam.strikesAnywhere = strikes && start.empty() && end.empty();
    const bool findsItsEnd = strikes && end.empty() && !beam.isRing;
    const bool hasBothEnds = (isLaser || !start.empty()) && !beam.ends.empty();
    if (beam.starts.empty() || (!hasBothEnds && !findsItsEnd)) {
        return std::nullopt;
    }
    return beam;
}

std::optional<BeamEntity> beamBrushOf(const Map& map, const Entity& entity, std::uint32_t index) {
    constexpr int mostInBurst = 256;
    const std::optional<std::uint32_t> brush = brushEntityOf(map, index);
    const glm::vec3 angles = entityAngles(entity);
    const float pitch = entity.number("pitch") != 0 ? entity.number("pitch") : angles.x;
    const glm::vec3 forward = rotationFromAngles({pitch, angles.y, 0})[0];
    const int axis = entity.integer("m_axis") == 1 ? 0 : entity.integer("m_axis") == 2 ? 1 : 2;
    // Beams that run along the side where they start never cross the brush.
    if (!brush || std::abs(forward[axis]) < 1e-3F) {
        return std::nullopt;
    }
    Box starts = map.models[map.brushEntities[*brush].model].bounds;
    const glm::vec3 span = forward * (-(starts.max[axis] - starts.min[axis]) / forward[axis]);
    starts.min[axis] = starts.max[axis];

    const float shortest = std::clamp(entity.number("m_flUpdateTime"), 0.0F, 3600.0F);
    const float longest = std::clamp(entity.number("m_flMaxUpdateTime"), 0.0F, 3600.0F);
    const float pause = longest > 0 ? (shortest + longest) / 2 : shortest;
    const float life = entity.number("m_fLifeTime") > 0 ? entity.number("m_fLifeTime") : 3 * pause;
    const int count =
        entity.integer("m_burstSize") != 0 ? std::clamp(entity.integer("m_burstSize"), 0, mostInBurst) : 2;
    const int extent = entity.integer("m_iExtent");
    return BeamEntity{.entity = index,
                      .halfWidth = byteOf(entity, "m_dripSize") / 10,
                      .noise = byteOf(entity, "m_iNoise") / 100,
                      .scrollSpeed = byteOf(entity, "m_dripSpeed") / 10,
                      .life = std::min(life, longestLife),
                      .pause = pause,
                      .brush = BeamBrush{starts, span,
                                         static_cast<BeamBrush::Extent>(extent > 0 && extent <= 5 ? extent : 0),
                                         life > 0 ? count : 3 * count}};
}

BeamState beamBrushState(const Entity& entity, const EntityClass& entityClass) {
    Rgba colour = renderKeys(entity).colour;
    colour = colour.r + colour.g + colour.b > 0 ? colour : Rgba{255, 255, 255};
    colour.a = static_cast<std::uint8_t>(byteOf(entity, "m_brightness"));
    return {.isOn = !hasFlag(entity, entityClass.flags.startsOff), .startTime = 0.1, .colour = colour};
}

} // namespace

std::vector<SpawnedBeam> spawnBeams(const Map& map) {
    std::vector<SpawnedBeam> beams;
    std::optional<Names> names;
    for (std::uint32_t index = 0; index < map.entities().size(); ++index) {
        const Entity& entity = map.entities()[index];
        if (entity.value("texture").empty()) {
            continue;
        }
        const EntityClass entityClass = classOf(map, entity);
        if (auto beam = entityClass.role == Role::BeamBrush ? beamBrushOf(map, entity, index) : std::nullopt) {
            beams.push_back({*std::move(beam), beamBrushState(entity, entityClass)});
        }
        if (entityClass.role != Role::Beam && entityClass.role != Role::Laser) {
            continue;
        }
        if (!names) {
            names.emplace(map, map.entities(), TargetSyntax(), std::vector<std::string>());
        }
        if (std::optional<BeamEntity> beam = beamOf(entity, index, entityClass.role, *names)) {
            const BeamState state{.isOn = !waitsToBeFired(entity, entityClass),
                                  .startTime = beam->strikes() ? 1.0 : 0.0,
                                  .colour = renderKeys(entity).colour};
            beams.push_back({*std::move(beam), state});
        }
    }
    return beams;
}

} // namespace squall::bsp
