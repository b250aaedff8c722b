#pragma once

#include "bsp/Geometry.h"
#include "bsp/Texture.h"

#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace squall::weather {

/// The kinds are drawn in this order.
enum class ParticleKind : std::uint8_t { Ripple, Splash, Mist, Drop, Flake };
inline constexpr std::size_t particleKindCount = 5;

template <typename T>
struct ByKind : std::array<T, particleKindCount> {
    T& of(ParticleKind kind) { return (*this)[static_cast<std::size_t>(kind)]; }
    const T& of(ParticleKind kind) const { return (*this)[static_cast<std::size_t>(kind)]; }
};

/// What the light on the floor below does to a particle's colour.
enum class ParticleLight : std::uint8_t { None, Colour, Brightness };

/// How the particles of one kind start.
struct ParticleStyle {
    /// Empty if the emitter makes none of this kind.
    std::string sprite;
    bsp::Rgba colour;
    bool isAdditive = false;
    ParticleLight light = ParticleLight::None;
    /// The full side, or a drop's width.
    float minSize = 0;
    float maxSize = 0;
    float life = 0;

    bool operator==(const ParticleStyle&) const = default;
};

/// One source of rain or snow, as the client of Featureful or of Counter-Strike holds it.
struct Emitter {
    ParticleKind falls = ParticleKind::Drop;
    bool isOn = true;
    /// The attempts in each burst, and the seconds from one burst to the next.
    int attempts = 0;
    float period = 1;
    /// Particles are born around the player, around `centre` if that is set, or inside `volume` if that is.
    float distance = 0;
    float minHeight = 0;
    float maxHeight = 0;
    bool isRound = false;
    std::optional<glm::vec3> centre;
    std::optional<bsp::Box> volume;
    bool testsSky = true;
    bool followsWind = true;
    float minSpeed = 0;
    float maxSpeed = 0;
    /// A drop's height over its width.
    float stretch = 1;
    /// Counter-Strike's differences: brush entities stop its particles, and its flakes start bright and melt on water.
    bool hitsEntities = false;
    bool flakesFadeIn = true;
    bool flakesMelt = false;
    ByKind<ParticleStyle> styles{};

    bool followsPlayer() const { return !centre && !volume; }
    float attemptsPerSecond() const { return static_cast<float>(attempts) / period; }
    /// The middle of the place where particles are born, at the height from which mist looks for the ground.
    glm::vec3 anchorFor(glm::vec3 playerOrigin) const;
    /// The box in which particles are born.
    bsp::Box birthBox(glm::vec3 playerOrigin) const;

    bool operator==(const Emitter&) const = default;
};

/// The games have no limits. Squall holds all of a map's emitters together to these, and so stays responsive.
inline constexpr int maxAttemptsPerSecond = 20'000;
inline constexpr int maxAttemptsPerBurst = 10'000;
inline constexpr std::size_t maxParticles = 20'000;

/// The share of their attempts that these emitters can make within the limits: 1 if they can make all.
float shareWithinLimits(std::span<const Emitter> emitters);

/// A sprite that the emitters need, and the first kind that needs it.
struct NeededSprite {
    std::string name;
    ParticleKind kind = ParticleKind::Drop;

    bool operator==(const NeededSprite&) const = default;
};

std::vector<NeededSprite> spritesOf(std::span<const Emitter> emitters);

} // namespace squall::weather
