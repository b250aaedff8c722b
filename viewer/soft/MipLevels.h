#pragma once

#include "bsp/Texture.h"

#include <cstdint>
#include <vector>

namespace squall::viewer::soft {

/// The palette indices of one mip level of a paletted texture. OpenGL engines never read the smaller levels, so tools
/// leave them blank, stale, or with the holes smeared: such a level is rebuilt from level 0, as is one that is
/// missing.
std::vector<std::uint8_t> usableLevel(const bsp::Texture& texture, int mip);

} // namespace squall::viewer::soft
