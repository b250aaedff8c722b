#include "app/files/SteamFolders.h"

#include "app/text/QtText.h"

#include <QDir>
#include <QSettings>

namespace squall::app {

std::vector<std::filesystem::path> steamFolders() {
#ifdef Q_OS_WIN
    const QString folder =
        QSettings(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat).value("SteamPath").toString();
    return folder.isEmpty() ? std::vector<std::filesystem::path>() : std::vector{toPath(folder)};
#else
    const std::filesystem::path home = toPath(QDir::homePath());
    return {home / ".steam/steam", home / ".local/share/Steam",
            home / ".var/app/com.valvesoftware.Steam/.local/share/Steam", home / "snap/steam/common/.local/share/Steam",
            home / "Library/Application Support/Steam"};
#endif
}

} // namespace squall::app
