#include "bsp/game/ModelLight.h"

#include "bsp/Trace.h"
#include "bsp/base/Strings.h"
#include "bsp/game/FloorLight.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

struct Sun {
    glm::vec3 colour{0};
    /// The way that the light travels. It is a little shorter than a unit.
    glm::vec3 direction{0};
};

/// What one entity's traces found.
struct Probe {
    /// Where the entity stood, once it has been traced.
    std::optional<glm::vec3> origin;
    bool seesSun = false;
    /// The luxel under the entity, then for Half-Life those under the corners in `cornerSigns`.
    std::array<Luxel, 5> luxels;
};

namespace {

/// The key "_light" is one grey, a colour, or a colour and its brightness.
glm::vec3 sunColour(std::string_view text) {
    std::array<int, 4> numbers{0, 0, 0, 255};
    std::size_t count = 0;
    for (; count < numbers.size(); ++count) {
        text = withoutLeadingBlanks(text);
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), numbers[count]);
        if (failure != std::errc()) {
            break;
        }
        text.remove_prefix(end - text.data());
    }
    const glm::dvec3 colour = count == 1 ? glm::dvec3(numbers[0]) : glm::dvec3(numbers[0], numbers[1], numbers[2]);
    const glm::dvec3 scaled = glm::floor(glm::max(colour * (numbers[3] / 255.0), 0.0));
    return glm::floor(264.0 * glm::pow(scaled / 114.0, glm::dvec3(0.6)));
}

/// The keys "pitch" and "angles" overwrite each other in the order in which they stand.
glm::vec3 sunDirection(const Entity& sun) {
    glm::vec3 angles = entityAngles(sun);
    const auto last = std::find_if(sun.pairs.rbegin(), sun.pairs.rend(),
                                   [](const KeyValue& pair) { return pair.key == "pitch" || pair.key == "angles"; });
    if (last != sun.pairs.rend() && last->key == "pitch") {
        angles.x = sun.number("pitch");
    }
    // The server sends each component in steps of 1/32.
    return glm::trunc(rotationFromAngles({-angles.x, angles.y, 0})[0] * 32.0F) / 32.0F;
}

std::optional<Sun> findSun(const Map& map) {
    Sun sun;
    for (const Entity& entity : map.entities()) {
        if (entity.className() == "light_environment") {
            sun = {entity.has("_light") ? sunColour(entity.value("_light")) : sun.colour, sunDirection(entity)};
        }
    }
    return map.game == Game::HalfLife && sun.colour != glm::vec3(0) ? std::optional(sun) : std::nullopt;
}

float largestChannel(glm::vec3 colour) {
    return std::max({colour.r, colour.g, colour.b});
}

glm::vec3 hueOf(glm::vec3 colour) {
    return largestChannel(colour) > 0 ? colour / largestChannel(colour) : glm::vec3(1);
}

/// The engine keeps the ambient and the shade as whole numbers.
ModelLight halfLifeLight(glm::vec3 colour, glm::vec3 direction) {
    const float total = std::max(largestChannel(colour), 1.0F);
    const float shade = std::floor(0.9F * total * glm::length(direction));
    const float ambient = std::min(total - shade, 128.0F);
    return {ambient, std::min(shade, 255 - ambient), hueOf(colour), glm::normalize(direction)};
}

/// The Quakes light every model from the same side, whatever the lamps around it.
ModelLight quakeLight(Game game, glm::vec3 colour) {
    const glm::vec3 direction = glm::normalize(glm::vec3(-1, 0, -1));
    const float total = largestChannel(colour);
    if (game == Game::Quake2) {
        // The side that faces away gets 0.7 of the floor's light, and the rest up to about twice as much.
        const float ambient = 0.7F * total;
        return {ambient, std::min(ambient, 255 - ambient), hueOf(colour), direction};
    }
    // Quake shows a texel as it is at a light of 128, and never lets a model go quite black.
    const float ambient = std::clamp(total, 5.0F, 128.0F);
    return {ambient, std::min(total, 192 - ambient), hueOf(colour) * (255.0F / 128), direction};
}

constexpr std::array<glm::vec2, 4> cornerSigns{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

Probe traceProbe(const Map& map, const EntityStates& states, const std::optional<Sun>& sun, glm::vec3 origin) {
    constexpr float sunReach = 8192;
    constexpr float cornerReach = 16;
    const glm::vec3 start = origin + glm::vec3(0, 0, 8);
    Probe probe{.origin = origin};
    probe.seesSun =
        sun && traceWorld(map, start, origin - sun->direction * sunReach, allButEmpty).contents == Contents::Sky;
    if (probe.seesSun) {
        return probe;
    }
    probe.luxels[0] = luxelBelow(map, states, start);
    for (std::size_t i = 0; map.game == Game::HalfLife && i < cornerSigns.size(); ++i) {
        probe.luxels[i + 1] = luxelBelow(map, states, start + glm::vec3(cornerSigns[i] * cornerReach, 0));
    }
    return probe;
}

} // namespace

struct ModelLights::Probes {
    const Map& map;
    std::optional<Sun> sun;
    std::vector<Probe> byEntity;
};

ModelLights::ModelLights(const Map& map)
    : probes_(std::make_unique<Probes>(Probes{map, map.modelEntities.empty() ? std::nullopt : findSun(map),
                                              std::vector<Probe>(map.modelEntities.size())})) {}

ModelLights::~ModelLights() = default;

ModelLight ModelLights::on(std::uint32_t modelEntity, const EntityStates& states,
                           std::span<const float, 256> styleWeights) {
    const Map& map = probes_->map;
    if (map.lighting.empty()) {
        return {};
    }
    Probe& probe = probes_->byEntity[modelEntity];
    if (const glm::vec3 origin = states.models[modelEntity].pose.origin; probe.origin != origin) {
        probe = traceProbe(map, states, probes_->sun, origin);
    }
    if (probe.seesSun) {
        return halfLifeLight(probes_->sun->colour, probes_->sun->direction);
    }
    const glm::vec3 colour = colourOf(map, probe.luxels[0], styleWeights);
    if (map.game != Game::HalfLife) {
        return quakeLight(map.game, colour);
    }
    glm::vec3 direction(0, 0, -1);
    for (std::size_t i = 0; i < cornerSigns.size(); ++i) {
        const glm::vec3 corner = colourOf(map, probe.luxels[i + 1], styleWeights);
        direction -= glm::vec3(cornerSigns[i], 0) * ((corner.r + corner.g + corner.b) / 768);
    }
    return halfLifeLight(colour, glm::normalize(direction));
}

bool ModelLights::flickers(std::uint32_t modelEntity, const EntityStates& states) const {
    return std::ranges::any_of(probes_->byEntity[modelEntity].luxels, [&](const Luxel& luxel) {
        for (std::size_t i = 0; luxel.face != nullptr && i < luxel.face->styleCount; ++i) {
            const std::string& pattern = states.lightStyles[luxel.face->styles[i]];
            if (pattern.find_first_not_of(pattern.front()) != std::string::npos) {
                return true;
            }
        }
        return false;
    });
}

} // namespace squall::bsp
