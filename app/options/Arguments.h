#pragma once

#include "app/text/QtText.h"
#include "bsp/base/Text.h"

#include <QCommandLineParser>
#include <QString>
#include <QStringList>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::app {

struct Option {
    /// The long name, without dashes. The option "output" also has the short form -o.
    const char* name = "";
    /// The name of the option's value in the help, such as "FILE". Empty for a switch.
    const char* value = "";
    Text help;
};

using Options = std::vector<Option>;
Options operator+(Options first, const Options& second);

enum class MapCount : std::uint8_t { None, One, Several };

/// A checked command line. Everything here throws an Error that names the option for a bad value.
class Arguments {
public:
    Arguments(const Options& options, const QStringList& arguments, MapCount mapCount);

    /// Empty for the demo.
    std::filesystem::path map() const { return toPath(parser_.positionalArguments().value(0)); }

    std::vector<std::filesystem::path> maps() const;

    bool has(const char* option) const { return parser_.isSet(option); }
    std::string text(const char* option) const { return parser_.value(option).toStdString(); }
    std::vector<std::string> texts(const char* option) const;
    /// Empty if the option is not given.
    std::filesystem::path path(const char* option) const;
    std::filesystem::path requiredPath(const char* option) const;

    std::optional<double> number(const char* option, double lowest, double highest) const;
    std::optional<std::int64_t> integer(const char* option, std::int64_t lowest, std::int64_t highest) const;
    /// The option's `count` coordinates, or none if it is not given.
    std::vector<float> coordinates(const char* option, std::size_t count) const;
    /// The index of the option's value among `choices`, in any letter case.
    std::optional<std::size_t> choice(const char* option, const std::vector<std::string_view>& choices) const;

private:
    QCommandLineParser parser_;
};

[[noreturn]] void refuseOption(const char* option, const Text& cause);
double readOptionNumber(const char* option, std::string_view text, double lowest, double highest);
std::string shownArgument(const QString& argument);

} // namespace squall::app
