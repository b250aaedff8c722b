#include "bsp/assets/DdsFile.h"

#include "bsp/assets/MipTexture.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <squish.h>

#include <algorithm>

namespace squall::bsp {
namespace {

constexpr std::size_t pixelFormatOffset = 80;
constexpr std::size_t headerBytes = 128;
constexpr std::size_t dx10HeaderBytes = 20;

struct BlockFormat {
    std::string_view fourCc;
    /// The first of the format's three numbers in a DX10 header: typeless, linear and sRGB.
    std::uint32_t dxgiFormat;
    int squishFlag;
    std::size_t blockBytes;
};

constexpr std::array<BlockFormat, 3> blockFormats{
    {{"DXT1", 70, squish::kDxt1, 8}, {"DXT3", 73, squish::kDxt3, 16}, {"DXT5", 76, squish::kDxt5, 16}}};

[[noreturn]] void refuseFormat(const ByteReader& file) {
    throw Error(file.fileName(), Text::tr("This DDS picture is not in DXT1, DXT3, DXT5 or plain pixels."));
}

void readBlocks(const ByteReader& file, std::string_view fourCc, Image& image) {
    const bool hasDx10Header = fourCc == "DX10";
    const auto format = std::ranges::find_if(blockFormats, [&](const BlockFormat& one) {
        return hasDx10Header ? file.at(headerBytes).u32() - one.dxgiFormat < 3 : fourCc == one.fourCc;
    });
    if (format == blockFormats.end()) {
        refuseFormat(file);
    }
    const std::size_t blocks = static_cast<std::size_t>((image.width + 3) / 4) * ((image.height + 3) / 4);
    const std::string_view data =
        file.at(headerBytes + (hasDx10Header ? dx10HeaderBytes : 0)).take(blocks * format->blockBytes);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    squish::DecompressImage(&image.pixels.front().r, image.width, image.height, data.data(), format->squishFlag);
}

std::uint8_t channelOf(std::uint32_t pixel, std::uint32_t mask, std::uint8_t ifAbsent) {
    return mask == 0 ? ifAbsent : static_cast<std::uint8_t>((std::uint64_t{pixel & mask} * 255 + mask / 2) / mask);
}

void readPlainPixels(const ByteReader& file, std::uint32_t flags, Image& image) {
    constexpr std::uint32_t hasAlpha = 1;
    constexpr std::uint32_t isGrey = 0x20000;
    ByteReader format = file.at(pixelFormatOffset + 8);
    const std::uint32_t bits = format.u32();
    auto [red, green, blue, alpha] = format.read<std::array<std::uint32_t, 4>>();
    if (bits == 0 || bits > 32 || bits % 8 != 0) {
        refuseFormat(file);
    }
    if ((flags & isGrey) != 0) {
        green = blue = red;
    }
    alpha = (flags & hasAlpha) != 0 ? alpha : 0;
    const std::size_t count = static_cast<std::size_t>(image.width) * image.height;
    const std::string_view data = file.at(headerBytes).take(count * (bits / 8));
    image.pixels.reserve(count);
    for (std::size_t at = 0; at < data.size(); at += bits / 8) {
        std::uint32_t pixel = 0;
        std::memcpy(&pixel, &data[at], bits / 8);
        image.pixels.push_back({channelOf(pixel, red, 0), channelOf(pixel, green, 0), channelOf(pixel, blue, 0),
                                channelOf(pixel, alpha, 255)});
    }
}

} // namespace

bool isDds(std::string_view bytes) {
    return bytes.starts_with("DDS ");
}

Image readDds(std::string_view name, std::string_view bytes) {
    constexpr std::uint32_t hasFourCc = 4;
    const ByteReader file(name, bytes);
    const std::uint32_t height = file.at(12).u32();
    const std::uint32_t width = file.at(16).u32();
    requireImageSize(name, width, height);
    Image image{static_cast<int>(width), static_cast<int>(height)};
    ByteReader format = file.at(pixelFormatOffset);
    if (const std::uint32_t flags = format.u32(); (flags & hasFourCc) != 0) {
        readBlocks(file, format.take(4), image);
    } else {
        readPlainPixels(file, flags, image);
    }
    return image;
}

} // namespace squall::bsp
