#include "weather/entities/EntitySyntax.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::weather {
namespace {

std::optional<Text> syntaxProblem(std::string_view text, std::size_t maxBytes) {
    if (text.find('"') != std::string_view::npos) {
        return Text::tr("An entity cannot hold a double quote: it would end the text.");
    }
    if (text.find_first_of("\r\n") != std::string_view::npos) {
        return Text::tr("An entity cannot hold a line break.");
    }
    if (std::ranges::any_of(text, isControlCode)) {
        return Text::tr("An entity cannot hold a control code.");
    }
    if (text.ends_with('\\')) {
        return Text::tr("The text cannot end with a backslash: Xash3D would miss its closing quote.");
    }
    if (text.starts_with('}')) {
        return Text::tr("The text cannot start with a closing brace: the game would take it for the entity's end.");
    }
    if (text.size() > maxBytes) {
        return Text::tr("The text is too long: its length in bytes is {}, and the limit is {}.", text.size(), maxBytes);
    }
    return std::nullopt;
}

std::string asLine(const bsp::KeyValue& pair) {
    return '"' + displayText(pair.key) + "\" \"" + displayText(pair.value) + '"';
}

/// Stray quotes stay in the key or the value, where syntaxProblem finds them.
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

std::optional<Text> keyProblem(std::string_view key) {
    if (trimmed(key).empty()) {
        return Text::tr("A key cannot be empty.");
    }
    return syntaxProblem(key, maxKeyBytes);
}

std::optional<Text> valueProblem(std::string_view value) {
    return syntaxProblem(value, maxValueBytes);
}

std::optional<Text> nameProblem(std::string_view name) {
    return valueProblem(name);
}

bool isOwnKey(Owner owner, std::string_view key) {
    if (key == "classname" || key == "origin" || key == "spawnflags") {
        return true;
    }
    if (key == "targetname") {
        return owner == Owner::Modifier;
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
