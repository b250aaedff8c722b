#include "bsp/base/Text.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/checks/CheckContext.h"
#include "weather/entities/EntityRefs.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace squall::weather {
namespace {

/// A fade's first step comes after a second anyway, and a little more goes unnoticed.
constexpr float longestDryStart = 3;

/// The seconds from a dry start to the first drip. Each step of a fade adds the target rate divided by the steps left,
/// which rounds to 0 while the steps left outnumber the rate.
float secondsUntilWet(const Modifier& modifier) {
    return modifier.fadeTime <= 0 ? 0
                                  : std::max(1.0F, std::ceil(modifier.fadeTime - static_cast<float>(modifier.drips)));
}

/// Whether the modifier may be fired while it is dry. It is not if all its firings follow other rain in their rows.
bool canStartFromDry(const CheckContext& context, const Modifier& modifier) {
    const auto followsRain = [&context](const Timeline::Place& place) {
        // Only the last few firings are looked at, since a row may have thousands.
        constexpr std::ptrdiff_t most = 16;
        const Firing* first = place.firing - std::min(most, place.firing - place.row->firings.data());
        for (const Firing* firing = place.firing; firing != first;) {
            --firing;
            if (firing->modifier) {
                const Modifier& earlier = context.rainEntities.modifiers[*firing->modifier];
                return earlier.drips > 1 && firing->time + secondsUntilWet(earlier) <= place.firing->time;
            }
        }
        return false;
    };
    const std::span<const Timeline::Place> places = context.timeline.firingsOf(modifier.name);
    return places.empty() || !std::ranges::all_of(places, followsRain);
}

void checkSlowStart(CheckContext& context, std::size_t index) {
    const Modifier& modifier = context.rainEntities.modifiers[index];
    // Beside other weather, a rate of 1 is the safe way to switch it off.
    const bool standsForDry = modifier.drips == 1 && context.raining().size() > 1;
    if (const float dry = secondsUntilWet(modifier);
        dry > longestDryStart && !standsForDry && canStartFromDry(context, modifier)) {
        const Text message =
            Text::tr("From dry weather, nothing falls for the first {} s of this {} s fade: the game fades in whole "
                     "steps, and those towards a rate of {} round down to 0.",
                     formatNumber(dry), formatNumber(modifier.fadeTime), modifier.drips);
        context.report(Problem::SlowStart, index, message).fix =
            context.fixSetting(index, Field::FadeTime, modifier.drips);
    }
}

/// One way in which a modifier is fired. With no row, nothing is known of when.
struct Occasion {
    std::size_t modifier = 0;
    const Row* row = nullptr;
    float time = 0;
    float period = 0;

    bool isAtStart() const { return row != nullptr && row->cue.kind == Cue::Kind::Start; }
};

std::vector<Occasion> occasionsOf(const CheckContext& context, std::size_t modifier) {
    // Namesakes share their firings, so all of those for each would be too many.
    constexpr std::size_t most = 64;
    const std::span<const Timeline::Place> places =
        context.timeline.firingsOf(context.rainEntities.modifiers[modifier].name);
    std::vector<Occasion> occasions;
    for (const auto& [row, firing] : places.first(std::min(places.size(), most))) {
        occasions.push_back({modifier, row, firing->time, firing->period});
    }
    return occasions.empty() ? std::vector<Occasion>{{modifier}} : occasions;
}

/// The occasions on which rain is asked for, from which those that matter to one stop are quick to pick.
class Restarts {
public:
    void add(const Occasion& on) {
        ++count_;
        std::vector<Occasion>& inRow = byRow_[on.row];
        if (inRow.empty() && !on.isAtStart() && anyTime_.size() < 2) {
            anyTime_.push_back(on);
        }
        if (on.isAtStart() && (!latestAtStart_ || on.period > 0 || on.time > latestAtStart_->time)) {
            latestAtStart_ = on;
        }
        constexpr std::size_t mostInRow = 256;
        if (inRow.size() < mostInRow) {
            inRow.push_back(on);
        }
        isOnce_ = on.row != nullptr && on.row->happensOnce && on.period == 0;
    }

    /// Rain that starts only once cannot start again.
    bool canHappenTwice() const { return count_ > 1 || (count_ == 1 && !isOnce_); }

