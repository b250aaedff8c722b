#pragma once

#include "bsp/Map.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace squall::viewer {

/// The square between four luxels: for red, green and blue, a byte for each corner, from the top left in reading
/// order. A shader filters a lightmap with one fetch of this, which on a software driver takes less than half the time
/// of a bilinear sample, and needs no atlas.
using LightCell = std::array<std::uint32_t, 4>;

/// The style of an unused layer. The shader gives it a weight of 0.
inline constexpr std::uint8_t unusedStyle = 255;

/// The lightmaps that the shader sums for a face. Their cells run row by row and layer by layer.
struct LightLayers {
    std::uint32_t firstCell = 0;
    std::uint16_t across = 1;
    std::uint16_t down = 1;
    std::array<std::uint8_t, 4> styles{unusedStyle, unusedStyle, unusedStyle, unusedStyle};
    /// The number of layers; 0 for a face without lightmaps.
    std::uint8_t count = 0;
    /// A bit for each of the face's own lightmaps that is added into the first layer.
    std::uint8_t joined = 0;
};

/// Lays out a map's lighting as cells. Lightmaps whose styles never change share a layer where their sum fits it.
/// The map must outlive it.
class LightCells {
public:
    explicit LightCells(const bsp::Map& map);

    const LightLayers& of(std::size_t face) const { return layers_[face]; }
    std::size_t size() const { return size_; }
    /// Writes size() cells.
    void write(LightCell* cells) const;

private:
    const bsp::Map& map_;
    std::vector<LightLayers> layers_;
    std::size_t size_ = 0;
};

} // namespace squall::viewer
