#include "bsp/assets/Wad.h"

#include "bsp/assets/MipTexture.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::bsp {
namespace {

constexpr std::size_t wadHeaderBytes = 12;
constexpr std::size_t wadEntryBytes = 32;

} // namespace

Wad::Wad(File file) : file_(std::move(file)) {
    file_.requireAtMost(limits::wadBytes);
    const std::string headerText = file_.readRange(0, std::min<std::uint64_t>(wadHeaderBytes, file_.size()));
    needsPalette_ = headerText.starts_with("WAD2");
    if (!needsPalette_ && !headerText.starts_with("WAD3")) {
        throw Error(where(), Text::tr("This is not a WAD of textures."));
    }
    ByteReader header = ByteReader(where(), headerText).at(4);
    const std::uint64_t count = header.u32();
    const std::uint64_t offset = std::min<std::uint64_t>(header.u32(), file_.size());
    const std::uint64_t present = std::min(count, (file_.size() - offset) / wadEntryBytes);
    readDirectory(offset, present);
    if (present < count) {
        isCutShort_ = true;
        recoverDirectory();
    }
}

void Wad::readDirectory(std::uint64_t offset, std::uint64_t count) {
    constexpr std::uint8_t halfLifeTexture = 0x43;
    constexpr std::uint8_t quakeTexture = 0x44;
    constexpr std::uint8_t decal = 0x40;
    const std::string text = file_.readRange(offset, count * wadEntryBytes);
    for (ByteReader directory(where(), text); directory.remaining() > 0;) {
        const Extent extent{directory.u32(), directory.u32()};
        directory.skip(4); // Skips the uncompressed size.
        const std::uint8_t type = directory.u8();
        directory.skip(3);
        const std::string_view name = directory.name(mipNameBytes);
        if (std::uint64_t{extent.offset} + extent.size > file_.size()) {
            isCutShort_ = true;
        } else if (type == halfLifeTexture || type == quakeTexture || type == decal) {
            textures_.try_emplace(lowerCase(name), extent);
        }
    }
}

/// The directory comes last, so a broken download loses it first. The textures lie back to back and carry their names.
void Wad::recoverDirectory() {
    constexpr std::size_t paletteBytes = 2 + 768;
    for (std::uint64_t at = wadHeaderBytes; at + mipHeaderBytes <= file_.size();) {
        const std::string text = file_.readRange(at, mipHeaderBytes);
        const MipHeader header = readMipHeader({where(), text}, mipNameBytes);
        if (!isImageSize(header.width, header.height) || header.offsets[0] != mipHeaderBytes) {
            return;
        }
        const std::uint64_t size =
            mipHeaderBytes + std::uint64_t{header.width} * header.height * 85 / 64 + (needsPalette_ ? 0 : paletteBytes);
        if (at + size > file_.size()) {
            return;
        }
        textures_.try_emplace(lowerCase(header.name),
                              Extent{static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(size)});
        at += (size + 3) / 4 * 4;
    }
}

bool Wad::has(std::string_view name) const {
    return textures_.contains(lowerCase(name));
}

std::vector<std::string> Wad::names() const {
    std::vector<std::string> names;
    for (const auto& [name, extent] : textures_) {
        names.push_back(name);
    }
    return names;
}

Texture Wad::read(std::string_view name, const Palette& quakePalette) const {
    const Extent extent = textures_.at(lowerCase(name));
    const File part = file_.part(fmt::format("{} ({})", where(), displayText(name)), extent.offset, extent.size);
    return readMipTexture(part.where(), part.read(limits::imageBytes), needsPalette_ ? &quakePalette : nullptr);
}

std::vector<std::string> wadNames(std::string_view value) {
    std::vector<std::string> names;
    while (!value.empty() && names.size() < limits::wads) {
        std::string_view item = value.substr(0, value.find(';'));
        value.remove_prefix(std::min(item.size() + 1, value.size()));
        item = withoutFolders(item);
        item.remove_prefix(std::min(item.find_first_not_of(" \t"), item.size()));
        item = item.substr(0, item.find_last_not_of(" \t") + 1);
        if (item.empty()) {
            continue;
        }
        std::string name = std::string(item) + (lowerCase(item).ends_with(".wad") ? "" : ".wad");
        std::erase_if(names, [&](const std::string& earlier) { return equalsIgnoringCase(earlier, name); });
        names.push_back(std::move(name));
    }
    return names;
}

} // namespace squall::bsp
