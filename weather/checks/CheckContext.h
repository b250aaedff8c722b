#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/analysis/Floors.h"
#include "weather/analysis/Grid.h"
#include "weather/analysis/Survey.h"
#include "weather/analysis/WorstCase.h"
#include "weather/checks/Check.h"
#include "weather/checks/Finding.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/story/Timeline.h"
#include "weather/systems/EffectClass.h"
#include "weather/systems/buzer/Client.h"
#include "weather/systems/buzer/Server.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace squall::weather {

/// One run of the checks: what they share, and what they have found.
class CheckContext {
public:
    CheckContext(const CheckInput& checked, std::stop_token stopToken);

    /// True for a .pcs or an override, which no server sends and in which only the constant modifier counts.
    bool isPcsOrOverride() const { return !isSentByServer(input.source); }
    /// What the client holds while this modifier is in force. Each modifier is judged so, even one that a constant
    /// modifier or deathmatch keeps from ever being in force: that is a finding of its own, whose fix may bring it on.
    Weather received(ModifierIndex modifier) const;
    /// The modifiers that ask for drips. Empty without settings.
    const std::vector<std::size_t>& raining() const { return raining_; }
    /// The weather of each modifier in raining(); or, if rain can only come from the previous map, the settings alone.
    std::vector<Weather> possibleWeathers() const;
    WorstCase worstCase(const Weather& weather) const { return worstCaseOf(survey, weather, profile, stop); }
    /// Whether there is weather, and enough of it is born to be seen.
    bool isRainBorn() const;

    /// A modifier's name for a message, such as `rain_modify "storm"`.
    std::string nameOf(std::size_t modifier) const;
    Finding& report(Problem problem, Text message);
    /// The message starts with the modifier's name, where that tells anything.
    Finding& report(Problem problem, ModifierIndex modifier, const Text& message);

    /// The message starts with the effect's class and name, and the finding looks at its place if that matters.
    Finding& reportEffect(Problem problem, std::size_t effect, const Text& message);

    /// A fix that applies `edit` to a copy of the rain entities.
    template <typename Edit>
    std::optional<Fix> fixBy(Text label, const Edit& edit) const {
        // A copy for each finding of each modifier would let a hostile map take gigabytes.
        constexpr std::size_t mostEntities = 256;
        if (rainEntities.modifiers.size() + rainEntities.laterSettings.size() + rainEntities.effects.size() >
            mostEntities) {
            return std::nullopt;
        }
        RainEntities edited = rainEntities;
        edit(edited);
        return Fix{std::move(label), std::move(edited)};
    }
    std::optional<Fix> fixSetting(ModifierIndex modifier, Field field, double value) const;
    std::optional<Fix> fixEffect(std::size_t effect, const FieldInfo& info, double value) const;
    std::optional<Fix> fixByDeleting(std::size_t effect) const;

    const CheckInput& input;
    const Survey& survey;
    const bsp::Map& map;
    const RainEntities& rainEntities;
    const Profile& profile;
    const Timeline timeline;
    const bool isDeathmatch;
    const std::stop_token stop;
    /// In a draft, the only modifier in possibleWeathers().
    ModifierIndex drafted;
    std::vector<Finding> findings;

private:
    std::vector<std::size_t> raining_;
};

/// Below this share of attempts born, at the best place, there is no rain to speak of.
inline constexpr double leastVisibleBirths = 0.01;

Fix writingEntities();
Fix exportingSprites();

/// A position in whole units, for a message.
std::string placeText(glm::vec3 place);
/// The floor with most of the others around it on its own level, so not a table top. `floors` must not be empty.
const Floor& centralFloorOf(const Grid& grid, std::span<const Floor> floors);

/// Appends the number of other cases like this one to the message, if there are any.
Text andOthers(const Text& message, std::size_t others);

void checkValues(CheckContext& context);
void checkEntities(CheckContext& context);
void checkFades(CheckContext& context);
void checkHeight(CheckContext& context);
void checkLimits(CheckContext& context);
/// Stands in for checkLimits in a draft.
void draftLimits(CheckContext& context, std::span<const Finding> older);
void checkWater(CheckContext& context);
void checkRoofs(CheckContext& context);
void checkPcs(CheckContext& context);
void checkClasses(CheckContext& context);
void checkGame(CheckContext& context);
void checkOtherSystems(CheckContext& context);
void checkEffects(CheckContext& context);

// The parts of checkEffects: for one effect, and for all the emitters together.
void checkFog(CheckContext& context, std::size_t index, const EffectClass& own);
void checkEmitter(CheckContext& context, std::size_t index, const EffectClass& own);
void checkEmitters(CheckContext& context);

} // namespace squall::weather
