#include "app/options/Arguments.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/model/Number.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace squall::app {

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void refuseOption(const char* option, const Text& cause) {
    throw Error(std::string("--") + option, cause);
}

double readOptionNumber(const char* option, std::string_view text, double lowest, double highest) {
    const weather::NumberReading reading = weather::readNumber(text);
    if (!reading.value) {
        refuseOption(option, reading.problem);
    }
    if (*reading.value < lowest || *reading.value > highest) {
        refuseOption(option, Text::tr("{} is not between {} and {}", displayText(text), lowest, highest));
    }
    return *reading.value;
}

std::string shownArgument(const QString& argument) {
    return displayText(argument.toStdString());
}

Arguments::Arguments(const Options& options, const QStringList& arguments, MapCount mapCount) {
    for (const Option& option : options) {
        QStringList names{option.name};
        if (names.front() == "output") {
            names << "o";
        }
        parser_.addOption({names, {}, option.value});
    }
    if (!parser_.parse(QStringList{"squall"} + arguments)) {
        throw Error(Text::tr("{} See “squall --help”.", shownArgument(parser_.errorText())));
    }
    const QStringList words = parser_.positionalArguments();
    if (const int allowed = mapCount == MapCount::None ? 0 : 1;
        mapCount != MapCount::Several && words.size() > allowed) {
        throw Error(Text::tr("“{}” is one argument too many. See “squall --help”.", shownArgument(words[allowed])));
    }
    if (const QStringList broken = words.filter(QChar(QChar::ReplacementCharacter)); !broken.isEmpty()) {
        throw Error(shownArgument(broken.front()), Text::tr("a name in its path is not in UTF-8; rename it"));
    }
    // An unset shell variable must not quietly stand for the demo.
    if (words.contains(QString())) {
        throw Error(Text::tr("The map's name is empty."));
    }
}

std::vector<std::filesystem::path> Arguments::maps() const {
    std::vector<std::filesystem::path> all;
    std::ranges::transform(parser_.positionalArguments(), std::back_inserter(all), toPath);
    return all;
}

std::vector<std::string> Arguments::texts(const char* option) const {
    std::vector<std::string> all;
    for (const QString& value : parser_.values(option)) {
        all.push_back(value.toStdString());
    }
    return all;
}

std::filesystem::path Arguments::path(const char* option) const {
    return has(option) ? requiredPath(option) : std::filesystem::path();
}

std::filesystem::path Arguments::requiredPath(const char* option) const {
    if (text(option).empty()) {
        refuseOption(option, Text::tr("a file name is needed"));
    }
    return pathFromUtf8(text(option));
}

std::optional<double> Arguments::number(const char* option, double lowest, double highest) const {
    return has(option) ? std::optional(readOptionNumber(option, text(option), lowest, highest)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const char* option, std::int64_t lowest, std::int64_t highest) const {
    const std::optional<double> value = number(option, static_cast<double>(lowest), static_cast<double>(highest));
    if (value && *value != std::trunc(*value)) {
        refuseOption(option, Text::tr("{} is not a whole number", displayText(text(option))));
    }
    return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

std::vector<float> Arguments::coordinates(const char* option, std::size_t count) const {
    std::vector<float> numbers;
    if (!has(option)) {
        return numbers;
    }
    // Level editors and the game's console write a point with spaces.
    const QString value = parser_.value(option).simplified();
    for (const QString& part : value.split(value.count(',') + 1 == static_cast<qsizetype>(count) ? ',' : ' ')) {
        const double number = weather::readNumber(part.toStdString()).value.value_or(HUGE_VAL);
        numbers.push_back(std::abs(number) <= limits::coordinate ? static_cast<float>(number) : NAN);
    }
    if (numbers.size() != count || std::ranges::any_of(numbers, [](float number) { return std::isnan(number); })) {
        refuseOption(option, Text::tr("“{}” is not {} numbers with commas between them, each within ±{}",
                                      shownArgument(value), count, limits::coordinate));
    }
    return numbers;
}

std::optional<std::size_t> Arguments::choice(const char* option, const std::vector<std::string_view>& choices) const {
    if (!has(option)) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (equalsIgnoringCase(text(option), choices[i])) {
            return i;
        }
    }
    refuseOption(option, Text::tr("“{}” is not one of: {}", displayText(text(option)),
                                  fmt::to_string(fmt::join(choices, ", "))));
}

} // namespace squall::app
