#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/soft/ColourTables.h"
#include "viewer/soft/kernels/Raster.h"

#include <array>
#include <cstdint>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

namespace squall::viewer::soft {

struct PixelImage {
    std::vector<Pixel> pixels;
    int width = 0;
    int height = 0;

    Bitmap bitmap() const { return {pixels.data(), width, height}; }
};

/// The map's textures and sky as the kernels read them, each made when it is first seen. Any thread may use it.
class TextureStore {
public:
    /// `tables` is null in true colour.
    TextureStore(const bsp::Map& map, const ColourTables* tables);

    Bitmap level(std::uint32_t texture, int mip) const;
    /// The sky's bitmap, laid out for Kernels::sampleSkyLayers if the map's sky has layers, else for sampleSkyBox.
    Bitmap sky() const;
    /// A plain one-texel texture, for showing the lightmap alone.
    Bitmap blank() const { return {&blank_, 1, 1}; }

private:
    struct Entry {
        std::once_flag isMade;
        PixelImage image;
    };

    Pixel pixelOf(bsp::Rgba colour) const;
    std::array<Pixel, 256> pixelsOfPalette(const bsp::Texture& texture) const;
    PixelImage makeLevel(const bsp::Texture& texture, int mip) const;
    PixelImage makeSky() const;

    const bsp::Map& map_;
    const ColourTables* tables_;
    Pixel blank_;
    mutable std::vector<Entry> levels_;
    mutable Entry sky_;
};

/// The mip levels of sprites, in true colour, down to one texel.
class SpriteStore {
public:
    /// The levels stay valid as long as the store.
    std::span<const PixelImage> levelsOf(const bsp::Image& image);

private:
    std::unordered_map<const bsp::Image*, std::vector<PixelImage>> levels_;
};

} // namespace squall::viewer::soft
