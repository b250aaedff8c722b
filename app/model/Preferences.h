#pragma once

#include "bsp/ModOverrides.h"
#include "bsp/base/Encoding.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <QByteArray>
#include <QMap>
#include <QObject>
#include <QString>
#include <QStringList>

#include <filesystem>
#include <functional>
#include <optional>

namespace squall::app {

/// What the window remembers from one run to the next. The command line reads none of it.
class Preferences : public QObject {
    Q_OBJECT

public:
    struct Values {
        /// "en", "ru", or empty to follow the system.
        QString language;
        /// "light", "dark", or empty to follow the system. Only on Windows can Qt 6.4 be relied on to know its choice.
#ifdef Q_OS_WIN
        QString theme;
#else
        QString theme = "dark";
#endif
        bool prefersSoftware = false;
        /// Of OpenGL: "fast", "smooth", or empty to go by the driver.
        QString quality;
        double fieldOfView = 90;
        double speed = 320;
        double brightness = 1;
        double mouseSpeed = 1;
        bool invertsMouse = false;
        /// The hint on moving and the question of where Half-Life is come only until these are set.
        bool hasMoved = false;
        bool wasAskedForHalfLife = false;
        /// One of legacyCodePages, for text that is not in UTF-8.
        int codePage = cyrillicCodePage;
        QStringList extraFolders;
        QStringList recentMaps;
        QByteArray geometry;
        QByteArray layout;
    };

    struct Range {
        double lowest = 0;
        double highest = 0;
    };
    static constexpr Range fieldOfViewRange{10, 170};
    static constexpr Range speedRange{1, 100'000};
    static constexpr Range brightnessRange{0.1, 10};
    static constexpr Range mouseSpeedRange{0.1, 10};

    Preferences();

    const Values& values() const { return values_; }
    void change(const std::function<void(Values&)>& change);
    void addRecentMap(const QString& path);
    void addExtraFolder(const QString& path);

    static std::optional<weather::Profile> profileFor(const std::filesystem::path& gameFolder);
    static void setProfileFor(const std::filesystem::path& gameFolder, const weather::Profile& profile);

    static bsp::ModOverrides overridesFor(const std::filesystem::path& gameFolder);
    static void setOverridesFor(const std::filesystem::path& gameFolder, const bsp::ModOverrides& overrides);

    /// The user's own presets, by name.
    static QMap<QString, weather::Weather> presets();
    /// Passing std::nullopt deletes the preset.
    static void setPreset(const QString& name, const std::optional<weather::Weather>& weather);

signals:
    void changed();

private:
    Values values_;
};

} // namespace squall::app
