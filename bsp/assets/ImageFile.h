#pragma once

#include "bsp/Texture.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace squall::bsp {

struct IndexedImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> indices;
    Palette palette{};
};

// Both readers throw an Error that names `name`.

/// Reads an 8-bit PCX file.
IndexedImage readPcx(std::string_view name, std::string_view bytes);
/// Reads a TGA, BMP, PNG, JPG, PCX or DDS file. The format is told by the contents.
Image readImage(std::string_view name, std::string_view bytes);

} // namespace squall::bsp