    std::vector<Occasion> after(const Occasion& off) const {
        const auto inRow = byRow_.find(off.row);
        std::vector<Occasion> found = inRow != byRow_.end() ? inRow->second : std::vector<Occasion>();
        found.insert(found.end(), anyTime_.begin(), anyTime_.end());
        if (latestAtStart_) {
            found.push_back(*latestAtStart_);
        }
        return found;
    }

private:
    std::map<const Row*, std::vector<Occasion>> byRow_;
    /// Occasions of two rows that the player sets off, so that one is of another row than any stop.
    std::vector<Occasion> anyTime_;
    std::optional<Occasion> latestAtStart_;
    std::size_t count_ = 0;
    bool isOnce_ = false;
};

/// Whether the rate can rise again within `life` seconds of the occasion `off` having taken it to 0.
bool canFollow(const CheckContext& context, const Occasion& off, const Occasion& on, float life) {
    const std::vector<Modifier>& modifiers = context.rainEntities.modifiers;
    // A fade finishes a second early, and one that is cut short never gets to 0.
    const float fadeOut = modifiers[off.modifier].fadeTime;
    const float dryFrom = off.time + (fadeOut > 0 ? std::max(1.0F, std::ceil(fadeOut - 1)) : 0);
    if (on.row == nullptr || on.row != off.row) {
        return !on.isAtStart() || on.period > 0 || on.time > dryFrom;
    }
    const float rounds = on.period > 0 ? std::max(0.0F, std::ceil((dryFrom - on.time) / on.period)) : 0;
    const float fired = on.time + rounds * on.period;
    return fired >= dryFrom && fired + secondsUntilWet(modifiers[on.modifier]) <= dryFrom + life;
}

float longestLife(const CheckContext& context) {
    const Weather weather = context.received(std::nullopt);
    float depth = 0;
    for (const Floor& floor : context.survey.floors().all) {
        depth = std::max(depth, weather.height < floor.birthLimit ? weather.height - floor.z : 0);
    }
    return depth / weather.fallSpeed();
}

void checkSticking(CheckContext& context, std::size_t index, const Restarts& restarts, float life) {
    for (const Occasion& off : occasionsOf(context, index)) {
        for (const Occasion& on : restarts.after(off)) {
            if (canFollow(context, off, on, life)) {
                const Text message = Text::tr(
                    "This modifier takes the rate to 0. If {} is triggered in the {:.1f} s before the last drip lands, "
                    "the weather stays off until it is switched off again or the map reloads. A rate of 1 looks as dry "
                    "and cannot stick.",
                    context.nameOf(on.modifier), life);
                context.report(Problem::SticksOff, index, message).fix = context.fixSetting(index, Field::Drips, 1);
                return;
            }
        }
    }
}

/// The seconds in which a player could get from the start to a brush entity, were nothing in the way.
std::optional<float> secondsToReach(const bsp::Map& map, glm::vec3 start, std::uint32_t entity) {
    constexpr float runningSpeed = 320;
    const auto box = bsp::brushEntityOf(map, entity) ? bsp::entityBox(map, map.spawnStates, entity) : std::nullopt;
    return box ? std::optional(glm::distance(start, glm::clamp(start, box->min, box->max)) / runningSpeed)
               : std::nullopt;
}

void checkLateStart(CheckContext& context) {
    const std::vector<Row>& rows = context.timeline.rows();
    const std::vector<Firing>& atStart = rows.front().firings;
    const auto last = std::find_if(atStart.rbegin(), atStart.rend(),
                                   [](const Firing& firing) { return firing.modifier && firing.period == 0; });
    if (last == atStart.rend()) {
        return;
    }
    const glm::vec3 start = bsp::findStart(context.map).origin;
    for (const Row& row : rows) {
        const auto first =
            std::ranges::find_if(row.firings, [](const Firing& one) { return one.modifier.has_value(); });
        if (row.cue.kind != Cue::Kind::Entity || first == row.firings.end() || first->target == last->target) {
            continue;
        }
        if (const auto seconds = secondsToReach(context.map, start, static_cast<std::uint32_t>(row.cue.index));
            seconds && *seconds + first->time < last->time) {
            context.report(Problem::LateStart, last->modifier,
                           Text::tr("It comes {} s after the start, and replaces whatever weather there is. A player "
                                    "who runs may have set off {} by then.",
                                    formatNumber(last->time), describe(context.timeline.refTo(row.cue.index))));
            return;
        }
    }
}

} // namespace

void checkFades(CheckContext& context) {
    checkLateStart(context);
    const std::vector<Modifier>& modifiers = context.rainEntities.modifiers;
    Restarts restarts;
    for (const std::size_t index : context.raining()) {
        if (!modifiers[index].isConstant() && !context.stop.stop_requested()) {
            checkSlowStart(context, index);
            std::ranges::for_each(occasionsOf(context, index), [&](const Occasion& on) { restarts.add(on); });
        }
    }
    const float life = restarts.canHappenTwice() ? longestLife(context) : 0;
    for (std::size_t index = 0; index < modifiers.size() && life > 0 && !context.stop.stop_requested(); ++index) {
        if (!modifiers[index].isConstant() && modifiers[index].drips == 0) {
            checkSticking(context, index, restarts, life);
        }
    }
}

} // namespace squall::weather
