#pragma once

#include "bsp/Texture.h"
#include "bsp/base/ByteReader.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace squall::bsp {

/// The start of a texture in a map, a WAD or a WAL file. Nothing in it has been checked.
struct MipHeader {
    std::string_view name;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::array<std::uint32_t, Texture::mipCount> offsets{};

    /// False when the pixels are left in a WAD.
    bool hasPixels() const { return offsets[0] != 0; }
};

inline constexpr std::size_t mipNameBytes = 16;
inline constexpr std::size_t mipHeaderBytes = 40;
inline constexpr std::size_t walNameBytes = 32;

MipHeader readMipHeader(ByteReader bytes, std::size_t nameBytes);

bool isImageSize(std::int64_t width, std::int64_t height);
/// Throws an Error that names the file unless isImageSize.
void requireImageSize(std::string_view name, std::int64_t width, std::int64_t height);

/// Reads up to 256 RGB colours; the rest are black.
Palette readColours(ByteReader& bytes, std::size_t count);

/// Reads the texture at the start of `bytes`. Without `gamePalette`, the palette follows the pixels, as in Half-Life.
/// Throws an Error that names `name`.
Texture readMipTexture(std::string_view name, std::string_view bytes, const Palette* gamePalette,
                       std::size_t nameBytes = mipNameBytes);

} // namespace squall::bsp
