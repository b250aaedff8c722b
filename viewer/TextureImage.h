#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstddef>

namespace squall::viewer {

/// The texture's palette after the game's gamma and scale.
bsp::Palette shownPalette(const bsp::Texture& texture, const bsp::LightingModel& lightingModel);

/// The texture's largest level after the game's gamma and scale, with its holes filled.
bsp::Image shownImage(const bsp::Texture& texture, const bsp::LightingModel& lightingModel);

/// The mean of what shownImage gives, from 0 to 1, by a few hundred of its texels.
glm::vec3 meanColour(const bsp::Texture& texture, const bsp::LightingModel& lightingModel);

/// The stored texel at coordinates that run from 0 to 1 across the texture, and repeat.
bsp::Rgba texelAt(const bsp::Texture& texture, glm::vec2 uv);

/// A frame of a sprite after the game's gamma, from which sprites with an alpha of their own are exempt.
bsp::Image shownSpriteImage(const bsp::Sprite& sprite, std::size_t frame, float textureGamma);

/// Gives each hole the colour of the texels around it, so that filtering draws no fringe. Holes keep alpha 0.
void fillHoles(bsp::Image& image);

/// The next mip level: max(1, size / 2) each way. Holes lend it no colour.
bsp::Image halved(const bsp::Image& image);

} // namespace squall::viewer
