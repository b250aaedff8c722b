#pragma once

#include <cstdint>

namespace squall::bsp {

/// Solid and Window stop a trace; only Solid blocks sight. SolidSky is Quake's sky, which stops traces.
/// Quake II's sky is Solid, and shows only in its faces.
enum class Contents : std::uint8_t { Empty, Solid, Window, SolidSky, Sky, Water, Slime, Lava };

constexpr bool stopsTrace(Contents c) {
    return c == Contents::Solid || c == Contents::Window || c == Contents::SolidSky;
}
constexpr bool isLiquid(Contents c) {
    return c == Contents::Water || c == Contents::Slime || c == Contents::Lava;
}

} // namespace squall::bsp
