#pragma once

#include "bsp/Contents.h"
#include "bsp/Trace.h"

namespace squall::bsp {

// The size of Half-Life's player, in map units.

/// The height from the floor to the origin of a standing player, who is twice this tall.
inline constexpr float standingHeight = 36;
/// The height of the eye above the player's origin.
inline constexpr float eyeHeight = 28;
/// Half the width of the player's box.
inline constexpr float playerRadius = 16;
/// The highest stair that a player walks up without a jump.
inline constexpr float stepHeight = 18;
/// The least z of the normal of a slope that a player can stand on.
inline constexpr float walkableSlope = 0.7F;

/// Sky brushes stop a player, though they let a trace through in Half-Life.
inline constexpr ContentsSet stopsPlayer{Contents::Solid, Contents::Window, Contents::SolidSky, Contents::Sky};

} // namespace squall::bsp
