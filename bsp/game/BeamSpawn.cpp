#include "bsp/game/BeamSpawn.h"

#include "bsp/game/EntityClass.h"
#include "bsp/game/Spawn.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace squall::bsp {
namespace {

/// A strike picks among this many entities of one name at most, which bounds the memory of a map's beams.
constexpr std::size_t maxEnds = 64;

using IndicesByName = std::unordered_map<std::string_view, std::vector<std::uint32_t>>;

IndicesByName indicesByName(const Map& map) {
    IndicesByName named;
    for (std::uint32_t index = 0; index < map.entities().size(); ++index) {
        if (const std::string_view name = map.entities()[index].value("targetname");
            !name.empty() && named[name].size() < maxEnds) {
            named[name].push_back(index);
        }
    }
    return named;
}

std::vector<std::uint32_t> endsNamed(const IndicesByName& named, std::string_view name) {
    const auto found = named.find(name);
    return found != named.end() ? found->second : std::vector<std::uint32_t>();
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
    // Spirit strikes only once for a pause of -1.
    const float pause = entity.number("StrikeTime");
    beam.pause = pause < 0 ? std::numeric_limits<float>::infinity() : pause;
    beam.pausesAtRandom = pause > 0 && hasFlag(entity, randomStrike);
    beam.isRing = hasFlag(entity, ring);
    beam.radius = std::clamp(entity.number("Radius"), 0.0F, 65536.0F);
}

std::optional<BeamEntity> beamOf(const Entity& entity, std::uint32_t index, Role role, const IndicesByName& named) {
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
    beam.starts = start.empty() ? std::vector{index} : endsNamed(named, start);
    beam.ends = endsNamed(named, end);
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
    std::optional<IndicesByName> named;
    for (std::uint32_t index = 0; index < map.entities().size(); ++index) {
        const Entity& entity = map.entities()[index];
        if (entity.value("texture").empty()) {
            continue;
        }
        const EntityClass entityClass = classOf(map, entity);
        if (entityClass.role != Role::Beam && entityClass.role != Role::Laser) {
            continue;
        }
        if (!named) {
            named = indicesByName(map);
        }
        if (std::optional<BeamEntity> beam = beamOf(entity, index, entityClass.role, *named)) {
            BeamState state{.isOn = !waitsToBeFired(entity, entityClass),
                            .startTime = beam->life > 0 || beam->isRing ? 1.0 : 0.0,
                            .colour = entityAppearance(entity).colour};
            state.colour.a = static_cast<std::uint8_t>(std::clamp(entity.integer("renderamt"), 0, 255));
            beams.push_back({*std::move(beam), state});
        }
    }
    return beams;
}

} // namespace squall::bsp
