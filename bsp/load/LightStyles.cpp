#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"
#include "bsp/load/LoadContext.h"

#include <algorithm>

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
    constexpr int firstSwitchable = 32;
    constexpr int styleCount = 256;

    std::vector<std::string>& styles = context.map.spawnStates.lightStyles;
    styles.assign(presets.begin(), presets.end());
    styles.resize(styleCount, "m");
    if (context.game() == Game::HalfLife) {
        styles[12] = "mmnnmmnnnmmnn";
    }
    for (const Entity& entity : context.map.entities()) {
        const int style = entity.integer("style");
        if (style < firstSwitchable || style >= styleCount) {
            continue;
        }
        const EntityClass entityClass = classOf(context.map, entity);
        if (entityClass.role != Role::Light) {
            continue;
        }
        std::string pattern = lowerCase(entity.value("pattern"));
        std::erase_if(pattern, [](char letter) { return letter < 'a' || letter > 'z'; });
        styles[style] = hasFlag(entity, entityClass.flags.startsDark) ? "a" : pattern.empty() ? "m" : pattern;
    }
}

} // namespace squall::bsp
