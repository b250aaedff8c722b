#include "app/options/EffectOptions.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "weather/host/EffectEdits.h"
#include "weather/host/EffectServer.h"

#include <algorithm>

namespace squall::app {
namespace {

constexpr std::string_view levelKey = "cl_weather";

std::string keyIn(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    return equals != std::string_view::npos ? lowerCase(trimmed(assignment.substr(0, equals))) : std::string();
}

std::string valueIn(const std::string& assignment) {
    return assignment.substr(assignment.find('=') + 1);
}

bool isForEffect(const Arguments& arguments, const std::string& key) {
    if (weather::findPcsField(key) == nullptr) {
        return weather::isEffectKey(key);
    }
    const weather::Profile* named =
        arguments.has("profile") ? weather::findProfile(trimmed(arguments.text("profile"))) : nullptr;
    if (named == nullptr || named->hasBuzerCode()) {
        return false;
    }
    if (key != "mode" && (named->system == weather::System::CounterStrike || !weather::isEffectKey(key))) {
        throw Error(key, Text::tr("The weather of {} has no such key.", named->name));
    }
    return true;
}

} // namespace

std::vector<std::string> buzerAssignments(const Arguments& arguments) {
    std::vector<std::string> texts = arguments.texts("set");
    std::erase_if(
        texts, [&](const std::string& text) { return keyIn(text) == levelKey || isForEffect(arguments, keyIn(text)); });
    return texts;
}

bool asksForBuzer(const Arguments& arguments) {
    return arguments.has("pcs") || !buzerAssignments(arguments).empty();
}

void assignEffects(const Arguments& arguments, weather::RainEntities& rainEntities, const weather::Profile& profile,
                   const bsp::Map& map) {
    std::vector<std::string> texts = arguments.texts("set");
    // The mode comes first, since it decides which keys the weather has.
    std::ranges::stable_partition(texts, [](const std::string& text) { return keyIn(text) == "mode"; });
    for (const std::string& text : texts) {
        if (isForEffect(arguments, keyIn(text))) {
            weather::assignEffectKey(rainEntities, keyIn(text), valueIn(text), profile, map);
        }
    }
}

int chosenWeatherLevel(const Arguments& arguments) {
    int level = 1;
    for (const std::string& text : arguments.texts("set")) {
        if (keyIn(text) == levelKey) {
            level = static_cast<int>(readOptionNumber("set", valueIn(text), 0, weather::highestWeatherLevel));
        }
    }
    return level;
}

void refusePcs(std::string_view what, const weather::Profile& profile) {
    throw Error(what,
                Text::tr("{} reads no .pcs. Its weather is in entities, which “squall embed” writes.", profile.name));
}

} // namespace squall::app
