#pragma once

#include "bsp/disk/MapFile.h"

#include <cstddef>
#include <string_view>

namespace squall::bsp {

inline constexpr int xashHeaderWithFaceInfos = 4;

/// Xash's compilers put "XASH", a version and a second directory right after the first. Returns 0 if `at` has none.
int xashHeaderVersion(std::string_view bytes, std::size_t at);

/// Throws an Error that says what the file is, if that can be told, when it is not a supported map.
const Format& identifyFormat(std::string_view name, std::string_view bytes);

} // namespace squall::bsp
