#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace squall::viewer::soft {

inline constexpr int lightRowCount = 64;

/// Turns a weighted sum of luxels into 256 times the colormap's row. Row 0 is the brightest light.
constexpr float lightLevel(float sum) {
    return clamp((65280 - sum) / 4, 64, 65280.0F / 4);
}

/// The tables for drawing in 256 colours: the game's own, or made from the palette as its tools make them.
class ColourTables {
public:
    /// `colormap` is as in bsp::LightingModel.
    ColourTables(const bsp::Palette& palette, std::span<const std::uint8_t> colormap);
    ColourTables(const ColourTables&) = delete;
    ColourTables& operator=(const ColourTables&) = delete;

    const PaletteLookup& lookup() const { return lookup_; }
    /// The palette's colours, with alpha 0.
    const std::array<Pixel, 256>& colours() const { return colours_; }
    /// The colormap: lightRowCount rows of 256 palette indices.
    const Pixel* lightRows() const { return lightRows_.data(); }
    std::uint8_t nearest(Pixel colour) const {
        return nearest_[(colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F)];
    }

private:
    std::array<Pixel, 256> colours_{};
    std::vector<Pixel> lightRows_;
    std::vector<std::uint8_t> blends_;
    std::vector<std::uint8_t> nearest_;
    PaletteLookup lookup_;
};

/// Returns null for a lighting model without a palette. Making tables takes as long as loading a map, so those of the
/// last few games are cached.
std::shared_ptr<const ColourTables> tablesFor(const bsp::LightingModel& lightingModel);

} // namespace squall::viewer::soft
