#include "bsp/assets/ImageFile.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Parallel.h"
#include "bsp/game/Spawn.h"
#include "bsp/load/LoadContext.h"

#include <algorithm>

namespace squall::bsp {
namespace {

constexpr std::array skySuffixes{"rt", "lf", "bk", "ft", "up", "dn"};
constexpr int placeholderSkySize = 32;

/// The path of the sky box's files without their suffixes, such as gfx/env/desert; empty if the map has no box.
std::string skyStem(const LoadContext& context) {
    const Entity& world = context.worldspawn();
    const bool usesSkyname = context.game() != Game::Quake2 && !world.value("skyname").empty();
    const std::string name(world.value(usesSkyname ? "skyname" : "sky"));
    switch (context.game()) {
    case Game::HalfLife:
        return "gfx/env/" + (name.empty() ? "desert" : name);
    case Game::Quake2:
        return "env/" + (name.empty() ? "unit1_" : name);
    case Game::Quake:
        break;
    }
    return name.empty() ? name : "gfx/env/" + name;
}

std::vector<std::string> skySideNames(const std::string& stem, const char* suffix,
                                      std::initializer_list<const char*> extensions) {
    std::vector<std::string> names;
    for (const char* joint : {"", "_"}) {
        for (const char* extension : extensions) {
            names.push_back(stem + joint + suffix + extension);
        }
    }
    return names;
}

void makeSquare(Image& image, int size) {
    if (image.width == size && image.height == size) {
        return;
    }
    Image square{size, size};
    square.pixels.reserve(static_cast<std::size_t>(size) * size);
    for (int y = 0; y < size; ++y) {
        const std::size_t row = (2 * y + 1) * image.height / (2 * size);
        for (int x = 0; x < size; ++x) {
            square.pixels.push_back(image.pixels[row * image.width + (2 * x + 1) * image.width / (2 * size)]);
        }
    }
    image = std::move(square);
}

/// Returns the side of the largest picture, or 0 if there was none.
int readSkyBox(LoadContext& context, const std::string& stem) {
    std::array<Image, 6>& sides = context.map.sky.sides;
    std::array<AssetLookup, 6> lookups;
    parallelFor(sides.size(), [&](std::size_t i) {
        const auto read = [&](std::initializer_list<const char*> extensions) {
            const std::optional<File> file = context.files.findFirst(skySideNames(stem, skySuffixes[i], extensions));
            return lookups[i].read(file, [&](std::string_view bytes) { sides[i] = readImage(file->where(), bytes); });
        };
        // Xash tries DDS first, and passes over one that it cannot read.
        if (!read({".dds"})) {
            read({".tga", ".bmp", ".png", ".jpg", ".pcx"});
        }
        if (std::max(sides[i].width, sides[i].height) > limits::skySide) {
            makeSquare(sides[i], limits::skySide);
        }
        for (Rgba& pixel : sides[i].pixels) {
            pixel.a = 255;
        }
    });
    int size = 0;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        lookups[i].report(context, AssetKind::Sky, stem + skySuffixes[i] + ".tga");
        size = std::max({size, sides[i].width, sides[i].height});
    }
    return size;
}

} // namespace

void loadSky(LoadContext& context) {
    Map& map = context.map;
    map.sky.room = findSkyRoom(map);
    const auto skyFace = std::ranges::find(map.faces, SurfaceType::Sky, &Face::surface);
    const bool showsSky = skyFace != map.faces.end();
    const std::string stem = skyStem(context);
    const int size = showsSky && !stem.empty() ? readSkyBox(context, stem) : 0;
    for (std::size_t i = 0; i < map.sky.sides.size(); ++i) {
        Image& side = map.sky.sides[i];
        if (side.pixels.empty()) {
            side = placeholderSkySide(i, size > 0 ? size : placeholderSkySize);
        } else {
            makeSquare(side, size);
        }
    }
    if (showsSky && size == 0 && context.game() == Game::Quake) {
        Texture& layers = map.textures[skyFace->texture];
        if (layers.pixelWidth == 2 * layers.pixelHeight) {
            // The left half is the front layer, and the back one shows through its colour 0.
            layers.palette.front().a = 0;
            map.sky.layeredTexture = skyFace->texture;
        }
    }
}

} // namespace squall::bsp
