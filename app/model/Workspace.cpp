#include "app/model/Workspace.h"

#include "app/files/MapFolders.h"
#include "app/files/UserFolders.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/vfs/MapPaths.h"
#include "bsp/vfs/Steam.h"
#include "viewer/navigation/Vantage.h"
#include "weather/host/EffectClasses.h"

namespace squall::app {

Workspace::Workspace() : steamHalfLife_(bsp::findSteamHalfLife(steamFolders())) {
    setLegacyCodePage(codePage_);
    connect(&preferences, &Preferences::changed, this, &Workspace::followPreferences);
    const auto catchUp = [this] {
        if (isReloadDue_) {
            reload();
        }
    };
    connect(&loader, &MapLoader::stopped, this, [this] { isReloading_ = false; });
    connect(&loader, &MapLoader::stopped, this, catchUp, Qt::QueuedConnection);
    connect(&watcher, &DiskWatcher::mapSettled, this, &Workspace::reload);
    connect(&watcher, &DiskWatcher::pcsSettled, this, [this] { takeReloaded(document.opened()); });
    connect(&document, &Document::mapChanged, this, &Workspace::followMap);
    connect(&document, &Document::changed, this, &Workspace::followProfile);
    connect(&document, &Document::mapChanged, this, &Workspace::refreshMod);
    connect(&document, &Document::pcsSaved, this, &Workspace::refreshMod);
    connect(&view, &ViewState::jumped, &playback, &Playback::resettle);
}

void Workspace::load(const std::filesystem::path& path, QObject* receiver,
                     const std::function<void(const MapLoader::Result&)>& done) {
    putOffReload();
    hasSearchChanged_ = false;
    loader.load(path, optionsFor(path), receiver, done);
}

void Workspace::show(std::shared_ptr<const OpenedMap> opened) {
    // A reload of the old map may have begun while the user was being asked about its edits.
    putOffReload();
    isReloadDue_ = false;
    autosaver.leaveMap();
    const weather::Profile profile = profileOf(*opened, Preferences::profileFor(opened->files.gameFolder()));
    const FileRecord record = readRecord(opened->path);
    document.open(std::move(opened), profile);
    playback.setDeathmatch(record.isDeathmatch);
    analysis.setDismissed(record.dismissed);
    const std::optional<weather::Weather> weather =
        document.rainEntities().settings ? std::optional(document.weather()) : std::nullopt;
    view.jumpTo(record.camera && !document.opened()->isDemo() ? *record.camera
                                                              : viewer::openingCamera(document.map(), weather));
    if (hasSearchChanged_) {
        reload();
    }
}

void Workspace::reload() {
    isReloadDue_ = loader.isLoading();
    if (isReloadDue_ || !document.hasMap()) {
        return;
    }
    isReloading_ = true;
    loader.load(document.opened()->path, optionsFor(document.opened()->path), this,
                [this](const MapLoader::Result& result) {
                    if (result.opened) {
                        takeReloaded(result.opened);
                    } else {
                        reloadFailure_ = result.refusal;
                        emit reloaded();
                    }
                });
}

void Workspace::putOffReload() {
    if (isReloading_) {
        isReloadDue_ = true;
        loader.cancel();
    }
}

void Workspace::searchAgain() {
    hasSearchChanged_ = true;
    reload();
}

void Workspace::useCodePage(int codePage) {
    if (codePage != std::exchange(codePage_, codePage)) {
        setLegacyCodePage(codePage);
        // The code page decides which files the names in a map stand for.
        searchAgain();
    }
}

void Workspace::chooseCodePage(int codePage) {
    preferences.change([&](Preferences::Values& values) { values.codePage = codePage; });
    useCodePage(codePage);
}

void Workspace::takeReloaded(std::shared_ptr<const OpenedMap> opened) {
    reloadFailure_ = {};
    document.reload(std::move(opened));
    emit reloaded();
}

void Workspace::followPreferences() {
    const QStringList& folders = preferences.values().extraFolders;
    if (folders != std::exchange(folders_, folders)) {
        searchAgain();
    }
}

viewer::TopView Workspace::topView() const {
    const bsp::Box& box = document.extent();
    return view.topView().value_or(
        analysis.topView().value_or(viewer::TopView{box.centre(), glm::vec2(box.max - box.min) + 256.0F, box.max.z}));
}

viewer::Camera Workspace::shownCamera(glm::ivec2 size) const {
    viewer::Camera camera = view.camera();
    camera.horizontalFov = static_cast<float>(preferences.values().fieldOfView);
    return view.isTop() ? topView().camera(size) : camera;
}

OpenOptions Workspace::optionsFor(const std::filesystem::path& path) const {
    OpenOptions options = given;
    for (const QString& folder : preferences.values().extraFolders) {
        options.extraFolders.push_back(toPath(folder));
    }
    if (steamHalfLife_ && !path.empty()) {
        options.extraFolders.push_back(*steamHalfLife_);
    }
    bsp::ModOverrides stored = Preferences::overridesFor(path.empty() ? path : bsp::gameFolderOf(path));
    options.overrides.classes.merge(stored.classes);
    options.overrides.skyTextures.merge(stored.skyTextures);
    return options;
}

void Workspace::chooseOverrides(const bsp::ModOverrides& overrides) {
    given.overrides = {};
    Preferences::setOverridesFor(document.opened()->files.gameFolder(), overrides);
    searchAgain();
}

void Workspace::chooseDeathmatch(std::optional<bool> isDeathmatch) {
    playback.setDeathmatch(isDeathmatch);
    if (document.hasMap()) {
        autosaver.update([&](FileRecord& record) { record.isDeathmatch = isDeathmatch; });
    }
}

void Workspace::chooseSource(const std::filesystem::path& source) {
    document.linkSource(source);
    autosaver.update([&](FileRecord& record) { record.source = source; });
}

void Workspace::openMod(const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> maps = mapsIn(folder);
    mod.open(folder, maps, {optionsFor(maps.front()), Preferences::profileFor(bsp::gameFolderOf(maps.front()))});
}

void Workspace::refreshMod() {
    if (!mod.folder().empty()) {
        try {
            openMod(std::filesystem::path(mod.folder()));
        } catch (const Error&) {
            mod.open({}, {}, {});
        }
    }
}

void Workspace::chooseDismissed(const QStringList& ids) {
    analysis.setDismissed(ids);
    autosaver.update([&](FileRecord& record) { record.dismissed = ids; });
}

std::vector<bsp::SoughtAsset> Workspace::soughtAssets() const {
    if (!sprites_) {
        return {};
    }
    const OpenedMap& opened = *document.opened();
    std::vector<bsp::SoughtAsset> assets = opened.report.assets;
    for (const viewer::WeatherSprite* sprite : sprites_->usedBy(document.profile())) {
        const bool isOwn = sprite->where.empty() && opened.isDemo();
        assets.push_back({bsp::AssetKind::Sprite, sprite->name, isOwn ? std::string(builtInMount) : sprite->where,
                          opened.files.mountNames()});
    }
    return assets;
}

void Workspace::followMap() {
    reloadFailure_ = {};
    view.set(&ViewState::Switches::locksPvs, false);
    profile_ = document.profile();
    loadSprites();
}

void Workspace::followProfile() {
    const weather::Profile before = std::exchange(profile_, document.profile());
    if (before != profile_ && !document.opened()->isDemo()) {
        Preferences::setProfileFor(document.opened()->files.gameFolder(), profile_);
        refreshMod();
    }
    if (before.id != profile_.id || neededSprites() != neededSprites_) {
        loadSprites();
    }
}

std::vector<weather::NeededSprite> Workspace::neededSprites() const {
    return spritesOf(emittersOf(document.rainEntities().effects, document.profile(), document.map()));
}

void Workspace::loadSprites() {
    neededSprites_ = neededSprites();
    // The old sprites must outlive assetsChanged, since a renderer may point into them until then.
    const auto previous =
        std::exchange(sprites_, std::make_shared<const viewer::WeatherSprites>(
                                    viewer::loadWeatherSprites(document.opened()->files, profile_, neededSprites_)));
    emit assetsChanged();
}

} // namespace squall::app
