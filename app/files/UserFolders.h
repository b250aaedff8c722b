#pragma once

#include <QStandardPaths>
#include <QString>

#include <filesystem>
#include <vector>

// Where the user's own things lie. If the variable SQUALL_HOME names a folder, all of these lie in it.
namespace squall::app {

QString settingsFile();
/// The folder of the records that Squall keeps of files.
QString recordFolder();
/// A folder such as the one for pictures, or the home folder if there is none.
std::filesystem::path userFolder(QStandardPaths::StandardLocation location);
/// Where Steam may be installed.
std::vector<std::filesystem::path> steamFolders();

} // namespace squall::app
