#include "viewer/gl/LightCells.h"

#include "bsp/base/Parallel.h"
#include "viewer/Material.h"

#include <algorithm>
#include <bit>

namespace squall::viewer {

namespace {

std::span<const std::uint8_t> lightmapOf(const bsp::Map& map, const bsp::Face& face, unsigned index) {
    const std::size_t bytes = std::size_t{3} * face.lightWidth * face.lightHeight;
    return {map.lighting.data() + face.lightOffset + index * bytes, bytes};
}

/// Adds up the lightmaps that have a bit in `which`. False if a luxel overflows.
bool addUp(const bsp::Map& map, const bsp::Face& face, unsigned which, std::vector<std::uint8_t>& sum) {
    sum.assign(lightmapOf(map, face, 0).size(), 0);
    unsigned carries = 0;
    for (; which != 0; which &= which - 1) {
        const std::uint8_t* luxel = lightmapOf(map, face, std::countr_zero(which)).data();
        for (std::uint8_t& total : sum) {
            const unsigned wide = total + *luxel++;
            carries |= wide;
            total = static_cast<std::uint8_t>(wide);
        }
    }
    return carries < 256;
}

LightLayers layersOf(const bsp::Map& map, const bsp::Face& face, std::vector<std::uint8_t>& scratch) {
    LightLayers layers{.across = static_cast<std::uint16_t>(std::max(face.lightWidth - 1, 1)),
                       .down = static_cast<std::uint16_t>(std::max(face.lightHeight - 1, 1))};
    unsigned steady = 0;
    for (unsigned i = 0; face.styleCount > 1 && i < face.styleCount; ++i) {
        steady |=
            face.styles[i] < firstSwitchedStyle && map.spawnStates.lightStyles[face.styles[i]] == "m" ? 1U << i : 0;
    }
    if (std::popcount(steady) > 1 && addUp(map, face, steady, scratch)) {
        layers.joined = static_cast<std::uint8_t>(steady);
        layers.styles[layers.count++] = face.styles[std::countr_zero(steady)];
    }
    for (unsigned i = 0; i < face.styleCount; ++i) {
        if ((layers.joined >> i & 1) == 0) {
            layers.styles[layers.count++] = face.styles[i];
        }
    }
    return layers;
}

LightCell* writeLayer(const bsp::Face& face, const LightLayers& layers, const std::uint8_t* luxels, LightCell* out) {
    const std::ptrdiff_t stride = std::ptrdiff_t{3} * face.lightWidth;
    const std::ptrdiff_t right = face.lightWidth > 1 ? 3 : 0;
    const std::ptrdiff_t below = face.lightHeight > 1 ? stride : 0;
    const auto corners = [&](const std::uint8_t* at) {
        return std::uint32_t{at[0]} | std::uint32_t{at[right]} << 8U | std::uint32_t{at[below]} << 16U |
               std::uint32_t{at[below + right]} << 24U;
    };
    for (int y = 0; y < layers.down; ++y) {
        const std::uint8_t* luxel = luxels + y * stride;
        for (int x = 0; x < layers.across; ++x, luxel += 3) {
            *out++ = {corners(luxel), corners(luxel + 1), corners(luxel + 2), 0};
        }
    }
    return out;
}

} // namespace

LightCells::LightCells(const bsp::Map& map) : map_(map), layers_(map.faces.size()) {
    std::vector<std::uint8_t> scratch;
    for (auto layers = layers_.begin(); const bsp::Face& face : map.faces) {
        if (face.surface == bsp::SurfaceType::Lit && face.styleCount > 0) {
            *layers = layersOf(map, face, scratch);
            layers->firstCell = static_cast<std::uint32_t>(size_);
            size_ += std::size_t{layers->across} * layers->down * layers->count;
        }
        ++layers;
    }
}

void LightCells::write(LightCell* cells) const {
    constexpr std::size_t facesInPart = 512;
    parallelFor(layers_.size() / facesInPart + 1, [&](std::size_t part) {
        std::vector<std::uint8_t> sum;
        const std::size_t end = std::min(layers_.size(), (part + 1) * facesInPart);
        for (std::size_t index = part * facesInPart; index < end; ++index) {
            const bsp::Face& face = map_.faces[index];
            const LightLayers& layers = layers_[index];
            LightCell* out = cells + layers.firstCell;
            if (layers.joined != 0) {
                addUp(map_, face, layers.joined, sum);
                out = writeLayer(face, layers, sum.data(), out);
            }
            for (unsigned i = 0; layers.count > 0 && i < face.styleCount; ++i) {
                if ((layers.joined >> i & 1) == 0) {
                    out = writeLayer(face, layers, lightmapOf(map_, face, i).data(), out);
                }
            }
        }
    });
}

} // namespace squall::viewer
