#pragma once

#include "bsp/Texture.h"

#include <cstdint>
#include <vector>

namespace squall::bsp {

/// Fills in Texture::frames and alternate from names such as +0fan to +9fan, and +afan to +jfan. Returns, for each
/// texture, the one that its faces start with: the games play all faces of an animation in step.
std::vector<std::uint32_t> linkAnimations(std::vector<Texture>& textures);

/// For each texture, the tiles of its set, such as -0rock to -9rock; empty for the others.
std::vector<std::vector<std::uint32_t>> findTileSets(const std::vector<Texture>& textures);

} // namespace squall::bsp
