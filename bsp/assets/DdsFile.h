#pragma once

#include "bsp/Texture.h"

#include <string_view>

namespace squall::bsp {

bool isDds(std::string_view bytes);

/// Reads the largest level of a DDS file: DXT1, DXT3, DXT5, or plain pixels of up to 32 bits. Throws an Error that
/// names `name`.
Image readDds(std::string_view name, std::string_view bytes);

} // namespace squall::bsp
