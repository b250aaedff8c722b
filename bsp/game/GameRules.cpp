#include "bsp/game/GameRules.h"

namespace squall::bsp {

const GameRules& rulesOf(const Map& map) {
    static constexpr GameRules halfLife{.hasRainMods = true,
                                        .liquidsStopRain = false,
                                        .texturesGiveLiquidColour = true,
                                        .hasRenderModes = true,
                                        .turnsUnknownClasses = true,
                                        .moversUseWidenedBounds = false,
                                        .hasUseTypes = true,
                                        .hasQuakeDoors = false};
    static constexpr GameRules quake{.hasFogKey = true, .skillFlags = 256 | 512 | 1024};
    static constexpr GameRules quake2{};
    switch (map.game) {
    case Game::Quake:
        return quake;
    case Game::Quake2:
        return quake2;
    case Game::HalfLife:
        break;
    }
    return halfLife;
}

} // namespace squall::bsp
