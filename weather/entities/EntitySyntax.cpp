#include "weather/entities/EntitySyntax.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/model/RainEntity.h"

#include <algorithm>

namespace squall::weather {
namespace {

std::string asLine(const bsp::KeyValue& pair) {
    return '"' + displayText(pair.key) + "\" \"" + displayText(pair.value) + '"';
}

/// Stray quotes stay in the key or the value, where pairProblem finds them.
bsp::KeyValue splitLine(std::string_view line) {
    const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
    const std::string_view key =
        closing != std::string_view::npos ? line.substr(1, closing - 1) : line.substr(0, line.find_first_of(" \t"));
    std::string_view value = trimmed(line.substr(closing != std::string_view::npos ? closing + 1 : key.size()));
    if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) {
        value = value.substr(1, value.size() - 2);
    }
    return {std::string(key), std::string(value)};
}

} // namespace

std::optional<Text> pairProblem(const bsp::KeyValue& pair, Owner owner) {
    if (isOwnKey(owner, pair.key)) {
        return Text::tr("The key {} is set with the panel's own controls.", pair.key);
    }
    auto problem = keyProblem(pair.key);
    return problem ? problem : valueProblem(pair.value);
}

bool isOwnKey(Owner owner, std::string_view key) {
    if (key == "classname" || key == "origin" || key == "spawnflags") {
        return true;
    }
    if (key == "targetname") {
        return owner != Owner::Settings;
    }
    return !key.empty() && std::ranges::any_of(allFields(), [&](const FieldInfo& info) {
        return info.owner == owner && info.entityKey == key;
    });
}

std::string formatOrigin(glm::vec3 origin) {
    return formatNumber(origin.x) + ' ' + formatNumber(origin.y) + ' ' + formatNumber(origin.z);
}

std::string keysAsText(std::span<const bsp::KeyValue> keys) {
    std::string text;
    for (const bsp::KeyValue& pair : keys) {
        text += asLine(pair) + '\n';
    }
    return text;
}

KeysReading keysFromText(std::string_view text, Owner owner, std::span<const bsp::KeyValue> previous) {
    KeysReading reading;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(end);
        if (line.empty()) {
            continue;
        }
        if (const auto kept = std::ranges::find(previous, line, asLine); kept != previous.end()) {
            reading.keys.push_back(*kept);
            continue;
        }
        reading.keys.push_back(splitLine(line));
        if (const auto problem = pairProblem(reading.keys.back(), owner)) {
            return {{}, Text::tr("Line {}: {}", number, *problem)};
        }
    }
    return reading;
}

} // namespace squall::weather
