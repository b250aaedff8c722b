#pragma once

#include "bsp/Texture.h"

#include <string_view>

namespace squall::bsp {

/// Reads a Half-Life sprite (version 2), or a Quake one (version 1) if given the palette. Throws an Error that
/// names `name`.
Sprite readSprite(std::string_view name, std::string_view bytes, const Palette* quakePalette = nullptr);

} // namespace squall::bsp
