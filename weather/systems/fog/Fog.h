#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>

namespace squall::weather {

/// How the share of a surface that shows through fog falls off. Depth is measured along the view's axis.
enum class FogLaw : std::uint8_t {
    None,
    /// (end - depth) / (end - start)
    Linear,
    /// exp(-density × depth)
    Exp,
    /// exp(-(density × depth)²)
    Exp2,
    /// exp(-density × distance)
    Radial,
    /// The product of min(1, exp(splitMargin - density × d)) for the horizontal and the vertical distance d.
    Split
};

/// The logarithm of 1.176, by which XashXT's fog texture leaves the nearest things clear.
inline constexpr float splitMargin = 0.162F;

/// How deep in water the player must be for the game to switch its fog off.
enum class FogClears : std::uint8_t { Never, WaistDeep, Submerged };

/// The fog that a game's client holds.
struct Fog {
    FogLaw law = FogLaw::None;
    /// From 0 to 1.
    glm::vec3 colour{0};
    float start = 0;
    float end = 0;
    float density = 0;
    /// The sky is fogged as a wall at this depth would be, and by at least `skyShare`.
    float skyDepth = 0;
    float skyShare = 0;
    /// GoldSrc fogs a face's texture and its lightmap apart, each towards the square root of the colour.
    bool isTwoPass = false;
    /// When set, additive surfaces fade to black. Otherwise they are not fogged.
    bool dimsAdditive = false;
    FogClears clears = FogClears::Never;

    bool isOn() const { return law != FogLaw::None; }
    /// The share of a surface straight ahead that shows, from 0 to 1.
    float clarityAt(float depth) const;
    /// The depth at which this share of a surface straight ahead shows. Nothing without fog.
    std::optional<float> depthOf(float clarity) const;
    /// The share of the sky that the colour takes.
    float shareOfSky() const;

    bool operator==(const Fog&) const = default;
};

/// Things are lost in fog where this share of them is left, as in the meteorological optical range.
inline constexpr float lostClarity = 0.05F;

} // namespace squall::weather
