#pragma once

#include "bsp/Map.h"
#include "bsp/game/EntityClass.h"

#include <span>
#include <string_view>

namespace squall::bsp {

constexpr unsigned bitOf(Game game) {
    return 1U << static_cast<unsigned>(game);
}

inline constexpr unsigned halfLife = bitOf(Game::HalfLife);
inline constexpr unsigned quake = bitOf(Game::Quake);
inline constexpr unsigned quake2 = bitOf(Game::Quake2);
inline constexpr unsigned quakes = quake | quake2;
inline constexpr unsigned anyGame = halfLife | quakes;

/// A row of the class table. A class's own row goes before any family's. Otherwise the first row that fits counts, so
/// one game's row stands before the others'.
struct ClassRow {
    /// A classname, or the start of a family of them followed by '*'.
    std::string_view name;
    unsigned games;
    EntityClass entityClass;
};

/// The rows for brushes, triggers, lights, effects and spawn points.
std::span<const ClassRow> mapClassRows();
/// The rows for monsters, items and props.
std::span<const ClassRow> modelClassRows();

} // namespace squall::bsp
