#include "app/model/Preferences.h"

#include "app/files/SafeFile.h"
#include "app/files/UserFolders.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "weather/pcs/Pcs.h"

#include <QSettings>

#include <algorithm>

namespace squall::app {
namespace {

constexpr int settingsVersion = 1;
constexpr int recentMapCount = 10;

struct Store : QSettings {
    Store() : QSettings(settingsFile(), IniFormat) {}

    void put(const QString& key, const QVariant& newValue) {
        setValue("version", std::max(settingsVersion, value("version").toInt()));
        setValue(key, newValue);
    }
};

/// Calls `visit(key, member)` for every stored value.
void forEachValue(auto& values, const auto& visit) {
    visit("language", values.language);
    visit("theme", values.theme);
    visit("view/software", values.prefersSoftware);
    visit("view/quality", values.quality);
    visit("view/fov", values.fieldOfView);
    visit("view/speed", values.speed);
    visit("view/brightness", values.brightness);
    visit("view/mouseSpeed", values.mouseSpeed);
    visit("view/invertMouse", values.invertsMouse);
    visit("hints/moved", values.hasMoved);
    visit("hints/halfLife", values.wasAskedForHalfLife);
    visit("files/codePage", values.codePage);
    visit("files/folders", values.extraFolders);
    visit("files/recent", values.recentMaps);
    visit("window/geometry", values.geometry);
    visit("window/layout", values.layout);
}

double within(double value, Preferences::Range range, double fallback) {
    return value >= range.lowest && value <= range.highest ? value : fallback;
}

QString gameGroup(const std::filesystem::path& gameFolder) {
    return "games/" + digestOf(toUtf8(gameFolder));
}

// Keys ignore case on Windows and treat slashes as groups, so a name is stored in hexadecimal.
QString presetKey(const QString& name) {
    return "presets/" + name.toUtf8().toHex();
}

} // namespace

Preferences::Preferences() {
    const Store store;
    forEachValue(values_,
                 [&]<typename T>(const char* key, T& value) { value = store.value(key, value).template value<T>(); });
    const Values defaults;
    values_.fieldOfView = within(values_.fieldOfView, fieldOfViewRange, defaults.fieldOfView);
    values_.speed = within(values_.speed, speedRange, defaults.speed);
    values_.brightness = within(values_.brightness, brightnessRange, defaults.brightness);
    values_.mouseSpeed = within(values_.mouseSpeed, mouseSpeedRange, defaults.mouseSpeed);
    if (std::ranges::count(legacyCodePages, values_.codePage) == 0) {
        values_.codePage = defaults.codePage;
    }
}

void Preferences::change(const std::function<void(Values&)>& change) {
    const Values before = values_;
    change(values_);
    // Only what changed is written, so that two open windows keep each other's settings.
    QVariantMap old;
    forEachValue(before, [&](const char* key, const QVariant& value) { old[key] = value; });
    Store store;
    forEachValue(values_, [&](const char* key, const QVariant& value) {
        if (value != old[key]) {
            store.put(key, value);
        }
    });
    emit changed();
}

void Preferences::addRecentMap(const QString& path) {
    change([&](Values& values) {
        values.recentMaps.removeAll(path);
        values.recentMaps = QStringList{path} + values.recentMaps.mid(0, recentMapCount - 1);
    });
}

void Preferences::addExtraFolder(const QString& path) {
    change([&](Values& values) {
        values.extraFolders << path;
        values.extraFolders.removeDuplicates();
    });
}

std::optional<weather::Profile> Preferences::profileFor(const std::filesystem::path& gameFolder) {
    Store store;
    store.beginGroup(gameGroup(gameFolder));
    const weather::Profile* known = weather::findProfile(store.value("profile").toString().toStdString());
    if (known == nullptr) {
        return std::nullopt;
    }
    weather::Profile profile = *known;
    profile.maxDrips = std::clamp(store.value("maxDrips", profile.maxDrips).toInt(), 1, weather::highestParticleLimit);
    profile.maxRings = std::clamp(store.value("maxRings", profile.maxRings).toInt(), 1, weather::highestParticleLimit);
    return profile;
}

void Preferences::setProfileFor(const std::filesystem::path& gameFolder, const weather::Profile& profile) {
    Store store;
    const QString group = gameGroup(gameFolder);
    store.put(group + "/folder", pathText(gameFolder));
    store.put(group + "/profile", toQString(profile.id));
    store.put(group + "/maxDrips", profile.maxDrips);
    store.put(group + "/maxRings", profile.maxRings);
}

bsp::ModOverrides Preferences::overridesFor(const std::filesystem::path& gameFolder) {
    Store store;
    store.beginGroup(gameGroup(gameFolder));
    bsp::ModOverrides overrides;
    for (const QString& entry : store.value("classes").toStringList()) {
        if (const std::optional<bsp::Treatment> treatment =
                bsp::findTreatment(entry.section(' ', 0, 0).toStdString())) {
            overrides.classes[entry.section(' ', 1).toStdString()] = *treatment;
        }
    }
    for (const QString& name : store.value("skyTextures").toStringList()) {
        overrides.skyTextures.insert(name.toStdString());
    }
    return overrides;
}

void Preferences::setOverridesFor(const std::filesystem::path& gameFolder, const bsp::ModOverrides& overrides) {
    QStringList classes;
    for (const auto& [name, treatment] : overrides.classes) {
        classes << toQString(bsp::idOf(treatment)) + ' ' + toQString(name);
    }
    QStringList skyTextures;
    for (const std::string& name : overrides.skyTextures) {
        skyTextures << toQString(name);
    }
    Store store;
    const QString group = gameGroup(gameFolder);
    store.put(group + "/folder", pathText(gameFolder));
    store.put(group + "/classes", classes);
    store.put(group + "/skyTextures", skyTextures);
}

QMap<QString, weather::Weather> Preferences::presets() {
    Store store;
    store.beginGroup("presets");
    QMap<QString, weather::Weather> presets;
    for (const QString& key : store.childKeys()) {
        presets[QString::fromUtf8(QByteArray::fromHex(key.toLatin1()))] =
            weather::readPcsAsGame(store.value(key).toString().toStdString());
    }
    return presets;
}

void Preferences::setPreset(const QString& name, const std::optional<weather::Weather>& weather) {
    if (weather) {
        Store().put(presetKey(name), toQString(weather::writePcs(*weather)));
    } else {
        Store().remove(presetKey(name));
    }
}

} // namespace squall::app
