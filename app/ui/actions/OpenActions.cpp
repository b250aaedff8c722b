#include "app/ui/actions/OpenActions.h"

#include "app/files/MapFolders.h"
#include "app/files/SourceFile.h"
#include "app/files/WeatherOutput.h"
#include "app/ui/actions/SaveActions.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/Visibility.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Paths.h"
#include "bsp/base/Text.h"
#include "bsp/game/GameRules.h"
#include "bsp/vfs/MapPaths.h"
#include "viewer/navigation/Viewpoints.h"

#include <QMenu>
#include <QTimer>
#include <QUndoStack>

#include <algorithm>

namespace squall::app {

namespace fs = std::filesystem;
using Topic = NoticeBar::Topic;

OpenActions::OpenActions(const ActionContext& context, SaveActions& saving) : context_(context), saving_(saving) {
    connect(&context.workspace, &Workspace::reloaded, this, &OpenActions::tellOfFiles);

    // A save may have cured what was wrong with the .pcs.
    connect(&context.document(), &Document::pcsSaved, this, &OpenActions::tellOfReading);
    connect(&context.document(), &Document::changed, this, [this] {
        if (!context_.document().hasConflict()) {
            context_.notices.withdraw(Topic::Conflict);
        }
    });
    connect(context.document().undoStack(), &QUndoStack::indexChanged, this,
            [this] { context_.notices.withdraw(Topic::Result); });

    connect(&context.workspace.autosaver, &Autosaver::failed, this, [this](const Text& reason) {
        context_.notices.post(Topic::Machine, Ui::tr("Unsaved edits would not survive a crash. {}", reason));
    });
}

void OpenActions::open(const fs::path& path, const std::function<void()>& then) {
    if (!isFolder(path) && extensionOf(path) != ".map") {
        openFirstOf({path}, then);
        return;
    }
    // At the start the window is not there yet for a dialog to stand on.
    QTimer::singleShot(0, this, [this, path = plainPath(path), then] {
        std::vector<fs::path> maps;
        context_.attempt([&] {
            maps = isFolder(path) ? openMod(path) : offerCompiled(path);
            return true;
        });
        if (maps.empty() && !context_.document().hasMap()) {
            open({});
        } else if (!maps.empty()) {
            openFirstOf(maps, [this, path, then] {
                if (!isFolder(path) && !isExported(path)) {
                    context_.workspace.chooseSource(path);
                }
                if (then) {
                    then();
                }
            });
        }
    });
}

std::vector<fs::path> OpenActions::openMod(const fs::path& folder) const {
    context_.workspace.openMod(folder);
    context_.showPanel("maps");
    const bool hasOwnMap = context_.document().hasMap() && !context_.opened().isDemo();
    std::vector<fs::path> maps;
    if (!hasOwnMap) {
        std::ranges::transform(context_.workspace.mod.maps(), std::back_inserter(maps), &MapSummary::path);
    }
    return maps;
}

std::vector<fs::path> OpenActions::offerCompiled(const fs::path& source) const {
    // A file that is no source is refused before anything is offered.
    const SourceFile checked(source);
    const std::string name = fileNameOf(checked.path());
    fs::path map = findCompiled(source);
    QStringList answers{Ui::tr("Choose the map…")};
    if (!map.empty()) {
        answers.prepend(plainMenuText(Ui::tr("Open {}", fileNameOf(map))));
    }
    const int answer =
        ask(&context_.window,
            map.empty() ? Ui::tr("{} is a source. Squall shows compiled maps, and found none of that name.", name)
                        : Ui::tr("{} is a source. Open its compiled map, {}?", name, displayText(toUtf8(map))),
            answers);
    if (answer == answers.size() - 1) {
        map = chooseFileToOpen(&context_.window, Ui::tr("Open map"), source.parent_path(),
                               Ui::tr("Compiled maps (*.bsp *.BSP)"));
    }
    return answer < 0 || map.empty() ? std::vector<fs::path>() : std::vector{map};
}

void OpenActions::openModByDialog() {
    const fs::path start = context_.document().hasMap() ? context_.opened().files.gameFolder() : fs::path();
    if (const fs::path folder = chooseFolder(&context_.window, Ui::tr("The mod's folder, which holds “maps”"), start);
        !folder.empty()) {
        open(folder);
    }
}

void OpenActions::openFirstOf(const std::vector<fs::path>& paths, const std::function<void()>& then) {
    const fs::path& path = paths.front();
    const auto done = [this, paths, then, isDemo = path.empty()](const MapLoader::Result& result) {
        const std::shared_ptr<const OpenedMap>& opened = result.opened;
        if (!opened && paths.size() > 1) {
            openFirstOf({paths.begin() + 1, paths.end()}, then);
            return;
        }
        if (!opened) {
            if (!context_.document().hasMap() && !isDemo) {
                open({});
            }
            showError(&context_.window, toQString(result.refusal));
            return;
        }
        // The user is asked about unsaved edits only after the load, since a refused map replaces nothing.
        const std::vector<FileStamp> before = mapStamps(opened->path);
        if (!saving_.mayLeave()) {
            return;
        }
        if (mapStamps(opened->path) != before) {
            open(opened->path, then);
            return;
        }
        arrive(opened);
        if (then) {
            then();
        }
    };

    context_.workspace.load(path.empty() ? path : absolutePath(path), this, done);
}

void OpenActions::openByDialog() {
    const QStringList& recent = context_.workspace.preferences.values().recentMaps;
    const fs::path folder = (recent.isEmpty() ? context_.suggest("map") : toPath(recent.front())).parent_path();
    if (const fs::path path =
            chooseFileToOpen(&context_.window, Ui::tr("Open map"), folder, Ui::tr("Maps (*.bsp *.BSP *.map *.MAP)"));
        !path.empty()) {
        open(path);
    }
}

void OpenActions::addRecentMaps(QMenu& menu) {
    for (const QString& path : context_.workspace.preferences.values().recentMaps) {
        const fs::path file = toPath(path);
        menu.addAction(plainMenuText(toQString(fileNameOf(file))) + '\t' + shown(toUtf8(file.parent_path())), this,
                       [this, file] { open(file); });
    }
}

void OpenActions::welcome() {
    const QStringList& recent = context_.workspace.preferences.values().recentMaps;
    std::vector<NoticeBar::Offer> offers;
    if (!recent.isEmpty()) {
        const fs::path last = toPath(recent.front());
        offers.push_back({Ui::tr("Open {}", fileNameOf(last)), [this, last] { open(last); }});
    }
    if (recent.size() > 1) {
        offers.push_back({Ui::tr("Recent maps"), [] {}, [this](QMenu& menu) { addRecentMaps(menu); }});
    }
    offers.push_back({Ui::tr("Open a map…"), [this] { openByDialog(); }});
    context_.notices.post(Topic::Welcome,
                          recent.isEmpty() ? Ui::tr("This is the demo. Try the presets, or press Play and walk "
                                                    "forward. Then open a compiled map of your own.")
                                           : Ui::tr("This is the demo. Go back to your last map, or open another."),
                          offers);
}

void OpenActions::arrive(std::shared_ptr<const OpenedMap> opened) {
    for (const Topic topic : {Topic::Welcome, Topic::HalfLife, Topic::Recovery, Topic::Reading, Topic::Result,
                              Topic::Source, Topic::Play}) {
        context_.notices.withdraw(topic);
    }
    context_.workspace.show(std::move(opened));
    if (!context_.opened().isDemo()) {
        context_.workspace.preferences.addRecentMap(pathText(context_.opened().path));
    }
    tellOfFiles();
    askForHalfLife();
}

void OpenActions::askForHalfLife() const {
    constexpr int many = 5;
    Workspace& workspace = context_.workspace;
    const auto missing = std::ranges::count_if(context_.opened().report.assets, [](const bsp::SoughtAsset& asset) {
        // Maps name many WADs that they do not need.
        return asset.isMissing() && asset.kind != bsp::AssetKind::Wad;
    });
    if (missing < many || !bsp::rulesOf(context_.document().map()).hasRainMods || workspace.hasSteamHalfLife() ||
        workspace.preferences.values().wasAskedForHalfLife) {
        return;
    }
    workspace.preferences.change([](Preferences::Values& values) { values.wasAskedForHalfLife = true; });
    const auto choose = [this] {
        if (const fs::path folder = chooseFolder(&context_.window, Ui::tr("Half-Life's folder, which holds “valve”"));
            !folder.empty()) {
            context_.workspace.preferences.addExtraFolder(pathText(folder));
        }
    };
    context_.notices.post(Topic::HalfLife,
                          Ui::tr("Many of this map's textures and files were not found. Where is Half-Life installed?"),
                          {{Ui::tr("Choose the folder…"), choose},
                           {Ui::tr("Show the missing files"), [this] { context_.showPanel("files"); }}});
}

void OpenActions::tellOfFiles() const {
    if (const Text& failure = context_.workspace.reloadFailure(); !failure.empty()) {
        context_.notices.post(Topic::Reading, Ui::tr("The map could not be reloaded. {}", failure));
        return;
    }
    tellOfReading();
    if (context_.document().hasConflict()) {
        context_.notices.post(Topic::Conflict, Ui::tr("The weather on disk has changed. Your unsaved edits are kept."),
                              {{Ui::tr("Take the one on disk"), [this] {
                                    context_.document().replaceRainEntities(Text::tr("Reload"),
                                                                            context_.document().stored().rainEntities);
                                }}});
    }
    offerLostWeather();
}

void OpenActions::tellOfReading() const {
    std::vector<Text> remarks = context_.document().pcs().remarks();
    append(remarks, context_.opened().damage());
    if (remarks.empty()) {
        context_.notices.withdraw(Topic::Reading);
    } else {
        context_.notices.post(Topic::Reading, joined(remarks, "\n"));
    }
}

void OpenActions::offerLostWeather() const {
    Document& document = context_.document();
    if (document.isModified()) {
        return;
    }
    const FileRecord record = readRecord(context_.opened().path);
    const auto offer = [&](const QString& text, const weather::RainEntities& rainEntities,
                           const std::function<void()>& forget) {
        const auto restore = [&document, rainEntities] {
            document.replaceRainEntities(Text::tr("Restore"), rainEntities);
        };
        context_.notices.withdraw(Topic::NoWeather);
        context_.notices.post(Topic::Recovery, text, {{Ui::tr("Restore"), restore}, {Ui::tr("Discard"), forget}});
    };
    for (const UnsavedEdits& edits : record.unsaved) {
        if (!isWindowOpen(edits.window) && !isSameWeather(edits.rainEntities, document.rainEntities())) {
            offer(Ui::tr("Squall closed before your last edits to this map were saved."), edits.rainEntities,
                  [this, lost = edits.rainEntities] {
                      context_.workspace.autosaver.forgetUnsaved(lost);
                      offerLostWeather();
                  });
            return;
        }
    }
    if (std::ranges::any_of(record.unsaved, [this](const UnsavedEdits& edits) {
            return context_.workspace.autosaver.isInOtherWindow(edits);
        })) {
        context_.notices.post(Topic::Recovery, Ui::tr("Another Squall window has unsaved edits to this map."));
    }
    if (record.saved && !record.saved->isEmpty() && !isSameWeather(*record.saved, document.stored().entities)) {
        offer(Ui::tr("The weather that you saved into this map is gone: a recompile drops it. Squall has kept a copy."),
              *record.saved,
              [path = context_.opened().path] { updateRecord(path, [](FileRecord& kept) { kept.saved.reset(); }); });
    }
}

void OpenActions::importPcs(const fs::path& path) {
    const StoredPcs pcs = readPcsFile(path);
    if (!pcs.reading) {
        showError(&context_.window, toQString(pcs.refusal));
        return;
    }
    context_.document().setWeather(Text::tr("Import .pcs"), pcs.reading->weather);
    context_.report(Ui::tr("Imported {}.", fileNameOf(path)), pcs.remarks());
}

void OpenActions::importPcsByDialog() {
    if (const fs::path path = chooseFileToOpen(&context_.window, Ui::tr("Import .pcs"),
                                               context_.suggest("map").parent_path(), Ui::tr("Weather (*.pcs)"));
        !path.empty()) {
        importPcs(path);
    }
}

void OpenActions::follow(const bsp::LevelChange& change) {
    Workspace& workspace = context_.workspace;
    const fs::path named =
        context_.opened().path.parent_path() / pathFromUtf8(displayText(change.map) + ".bsp").relative_path();
    const std::optional<glm::vec3> here = bsp::findLandmark(context_.document().map(), change.landmark);
    open(bsp::enclosingArchive(named) ? named : bsp::companionPath(named, ".bsp"),
         [&workspace, here, landmark = change.landmark, rain = workspace.playback.carriedRain(),
          plays = workspace.playback.isPlaying(), left = workspace.view.camera()] {
             const bsp::Map& map = workspace.document.map();
             const std::optional<glm::vec3> there = bsp::findLandmark(map, landmark);
             viewer::Camera camera = left;
             if (here && there) {
                 camera.eye += *there - *here;
             }
             const bool canStay = here && there && bsp::contentsAt(map, camera.eye) == bsp::Contents::Empty;
             workspace.view.jumpTo(canStay ? camera : viewer::startCamera(map));
             workspace.playback.arriveWith(rain, plays);
         });
}

} // namespace squall::app
