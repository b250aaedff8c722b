#pragma once

#include <string>
#include <string_view>

namespace squall::bsp {

// Both functions take the bytes of a map in any supported format, and throw an Error that names `name` for other bytes.

/// The entity text up to its first NUL, as a view into `mapBytes`.
std::string_view readEntityLump(std::string_view name, std::string_view mapBytes);

/// The map with this text before the NUL of its entity lump. All else keeps its bytes, order and alignment. Given the
/// text that it already has, the map comes back unchanged.
std::string replaceEntityLump(std::string_view name, std::string_view mapBytes, std::string_view text);

} // namespace squall::bsp
