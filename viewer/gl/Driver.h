#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace squall::viewer {

enum class Quality : std::uint8_t {
    /// For a driver that draws on the processor, where pixels are the cost: bilinear textures, occlusion culling, and
    /// an opaque picture that is kept while the view is still.
    Fast,
    /// For a graphics card: trilinear and anisotropic textures and multisampling, with every frame drawn whole.
    Smooth
};

/// The qualities' names in options and settings, in the enumeration's order.
inline constexpr std::array<std::string_view, 2> qualityNames{"fast", "smooth"};
/// Empty for any other name, which leaves the choice to qualityFor.
std::optional<Quality> findQuality(std::string_view name);

/// What the current context's driver calls itself, safe to show.
std::string driverName();
/// Fast for the names of drivers that are known to draw on the processor.
Quality qualityFor(std::string_view driverName);

} // namespace squall::viewer
