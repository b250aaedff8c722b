#include "app/files/UserFolders.h"

#include "app/text/QtText.h"

#include <QDir>
#include <QSettings>

namespace squall::app {
namespace {

QString chosenHome() {
    const QString home = qEnvironmentVariable("SQUALL_HOME");
    return home.isEmpty() ? home : QDir(home).absolutePath();
}

std::filesystem::path homeFolder() {
    return toPath(chosenHome().isEmpty() ? QDir::homePath() : chosenHome());
}

} // namespace

QString settingsFile() {
    return chosenHome().isEmpty() ? QSettings(QSettings::IniFormat, QSettings::UserScope, "squall", "squall").fileName()
                                  : chosenHome() + "/config/squall/squall.ini";
}

QString recordFolder() {
    return (chosenHome().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                                   : chosenHome() + "/data") +
           "/squall/files/";
}

std::filesystem::path userFolder(QStandardPaths::StandardLocation location) {
    const QString folder = QStandardPaths::writableLocation(location);
    return chosenHome().isEmpty() && QFileInfo(folder).isDir() ? toPath(folder) : homeFolder();
}

std::vector<std::filesystem::path> steamFolders() {
#ifdef Q_OS_WIN
    const QSettings steam(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat);
    if (const QString folder = steam.value("SteamPath").toString(); !folder.isEmpty() && chosenHome().isEmpty()) {
        return {toPath(folder)};
    }
#endif
    const std::filesystem::path home = homeFolder();
    return {home / ".steam/steam", home / ".local/share/Steam",
            home / ".var/app/com.valvesoftware.Steam/.local/share/Steam", home / "snap/steam/common/.local/share/Steam",
            home / "Library/Application Support/Steam"};
}

} // namespace squall::app
