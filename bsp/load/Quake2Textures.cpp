#include "bsp/assets/ImageFile.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Parallel.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadContext.h"

#include <algorithm>
#include <unordered_set>

namespace squall::bsp {
namespace {

Texture readQuake2Texture(LoadContext& context, const NamedTexture& named, AssetLookup& lookup) {
    const LightingModel& lightingModel = context.map.lightingModel;
    const std::string path = "textures/" + std::string(named.name);
    Texture texture;
    const std::optional<File> wal = context.files.find(path + ".wal");
    const bool hasWal = lookup.read(wal, [&](std::string_view bytes) {
        context.spend(wal->where(), bytes.size());
        texture = readMipTexture(wal->where(), bytes, &*lightingModel.palette, walNameBytes);
    });
    const std::optional<File> picture =
        context.files.findFirst(std::array{path + ".png", path + ".tga", path + ".jpg"});
    const bool hasPicture = lookup.read(picture, [&](std::string_view bytes) {
        context.spend(picture->where(), 0);
        Image image = readImage(picture->where(), bytes);
        context.spend(picture->where(), image.pixels.size() * sizeof(Rgba));
        texture.trueColour = std::move(image);
    });
    if (!hasWal && !hasPicture) {
        return placeholderTexture(named.name, false, lightingModel);
    }
    if (hasPicture) {
        // A replacement is finer than the WAL, which still sets the size on the wall.
        texture.mips = {};
        texture.pixelWidth = texture.trueColour.width;
        texture.pixelHeight = texture.trueColour.height;
        texture.width = hasWal ? texture.width : texture.pixelWidth;
        texture.height = hasWal ? texture.height : texture.pixelHeight;
        for (Rgba& pixel : texture.trueColour.pixels) {
            pixel.a = named.allowsHoles ? pixel.a : 255;
            texture.hasHoles |= pixel.a < 255;
        }
    } else if (named.allowsHoles) {
        texture.hasHoles = std::ranges::find(texture.mips[0], 255) != texture.mips[0].end();
    }
    texture.name = named.name;
    texture.palette = *lightingModel.palette;
    texture.palette.back().a = texture.hasHoles ? 0 : 255;
    return texture;
}

/// An animation chain ends where it meets itself, which in a damaged map need not be at its start.
std::vector<std::uint32_t> chainedFrames(std::span<const NamedTexture> named, std::uint32_t first) {
    constexpr std::size_t longest = 256;
    std::vector<std::uint32_t> frames{first};
    for (auto next = named[first].next; next && frames.size() < longest; next = named[*next].next) {
        if (std::ranges::find(frames, *next) != frames.end()) {
            break;
        }
        frames.push_back(*next);
    }
    return frames.size() > 1 ? frames : std::vector<std::uint32_t>();
}

/// The grey placeholder palette would only spoil a map whose textures are all in true colour.
void dropUnneededPlaceholderPalette(Map& map) {
    const auto isTrueColour = [](const Texture& texture) { return !texture.trueColour.pixels.empty(); };
    const auto isFromWal = [&](const Texture& texture) { return !texture.isPlaceholder && !isTrueColour(texture); };
    if (map.lightingModel.palette == placeholderQuake2Palette() && std::ranges::any_of(map.textures, isTrueColour) &&
        std::ranges::none_of(map.textures, isFromWal)) {
        map.lightingModel.palette.reset();
    }
}

} // namespace

void loadQuake2Textures(LoadContext& context, std::span<const NamedTexture> named) {
    if (named.size() > limits::textures) {
        context.refuse(Text::tr("The map has {} textures, and the limit is {}.", named.size(), limits::textures));
    }
    std::vector<AssetLookup> lookups(named.size());
    context.map.textures.resize(named.size());
    parallelFor(named.size(), [&](std::size_t i, std::size_t thread) {
        context.map.textures[i] = readQuake2Texture(context, named[i], lookups[i]);
        context.map.textures[i].frames = chainedFrames(named, static_cast<std::uint32_t>(i));
        if (thread == 0) {
            context.advanceTextures(i, named.size());
        }
    });
    std::unordered_set<std::string> reported;
    for (std::size_t i = 0; i < named.size(); ++i) {
        if (reported.insert(lowerCase(named[i].name)).second) {
            lookups[i].report(context, AssetKind::Texture, named[i].name);
        }
    }
    dropUnneededPlaceholderPalette(context.map);
}

} // namespace squall::bsp
