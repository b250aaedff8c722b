#pragma once

#include <QStringList>

namespace squall::app {

/// The arguments after the program's name, in Unicode on every system.
QStringList programArguments(int argc, char** argv);

/// False when the arguments name a command or ask for help.
bool opensWindow(const QStringList& arguments);

/// Returns the exit status.
int runCommand(char** argv, const QStringList& arguments);

} // namespace squall::app
