#pragma once

#include "bsp/Map.h"
#include "bsp/game/Names.h"
#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/systems/EffectClass.h"
#include "weather/systems/featureful/Emitter.h"
#include "weather/systems/fog/Fog.h"

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

/// The most that the player's cl_weather can be.
inline constexpr int highestWeatherLevel = 3;

struct EffectStart {
    bool isDeathmatch = false;
    /// The player's cl_weather, which multiplies the attempts of every emitter.
    int weatherLevel = 1;
    /// Without this, fog that fades in as the map starts is there at once.
    bool playsFirstFade = false;
    /// These effects start on whatever the map says, as a preview of what firing them does.
    std::vector<std::size_t> forced;
};

/// A map's effects as the game switches them from its start, and the fog and the emitters that its client then holds.
class EffectServer {
public:
    EffectServer() = default;
    EffectServer(const std::vector<Effect>& effects, const Profile& profile, const bsp::Map& map,
                 const EffectStart& start = {});

    /// Fires every effect of this name now. False if none of them takes triggers.
    bool trigger(std::string_view name, bsp::UseType type = bsp::UseType::Toggle);
    /// Removes every effect of this name, as a killtarget does. The client keeps what it holds.
    void remove(std::string_view name);
    /// The clock never runs back.
    void advanceTo(double time);

    Fog fog() const;
    const std::vector<Emitter>& emitters() const { return emitters_; }

private:
    struct Switch {
        const EffectClass* own = nullptr;
        /// Empty for one that takes no triggers.
        std::string name;
        bool isOn = false;
        /// An index in `emitters_`, or else the fog and its times in seconds.
        std::optional<std::size_t> emitter;
        Fog fog;
        float fadeIn = 0;
        float hold = 0;
        float fadeOut = 0;
        /// When the fade or the hold that is under way ends.
        double due = std::numeric_limits<double>::infinity();
        bool isHolding = false;
    };

    void turn(Switch& fog, bool isOn);
    void settle(Switch& fog);

    std::vector<Switch> switches_;
    std::vector<Emitter> emitters_;
    double time_ = 0;
    /// The client's fog runs from one of these to the other between the two times.
    Fog from_;
    Fog to_;
    double fadeBegin_ = 0;
    double fadeEnd_ = 0;
    bool hasHadFog_ = false;
};

} // namespace squall::weather
