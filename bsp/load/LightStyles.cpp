#include "bsp/game/EntityClass.h"
#include "bsp/game/Spawn.h"
#include "bsp/load/LoadContext.h"

#include <array>

namespace squall::bsp {

void loadLightStyles(LoadContext& context) {
    // The flickers, pulses, candles and strobes that level editors offer by number.
    static constexpr std::array presets{"m",
                                        "mmnmmommommnonmmonqnmmo",
                                        "abcdefghijklmnopqrstuvwxyzyxwvutsrqponmlkjihgfedcba",
                                        "mmmmmaaaaammmmmaaaaaabcdefgabcdefg",
                                        "mamamamamama",
                                        "jklmnopqrstuvwxyzyxwvutsrqponmlkj",
                                        "nmonqnmomnmomomno",
                                        "mmmaaaabcdefgmmmmaaaammmaamm",
                                        "mmmaaammmaaammmabcdefaaaammmmabcdefmmmaaaa",
                                        "aaaaaaaazzzzzzzz",
                                        "mmamammmmammamamaaamammma",
                                        "abcdefghijklmnopqrrqponmlkjihgfedcba"};

    std::vector<std::string>& styles = context.map.spawnStates.lightStyles;
    styles.assign(presets.begin(), presets.end());
    styles.resize(lightStyleCount, "m");
    if (context.game() == Game::HalfLife) {
        styles[12] = "mmnnmmnnnmmnn";
    }
    for (const Entity& entity : context.map.entities()) {
        if (const std::optional<std::size_t> style = switchedStyle(entity)) {
            if (const EntityClass entityClass = classOf(context.map, entity); entityClass.role == Role::Light) {
                styles[*style] = lightPattern(entity, !hasFlag(entity, entityClass.flags.startsDark));
            }
        }
    }
}

} // namespace squall::bsp
