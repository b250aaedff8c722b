#pragma once

#include "app/files/OpenedMap.h"
#include "app/model/Analysis.h"
#include "app/model/Autosaver.h"
#include "app/model/DiskWatcher.h"
#include "app/model/Document.h"
#include "app/model/MapLoader.h"
#include "app/model/ModMaps.h"
#include "app/model/Navigator.h"
#include "app/model/Playback.h"
#include "app/model/Preferences.h"
#include "app/model/ViewState.h"
#include "bsp/ModOverrides.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadReport.h"
#include "viewer/Camera.h"
#include "viewer/WeatherSprites.h"
#include "viewer/navigation/TopView.h"
#include "weather/systems/featureful/Emitter.h"

#include <QObject>
#include <QStringList>

#include <glm/vec2.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace squall::app {

/// All that a window shows and changes. It outlives the window, which is built anew for another language.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    /// Loads a map that may replace the open one. A reload that it cuts short is done later, unless that map is shown.
    void load(const std::filesystem::path& path, QObject* receiver,
              const std::function<void(const MapLoader::Result&)>& done);
    /// Makes `opened` the open map, with its game's profile and its last camera.
    void show(std::shared_ptr<const OpenedMap> opened);
    /// Reads the open map and its files again, once any load that is under way has ended.
    void reload();
    /// Why the last reload was refused. Empty while the open map is as it was last read from disk.
    const Text& reloadFailure() const { return reloadFailure_; }
    /// The code page in force: the stored one, unless the command line gave another.
    int codePage() const { return codePage_; }
    /// Uses this code page without storing it.
    void useCodePage(int codePage);
    /// Uses this code page and stores it.
    void chooseCodePage(int codePage);
    /// The top view as the user has moved it, or else framing the map.
    viewer::TopView topView() const;
    /// The camera that the view is drawn with, in a picture of this size: the top view's or the player's.
    viewer::Camera shownCamera(glm::ivec2 size) const;
    bool hasSteamHalfLife() const { return steamHalfLife_.has_value(); }
    /// The extra folders to search (the command line's, the settings', then Steam's Half-Life), and what the user has
    /// said of the map's mod.
    OpenOptions optionsFor(const std::filesystem::path& path) const;
    /// Stores what the user says of the open map's mod, in place of what the command line said, and reloads the map.
    void chooseOverrides(const bsp::ModOverrides& overrides);
    /// Lists a mod's maps in `mod`. Throws Error if it has none.
    void openMod(const std::filesystem::path& folder);
    /// Looks for the mod's maps that have come, gone or changed.
    void refreshMod();

    /// These three are remembered for the open map.
    void chooseSource(const std::filesystem::path& source);
    void chooseDeathmatch(std::optional<bool> isDeathmatch);
    void chooseDismissed(const QStringList& ids);
    bool isReloadDue() const { return isReloadDue_; }
    bool usesSoftware() const { return forcedSoftware.value_or(preferences.values().prefersSoftware); }
    /// Null until there is a map.
    const std::shared_ptr<const viewer::WeatherSprites>& sprites() const { return sprites_; }

    /// The map's assets, then the weather's sprites. The demo's sprites are Squall's own, and so are never missing.
    std::vector<bsp::SoughtAsset> soughtAssets() const;

    Preferences preferences;
    Document document;
    ViewState view;
    Playback playback{document};
    Analysis analysis{document, playback};
    Autosaver autosaver{document, view};
    Navigator navigator{document, view, playback, autosaver};
    DiskWatcher watcher{document};
    MapLoader loader;
    ModMaps mod;

    /// The command line's options, which are not stored in the settings.
    OpenOptions given;
    std::optional<bool> forcedSoftware;

signals:
    /// The map or the sprites have been replaced.
    void assetsChanged();
    /// The document has taken its files as they are on disk, or reloadFailure says why it has not.
    void reloaded();

private:
    void putOffReload();
    void searchAgain();
    void takeReloaded(std::shared_ptr<const OpenedMap> opened);
    void followPreferences();
    void followMap();
    void followProfile();
    std::vector<weather::NeededSprite> neededSprites() const;
    void loadSprites();

    std::shared_ptr<const viewer::WeatherSprites> sprites_;
    std::vector<weather::NeededSprite> neededSprites_;
    const std::optional<std::filesystem::path> steamHalfLife_;
    weather::Profile profile_;
    bool isReloadDue_ = false;
    bool isReloading_ = false;
    /// Whether the search folders or the code page have changed since `load` was last called.
    bool hasSearchChanged_ = false;
    Text reloadFailure_;
    /// The search folders and the code page as last applied. A change to either reloads the map.
    QStringList folders_ = preferences.values().extraFolders;
    int codePage_ = preferences.values().codePage;
};

} // namespace squall::app
