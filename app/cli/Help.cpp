#include "app/cli/Help.h"

#include "app/cli/Commands.h"
#include "app/options/Options.h"
#include "bsp/base/Text.h"

#include <array>

namespace squall::app {
namespace {

std::string helpTable(const HelpRows& rows) {
    std::size_t width = 0;
    for (const auto& [term, meaning] : rows) {
        width = std::max(width, term.size());
    }
    std::string text;
    for (const auto& [term, meaning] : rows) {
        text += fmt::format("  {:{}}  {}\n", term, width, meaning);
    }
    return text;
}

std::string optionsHelp(const Options& options) {
    HelpRows rows;
    for (const Option& option : options) {
        const char* shortName = std::string_view(option.name) == "output" ? "-o, " : "";
        rows.emplace_back(fmt::format("{}--{} {}", shortName, option.name, option.value), option.help);
    }
    return helpTable(rows);
}

} // namespace

std::string programHelp(const HelpRows& commands) {
    return fmt::format(
        "{}\n\n{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}\n",
        Text::tr("Squall previews, checks and writes rain, snow and fog for Half-Life maps."), Text::tr("Usage:"),
        helpTable({{"squall [MAP]", Text::tr("Open the window")},
                   {"squall COMMAND [MAP] [OPTION]...", Text::tr("Run a command; none needs a display")},
                   {"squall COMMAND --help", Text::tr("List a command's options")},
                   {"squall --version", Text::tr("Print the version")}}),
        Text::tr("Commands:"), helpTable(commands), Text::tr("Options of the window:"), optionsHelp(windowOptions()),
        Text::tr("Without MAP, the built-in demo map is used."),
        Text::tr("Exit status: 0 done, 1 check found an error, 2 bad usage, a refused input or a failed write."));
}

std::string commandHelp(std::string_view name, const Command& command) {
    constexpr std::array maps{"", " [MAP]", " [MAP|FOLDER]..."};
    return fmt::format("squall {}{} [OPTION]...\n{}\n\n{}", name, maps.at(static_cast<std::size_t>(command.mapCount)),
                       command.summary, optionsHelp(command.options));
}

} // namespace squall::app
