#include "bsp/assets/MipTexture.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/assets/Wad.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Parallel.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadContext.h"

#include <algorithm>

namespace squall::bsp {
namespace {

struct TextureSlot {
    /// The header has no name if the compiler left the slot empty.
    MipHeader header;
    /// The bytes from the header to the end of the lump.
    std::string_view bytes;
    AssetLookup lookup;

    bool isInWad() const { return !header.name.empty() && !header.hasPixels(); }
};

std::vector<TextureSlot> readTextureSlots(LoadContext& context) {
    const std::string_view lump = context.file.lump(Lump::Textures);
    ByteReader directory(context.file.name(), lump);
    const std::uint32_t count = lump.empty() ? 0 : directory.u32();
    if (count > directory.remaining() / 4) {
        context.refuse(Text::trn("The map is damaged: its texture lump cannot hold {} textures.",
                                 "The map is damaged: its texture lump cannot hold {} texture.", count, count));
    }
    if (count > limits::textures) {
        context.refuse(Text::tr("The map has {} textures, and the limit is {}.", count, limits::textures));
    }
    std::vector<TextureSlot> slots(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::int32_t offset = directory.i32();
        if (offset >= 0 && offset + mipHeaderBytes <= lump.size()) {
            slots[i].bytes = lump.substr(offset);
            slots[i].header = readMipHeader(directory.at(offset), mipNameBytes);
        } else if (offset != -1) {
            context.warn(Text::tr("Texture {} lies outside the texture lump. A stand-in is drawn.", i));
        }
    }
    return slots;
}

struct MapWads {
    /// The WAD listed last comes first, since its textures win.
    std::vector<Wad> opened;
    std::vector<std::string> names;
};

MapWads openWads(LoadContext& context) {
    const Entity& world = context.worldspawn();
    MapWads wads;
    for (const std::string& name : wadNames(world.value(world.value("wad").empty() ? "_wad" : "wad"))) {
        AssetLookup lookup;
        try {
            if (std::optional<File> file = context.files.findFirst(std::array{name, "gfx/" + name})) {
                const Wad& wad = wads.opened.emplace_back(*std::move(file));
                lookup.foundAt = wad.where();
                if (wad.isCutShort()) {
                    lookup.warning =
                        Error(wad.where(), Text::tr("The file is cut short. Its intact textures are used.")).message();
                }
            }
        } catch (const Error& error) {
            lookup.warning = error.message();
        }
        lookup.report(context, AssetKind::Wad, name);
        wads.names.push_back(displayText(name));
    }
    std::ranges::reverse(wads.opened);
    return wads;
}

std::optional<Texture> readSlot(LoadContext& context, TextureSlot& slot, const MapWads& wads) {
    static const Palette greys = placeholderQuakePalette();
    const std::optional<Palette>& gamePalette = context.map.lightingModel.palette;
    const MipHeader& header = slot.header;
    if (slot.bytes.empty() || (header.name.empty() && !header.hasPixels())) {
        return std::nullopt;
    }
    const std::string label = fmt::format("{} ({})", displayText(context.file.name()), displayText(header.name));
    const auto paidFor = [&](Texture texture, std::string_view source) {
        context.spend(label, texture.mips[0].size() * 4 / 3);
        slot.lookup.foundAt = source;
        return texture;
    };
    try {
        requireImageSize(label, header.width, header.height);
        context.spend(label, 0);
        if (header.hasPixels()) {
            return paidFor(readMipTexture(label, slot.bytes, gamePalette ? &*gamePalette : nullptr),
                           context.file.name());
        }
        for (const Wad& wad : wads.opened) {
            if (wad.has(header.name)) {
                return paidFor(wad.read(header.name, gamePalette ? *gamePalette : greys), wad.where());
            }
        }
    } catch (const Error& error) {
        slot.lookup.warning = error.message();
    }
    return std::nullopt;
}

Texture textureForSlot(LoadContext& context, TextureSlot& slot, const MapWads& wads) {
    const MipHeader& header = slot.header;
    const bool hasHoles = header.name.starts_with('{');
    std::optional<Texture> read = readSlot(context, slot, wads);
    Texture texture = read ? *std::move(read) : placeholderTexture(header.name, hasHoles, context.map.lightingModel);
    texture.name = header.name;
    if (isImageSize(header.width, header.height)) {
        texture.width = static_cast<int>(header.width);
        texture.height = static_cast<int>(header.height);
    }
    texture.hasHoles = hasHoles;
    texture.isClear = hasHoles && std::ranges::all_of(texture.mips[0], [](std::uint8_t index) { return index == 255; });
    texture.palette.back().a = hasHoles ? 0 : 255;
    texture.firstFullbright = context.game() == Game::Quake ? quakeFirstFullbright : 256;
    return texture;
}

} // namespace

void loadMipTextures(LoadContext& context) {
    std::vector<TextureSlot> slots = readTextureSlots(context);
    // Compilers list every WAD that the editor had open, even when all textures are embedded.
    const MapWads wads = std::ranges::any_of(slots, &TextureSlot::isInWad) ? openWads(context) : MapWads();

    context.map.textures.resize(slots.size());
    parallelFor(slots.size(), [&](std::size_t i, std::size_t thread) {
        context.map.textures[i] = textureForSlot(context, slots[i], wads);
        if (thread == 0) {
            context.advanceTextures(i, slots.size());
        }
    });

    const std::vector<std::string> inMap{displayText(context.file.name())};
    for (const TextureSlot& slot : slots) {
        if (!slot.header.name.empty()) {
            const bool wasInWads = slot.isInWad() && !wads.names.empty();
            slot.lookup.report(context, AssetKind::Texture, slot.header.name, wasInWads ? wads.names : inMap);
        }
    }
}

} // namespace squall::bsp
