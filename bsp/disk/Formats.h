#pragma once

#include "bsp/disk/MapFile.h"

#include <cstddef>
#include <string_view>

namespace squall::bsp {

/// Where BSP30ext keeps "XASH", its version and its second directory.
inline constexpr std::size_t xashHeaderOffset = 124;

/// Throws an Error that says what the file is, if that can be told, when it is not a supported map.
const Format& identifyFormat(std::string_view name, std::string_view bytes);

} // namespace squall::bsp
