#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/MeshModel.h"
#include "bsp/Texture.h"

#include <cstddef>
#include <string_view>

namespace squall::bsp {

// Placeholders are drawn for missing files. They are muted, so that the map's own light and the rain stay readable.

/// A faint checker, tinted by what the name suggests; a grating if it has holes, and nothing but holes for Half-Life's
/// two clear textures. It uses the lighting model's palette if there is one.
Texture placeholderTexture(std::string_view name, bool hasHoles, const LightingModel& lightingModel);

/// An overcast sky, for a side in the order of Sky::sides.
Image placeholderSkySide(std::size_t side, int size);

/// A small soft spot.
Sprite placeholderSprite();

/// A plain grey box.
MeshModel placeholderModel(const Box& box, const LightingModel& lightingModel);

/// Greys, in ramps that run the way those of the game's palette do, so that textures keep their pattern.
Palette placeholderQuakePalette();
Palette placeholderQuake2Palette();

} // namespace squall::bsp
