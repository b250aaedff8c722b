#include "bsp/assets/MipTexture.h"

#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::bsp {
namespace {

std::vector<std::uint8_t> pointSampledMip(const Texture& texture, int level) {
    const std::size_t width = std::max(1, texture.pixelWidth >> level);
    const std::size_t height = std::max(1, texture.pixelHeight >> level);
    std::vector<std::uint8_t> mip(width * height);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            mip[y * width + x] = texture.mips[0][(y << level) * texture.pixelWidth + (x << level)];
        }
    }
    return mip;
}

} // namespace

MipHeader readMipHeader(ByteReader bytes, std::size_t nameBytes) {
    return {bytes.name(nameBytes), bytes.u32(), bytes.u32(), bytes.read<decltype(MipHeader::offsets)>()};
}

bool isImageSize(std::int64_t width, std::int64_t height) {
    return std::min(width, height) > 0 && std::max(width, height) <= limits::imageSide;
}

void requireImageSize(std::string_view name, std::int64_t width, std::int64_t height) {
    if (!isImageSize(width, height)) {
        throw Error(name, Text::tr("The picture claims to be {} by {} pixels, but a side must be from 1 to {}.", width,
                                   height, limits::imageSide));
    }
}

Palette readColours(ByteReader& bytes, std::size_t count) {
    Palette palette{};
    ByteReader colours(bytes.fileName(), bytes.take(count * 3));
    for (std::size_t i = 0; i < std::min(count, palette.size()); ++i) {
        palette[i] = {colours.u8(), colours.u8(), colours.u8()};
    }
    return palette;
}

Texture readMipTexture(std::string_view name, std::string_view bytes, const Palette* gamePalette,
                       std::size_t nameBytes) {
    const ByteReader reader(name, bytes);
    const MipHeader header = readMipHeader(reader, nameBytes);
    requireImageSize(name, header.width, header.height);
    if (!header.hasPixels()) {
        throw Error(name, Text::tr("The texture has no pixels."));
    }
    Texture texture;
    texture.name = header.name;
    texture.width = texture.pixelWidth = static_cast<int>(header.width);
    texture.height = texture.pixelHeight = static_cast<int>(header.height);

    std::uint64_t storedBytes = 0;
    for (int level = 0; level < Texture::mipCount; ++level) {
        const std::uint64_t size = std::uint64_t{header.width >> level} * (header.height >> level);
        const std::uint32_t offset = header.offsets[level];
        if (level == 0 || (offset != 0 && size != 0 && offset + size <= bytes.size())) {
            const auto* pixels = reinterpret_cast<const std::uint8_t*>(reader.at(offset).take(size).data());
            texture.mips[level].assign(pixels, pixels + size);
        } else {
            texture.mips[level] = pointSampledMip(texture, level);
        }
        storedBytes += size;
    }
    if (gamePalette != nullptr) {
        texture.palette = *gamePalette;
    } else {
        ByteReader colours = reader.at(header.offsets[0] + storedBytes);
        // The games take 256 colours whatever the count says, and some tools leave it 0.
        const std::size_t count = colours.u16();
        const std::size_t all = texture.palette.size();
        texture.palette = readColours(colours, count == 0 || colours.remaining() >= all * 3 ? all : count);
    }
    return texture;
}

} // namespace squall::bsp
