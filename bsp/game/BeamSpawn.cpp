#include "bsp/game/BeamSpawn.h"

#include "bsp/game/EntityClass.h"
#include "bsp/game/Names.h"
#include "bsp/game/Spawn.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace squall::bsp {
namespace {

/// A strike or a laser picks among this many entities of one name at most, which bounds the memory of a map's beams.
constexpr std::size_t maxEnds = 64;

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
    constexpr float longestLife = 25.5F;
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
    const bool strikes = beam.life > 0 || beam.isRing;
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
        if (entityClass.role != Role::Beam && entityClass.role != Role::Laser) {
            continue;
        }
        if (!names) {
            names.emplace(map, map.entities(), TargetSyntax(), std::vector<std::string>());
        }
        if (std::optional<BeamEntity> beam = beamOf(entity, index, entityClass.role, *names)) {
            const BeamState state{.isOn = !waitsToBeFired(entity, entityClass),
                                  .startTime = beam->life > 0 || beam->isRing ? 1.0 : 0.0,
                                  .colour = renderKeys(entity).colour};
            beams.push_back({*std::move(beam), state});
        }
    }
    return beams;
}

} // namespace squall::bsp
