#pragma once

#include "app/options/Arguments.h"
#include "app/text/Console.h"
#include "bsp/base/Text.h"

#include <QJsonObject>

#include <string>

namespace squall::app {

/// A command's result. `json` is printed with --json, and `text` without it.
struct Outcome {
    QJsonObject json;
    std::string text;
    int status = 0;
};

struct Command {
    Text summary;
    Options options;
    /// Throws Error.
    Outcome (*run)(const Arguments& arguments) = nullptr;
    MapCount mapCount = MapCount::One;
};

Command infoCommand();
Command renderCommand();
Command simulateCommand();
Command checkCommand();
Command fitCommand();
Command pcsCommand();
Command fgdCommand();
Command embedCommand();
Command benchCommand();

} // namespace squall::app
