#include "bsp/game/ClassTable.h"

#include <array>

namespace squall::bsp {

namespace {

constexpr EntityClass pickup{.marksPlayerPlace = true};

// clang-format off
constexpr auto rows = std::to_array<ClassRow>({
    {"item_*", anyGame, pickup},
    {"weapon_*", anyGame, pickup},
    {"ammo_*", anyGame, pickup},
    {"monster_*", anyGame, {.size = {{-16, -16, 0}, {16, 16, 72}}}},
});
// clang-format on

} // namespace

std::span<const ClassRow> modelClassRows() {
    return rows;
}

} // namespace squall::bsp
