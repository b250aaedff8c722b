#include "bsp/assets/ImageFile.h"

#include "bsp/assets/DdsFile.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <stb_image.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace squall::bsp {
namespace {

constexpr std::size_t pcxHeaderBytes = 128;

bool isPcx(std::string_view bytes) {
    // A TGA file may also start with 10, but not go on with a version and a 1.
    return bytes.size() > pcxHeaderBytes && bytes[0] == 10 && bytes[1] >= 2 && bytes[1] <= 5 && bytes[2] == 1;
}

std::uint32_t takeBigEndian(ByteReader& file, std::size_t bytes) {
    std::uint32_t number = 0;
    for (const unsigned char byte : file.take(bytes)) {
        number = number << 8U | byte;
    }
    return number;
}

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

bool isJpeg(std::string_view bytes) {
    const std::size_t marker = bytes.find_first_not_of('\xFF');
    return marker > 0 && marker < bytes.size() && bytes[marker] == '\xD8';
}

void checkHuffmanTables(ByteReader segment) {
    constexpr std::size_t codeLengths = 16;
    constexpr std::size_t mostCodes = 256;
    while (segment.remaining() > 0) {
        segment.skip(1); // Skips the table's class and number.
        std::size_t codes = 0;
        for (const unsigned char count : segment.take(codeLengths)) {
            codes += count;
        }
        if (codes > mostCodes) {
            throw Error(segment.fileName(), Text::tr("The picture is damaged."));
        }
        segment.skip(codes);
    }
}

/// stb_image 2.27 writes past the end of a Huffman table that claims too many codes.
void checkJpegSegments(ByteReader file) {
    constexpr std::uint8_t huffmanTables = 0xC4;
    constexpr std::uint8_t endOfImage = 0xD9;
    for (std::uint8_t previous = 0; file.remaining() > 0;) {
        const std::uint8_t byte = file.u8();
        const bool isMarker = std::exchange(previous, byte) == 0xFF && byte != 0 && byte != 0xFF;
        if (isMarker && byte == endOfImage) {
            return;
        }
        // The start of the image and the restarts have no segment.
        if (isMarker && (byte < 0xD0 || byte > endOfImage)) {
            const std::string_view segment = file.take(std::max(2U, takeBigEndian(file, 2)) - 2);
            if (byte == huffmanTables) {
                checkHuffmanTables({file.fileName(), segment});
            }
        }
    }
}

/// stb allocates what a chunk claims to hold before it looks whether the file has that much.
void checkPngChunks(ByteReader file) {
    constexpr std::size_t signatureBytes = 8;
    constexpr std::size_t checksumBytes = 4;
    file.skip(signatureBytes);
    for (std::uint64_t length = takeBigEndian(file, 4); file.take(4) != "IEND"; length = takeBigEndian(file, 4)) {
        file.skip(length + checksumBytes);
    }
}

/// The fewest bytes that a picture of this kind and size can take. stb would allocate first, and then take the missing
/// part for black.
std::uint64_t leastImageBytes(std::string_view name, std::string_view bytes, std::uint64_t pixels) {
    const ByteReader header(name, bytes);
    if (isPng(bytes) || isJpeg(bytes)) {
        return pixels / 8192;
    }
    if (bytes.starts_with("BM")) {
        const bool hasOldHeader = header.at(14).u32() == 12;
        return header.at(10).u32() + pixels * header.at(hasOldHeader ? 24 : 28).u16() / 8;
    }
    const std::uint64_t pixelBytes = (header.at(16).u8() + 7) / 8;
    const bool isRunLengthCoded = header.at(2).u8() >= 8;
    return 18 + header.at(0).u8() + (isRunLengthCoded ? pixels / 128 * (1 + pixelBytes) : pixels * pixelBytes);
}

} // namespace

IndexedImage readPcx(std::string_view name, std::string_view bytes) {
    constexpr std::size_t paletteBytes = 768;
    constexpr std::uint8_t runMark = 192;
    const ByteReader file(name, bytes);
    if (!isPcx(bytes) || file.at(3).u8() != 8 || file.at(65).u8() != 1) {
        throw Error(name, Text::tr("This is not a PCX picture of 256 colours."));
    }
    IndexedImage image;
    image.width = file.at(8).u16() - file.at(4).u16() + 1;
    image.height = file.at(10).u16() - file.at(6).u16() + 1;
    requireImageSize(name, image.width, image.height);
    const std::size_t width = image.width;
    const std::size_t stride = std::max<std::size_t>(width, file.at(66).u16());
    const std::size_t size = stride * image.height;
    // A run of two bytes makes at most 63 pixels, so a file too short for its size is refused before any allocation.
    ByteReader(name, bytes).skip(pcxHeaderBytes + size / 32 + paletteBytes);

    ByteReader colours = file.at(bytes.size() - paletteBytes);
    image.palette = readColours(colours, 256);
    ByteReader runs = ByteReader(name, bytes.substr(0, bytes.size() - paletteBytes)).at(pcxHeaderBytes);
    image.indices.resize(size);
    for (std::size_t at = 0; at < size;) {
        const std::uint8_t first = runs.u8();
        if (first < runMark) {
            image.indices[at++] = first;
        } else {
            const std::size_t length = std::min<std::size_t>(first - runMark, size - at);
            std::fill_n(&image.indices[at], length, runs.u8());
            at += length;
        }
    }
    for (std::size_t y = 1; stride > width && y < size / stride; ++y) {
        std::memmove(&image.indices[y * width], &image.indices[y * stride], width);
    }
    image.indices.resize(width * image.height);
    return image;
}

Image readImage(std::string_view name, std::string_view bytes) {
    if (isDds(bytes)) {
        return readDds(name, bytes);
    }
    Image image;
    if (isPcx(bytes)) {
        const IndexedImage indexed = readPcx(name, bytes);
        image = {indexed.width, indexed.height, std::vector<Rgba>(indexed.indices.size())};
        std::ranges::transform(indexed.indices, image.pixels.begin(),
                               [&](std::uint8_t i) { return indexed.palette[i]; });
        return image;
    }
    if (isJpeg(bytes)) {
        checkJpegSegments({name, bytes});
    } else if (isPng(bytes)) {
        checkPngChunks({name, bytes});
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int channels = 0;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) == 0) {
        throw Error(name, Text::tr("This is not a TGA, BMP, PNG, JPG, PCX or DDS picture."));
    }
    // A BMP file whose rows run from the top has a negative height.
    const std::int64_t height = std::abs(std::int64_t{image.height});
    requireImageSize(name, image.width, height);
    ByteReader(name, bytes).skip(leastImageBytes(name, bytes, image.width * height));

    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, &channels, sizeof(Rgba)), stbi_image_free);
    if (!pixels) {
        throw Error(name, Text::tr("The picture is damaged."));
    }
    requireImageSize(name, image.width, image.height);
    const auto* first = reinterpret_cast<const Rgba*>(pixels.get());
    image.pixels.assign(first, first + static_cast<std::size_t>(image.width) * image.height);
    return image;
}

} // namespace squall::bsp
