#include "viewer/ClassColours.h"

#include "weather/model/Profile.h"

#include <algorithm>

namespace squall::viewer {

bsp::Rgba classColour(std::string_view className) {
    // The rain entities have the colours of their FGD entries.
    for (const weather::Profile& profile : weather::allProfiles()) {
        if (className == profile.settingsClass) {
            return {160, 60, 250};
        }
        if (className == profile.modifierClass) {
            return {160, 20, 170};
        }
    }
    struct Family {
        std::string_view prefix;
        bsp::Rgba colour;
    };
    // The first matching prefix wins.
    static constexpr auto families = std::to_array<Family>({{"info_player_", {70, 220, 90}},
                                                            {"light", {255, 225, 90}},
                                                            {"trigger_", {255, 140, 40}},
                                                            {"func_", {70, 200, 220}},
                                                            {"monster_", {240, 70, 70}},
                                                            {"weapon_", {90, 130, 255}},
                                                            {"ammo_", {90, 130, 255}},
                                                            {"item_", {90, 130, 255}},
                                                            {"env_", {250, 130, 200}},
                                                            {"ambient_", {250, 130, 200}},
                                                            {"path_", {180, 130, 80}},
                                                            {"info_", {150, 200, 150}}});
    const auto found = std::ranges::find_if(families, [&](const Family& f) { return className.starts_with(f.prefix); });
    return found != families.end() ? found->colour : bsp::Rgba{190, 190, 190};
}

} // namespace squall::viewer
