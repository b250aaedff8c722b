#include "weather/model/RainEntity.h"

#include "bsp/base/Strings.h"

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

} // namespace

std::optional<Text> keyProblem(std::string_view key) {
    if (trimmed(key).empty()) {
        return Text::tr("A key cannot be empty.");
    }
    return syntaxProblem(key, maxKeyBytes);
}

std::optional<Text> valueProblem(std::string_view value) {
    return syntaxProblem(value, maxValueBytes);
}

} // namespace squall::weather
