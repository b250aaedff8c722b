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

/// The mip level whose texels come closest to the size of a pixel at a point. The mapping's coordinates run from 0
/// to 1.
Bitmap levelFor(std::span<const PixelImage> levels, const Mapping& mapping, Point point);

/// The map's textures, skins and sky as the kernels read them, each made when it is first seen. Any thread may use it.
class TextureStore {
public:
    /// `tables` is null in true colour.
    TextureStore(const bsp::Map& map, const ColourTables* tables);

    Bitmap level(std::uint32_t texture, int mip) const;
    /// The mip levels of a skin of one of Map::meshModels, down to one texel.
    std::span<const PixelImage> skinLevels(std::uint32_t model, std::uint32_t skin) const;
    /// The sky's bitmap, laid out for Kernels::sampleSkyLayers if the map's sky has layers, else for sampleSkyBox.
    Bitmap sky() const;
    /// A plain one-texel texture, for showing the lightmap alone.
    Bitmap blank() const { return {&blank_, 1, 1}; }

private:
    struct Entry {
        std::once_flag isMade;
        PixelImage image;
    };

    struct SkinEntry {
        std::once_flag isMade;
        std::vector<PixelImage> levels;
    };

    Pixel pixelOf(bsp::Rgba colour) const;
    std::array<Pixel, 256> pixelsOfPalette(const bsp::Texture& texture) const;
    PixelImage makeLevel(const bsp::Texture& texture, int mip) const;
    std::vector<PixelImage> makeSkinLevels(const bsp::Texture& texture) const;
    PixelImage makeSky() const;

    const bsp::Map& map_;
    const ColourTables* tables_;
    Pixel blank_;
    mutable std::vector<Entry> levels_;
    mutable std::vector<std::vector<SkinEntry>> skins_;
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
