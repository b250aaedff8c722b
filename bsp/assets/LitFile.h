#pragma once

#include "bsp/base/File.h"

#include <cstddef>
#include <string>

namespace squall::bsp {

/// The RGB luxels of a Quake .lit file. Throws an Error unless it is one, with as many luxels as the map has.
std::string readLit(const File& file, std::size_t luxels);

} // namespace squall::bsp
