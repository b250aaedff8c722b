#pragma once

#include "bsp/base/Text.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace squall::app {

struct Command;

/// The rows of a help table: a command or an option, and its description.
using HelpRows = std::vector<std::pair<std::string, Text>>;

std::string programHelp(const HelpRows& commands);
std::string commandHelp(std::string_view name, const Command& command);

} // namespace squall::app
