#include "app/ui/actions/SaveActions.h"

#include "app/files/MapFolders.h"
#include "app/files/WeatherOutput.h"
#include "app/ui/actions/ExportActions.h"
#include "app/ui/widgets/FileDialogs.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/MapPaths.h"

#include <QScopeGuard>

#include <utility>

namespace squall::app {

namespace fs = std::filesystem;

bool SaveActions::save() {
    return context_.attempt([this] {
        const Document& document = context_.document();
        if (context_.opened().isDemo()) {
            return saveDemo();
        }
        if (document.savesAsPcs()) {
            return saveBesidePcs();
        }
        const bool changesEntities = document.rainEntities().respellsNumbers ||
                                     !isSameWeather(document.rainEntities(), document.stored().entities);
        // A source may lack weather that the map already has.
        const bool isDue = document.isModified() ? changesEntities : isSourceBehind();
        if (isDue && !saveAsEntities(weather::RainEntities(document.rainEntities()))) {
            return false;
        }
        if (!document.rainEntities().settings && document.stored().source == weather::Source::Pcs) {
            return setPcsAside();
        }
        return true;
    });
}

bool SaveActions::saveBesidePcs() {
    const Document& document = context_.document();
    if (!document.areEffectsModified()) {
        return savePcs();
    }
    weather::RainEntities inMap = document.stored().entities;
    inMap.effects = document.rainEntities().effects;
    weather::RainEntities rain = document.rainEntities();
    rain.leavesEffects = true;
    return (isSameWeather(rain, document.stored().rainEntities) || savePcs()) && saveAsEntities(inMap);
}

bool SaveActions::saveAsEntities(const weather::RainEntities& rainEntities) {
    const std::string map = fileNameOf(context_.opened().entityFile());
    const fs::path& source = context_.document().source();
    const QString question =
        source.empty() ? Ui::tr("The game reads this weather from entities, so Save writes them into {}. Nothing else "
                                "in it changes, and the old file is kept as a backup.",
                                map)
                       : Ui::tr("The game reads this weather from entities, so Save writes them into {} and into its "
                                "source, {}. Nothing else in them changes, and the old files are kept as backups.",
                                map, displayText(toUtf8(source)));
    const bool hasAgreed = agreedMap_ == context_.opened().path || confirm(question, Ui::tr("Write entities"));
    return hasAgreed && writeIntoMap(rainEntities);
}

bool SaveActions::saveDemo() {
    Document& document = context_.document();
    const bool fitsInPcs = weather::fitsInPcs(document.rainEntities()) && document.rainEntities().effects.empty();
    const fs::path target = chooseFileToSave(&context_.window, Ui::tr("Save the demo's weather"),
                                             context_.suggest(fitsInPcs ? "demo.pcs" : "demo.bsp"),
                                             Ui::tr("Weather, or the map with its weather (*.pcs *.bsp)"));
    if (target.empty()) {
        return false;
    }
    if (extensionOf(target) != ".bsp") {
        return savePcsTo(target) && fitsInPcs;
    }
    context_.report(Ui::tr("Saved {}.", fileNameOf(target)),
                    saveEntities(target, context_.opened(), document.rainEntities(), document.profile()));
    document.markSavedElsewhere();
    return true;
}

bool SaveActions::savePcs() {
    if (context_.opened().isDemo()) {
        return savePcsAs();
    }
    return context_.attempt([this] {
        const StoredPcs now = readPcsOf(context_.opened());
        if (!mayReplacePcs(now)) {
            return false;
        }
        createFolderOf(now.writable);
        return savePcsTo(now.writable);
    });
}

bool SaveActions::savePcsAs() {
    return context_.attempt([this] {
        const fs::path target =
            chooseFileToSave(&context_.window, Ui::tr("Save .pcs"), context_.suggest(context_.opened().name() + ".pcs"),
                             Ui::tr("Weather (*.pcs)"));
        return !target.empty() && savePcsTo(target);
    });
}

bool SaveActions::savePcsTo(const fs::path& target) {
    Document& document = context_.document();
    if (!document.rainEntities().settings) {
        throw Error(Text::tr("There is no weather to save yet. Add some first."));
    }
    Remarks remarks = app::savePcs(target, document.weather(), document.pcs().bytes);
    const bool isWhole = weather::fitsInPcs(document.rainEntities());
    if (context_.opened().isDemo() && isWhole && document.rainEntities().effects.empty()) {
        document.markSavedElsewhere();
    }
    std::error_code ignored;
    const bool isBeside = fs::equivalent(target, bsp::companionPath(context_.opened().path, ".pcs"), ignored);
    if (!context_.opened().isDemo() &&
        (isBeside || fs::equivalent(target, bsp::seekCompanion(context_.opened().path, ".pcs").writable, ignored))) {
        if (const std::optional<Text> reason = whyPcsIsIgnored(target, context_.opened(), document.profile())) {
            remarks.push_back(*reason);
        } else if (!isBeside) {
            remarks.push_back(
                Text::tr("It is in {}, where the game looks first.", displayText(toUtf8(target.parent_path()))));
        }
        document.notePcsSaved();
    }
    if (!isWhole && !document.savesAsPcs()) {
        remarks.push_back(Text::tr("A .pcs holds only the settings and the selected modifier, as constant weather."));
    }
    context_.report(Ui::tr("Saved {}.", fileNameOf(target)), remarks);
    return true;
}

bool SaveActions::writeEntities() {
    return context_.attempt([this] {
        return context_.opened().isDemo() ? saveDemo()
                                          : writeIntoMap(weather::RainEntities(context_.document().rainEntities()));
    });
}

bool SaveActions::removeEntities() {
    return context_.attempt([this] {
        const fs::path& source = context_.document().source();
        const std::string map = fileNameOf(context_.opened().entityFile());
        return confirm(source.empty() ? Ui::tr("Remove all rain entities from {}?", map)
                                      : Ui::tr("Remove all rain entities from {} and {}?", map, fileNameOf(source)),
                       Ui::tr("Remove")) &&
               writeIntoMap(withoutPrecipitation(context_.document().stored().entities, context_.document().profile()));
    });
}

bool SaveActions::writeIntoMap(const weather::RainEntities& rainEntities) {
    if (!mayWriteMap(rainEntities)) {
        return false;
    }
    if (context_.workspace.watcher.hasMapChanged()) {
        reloadMap();
    }
    std::optional<SourceFile> source;
    if (!prepareSource(rainEntities, source)) {
        return false;
    }
    Document& document = context_.document();
    Remarks remarks = saveEntities(context_.opened().path, context_.opened(), rainEntities, document.profile());
    const bool isFirst = std::exchange(agreedMap_, context_.opened().path) != context_.opened().path;
    const std::string map = fileNameOf(context_.opened().entityFile());
    QString done = Ui::tr("Saved {}.", map);
    if (source) {
        try {
            append(remarks, source->save());
            done = Ui::tr("Saved {} and {}.", map, fileNameOf(source->path()));
            document.linkSource(source->path());
        } catch (const Error& error) {
            source.reset();
            remarks.insert(remarks.begin(), error.message());
        }
    }
    if (const std::optional<Text> advice = disconnectAdvice(document.profile()); advice && isFirst) {
        remarks.push_back(*advice);
    }
    if (source || rainEntities.isEmpty() || (rainEntities.leavesEffects && !rainEntities.hasRain())) {
        context_.notices.withdraw(NoticeBar::Topic::Source);
    } else if (isFirst || !document.source().empty()) {
        warnOfNextCompile();
    }
    reloadMap();
    context_.report(done, remarks);
    return true;
}

void SaveActions::warnOfNextCompile() {
    const auto link = [this] {
        if (linkSource()) {
            save();
        }
    };
    std::vector<NoticeBar::Offer> offers{{Ui::tr("Link the source…"), link},
                                         {Ui::tr("Export weather .map…"), [this] { exportWeatherSource(context_); }}};
    if (!context_.document().source().empty()) {
        offers.front() = {Ui::tr("Save again"), [this] { save(); }};
    }
    context_.notices.post(NoticeBar::Topic::Source,
                          Ui::tr("The next compile will drop this weather: it is not in the map's source."), offers);
}

bool SaveActions::prepareSource(const weather::RainEntities& rainEntities, std::optional<SourceFile>& source) const {
    const Document& document = context_.document();
    if (document.source().empty()) {
        return true;
    }
    const QString mapOnly = Ui::tr("Write only the map");
    try {
        source.emplace(document.source());
        source->setWeather(context_.opened(), rainEntities, document.profile());
    } catch (const Error& error) {
        source.reset();
        return confirm(Ui::tr("{}\n\nThe source is left as it is.", error.message()), mapOnly);
    }
    const std::string name = fileNameOf(document.source());
    QString doubt;
    if (source->stamp() != document.sourceStamp()) {
        doubt = Ui::tr(
            "{} has changed on disk since the map was compiled or opened. Writing both changes only its weather.",
            name);
    } else if (source->replacesOtherWeather()) {
        doubt = Ui::tr("{} has other weather than the compiled map, and yours would replace it.", name);
    }
    const int answer = doubt.isEmpty() ? 1 : ask(&context_.window, doubt, {mapOnly, Ui::tr("Write both")});
    if (answer != 1) {
        source.reset();
    }
    return answer >= 0;
}

bool SaveActions::isSourceBehind() const {
    const Document& document = context_.document();
    if (document.source().empty() ||
        (document.stored().source != weather::Source::Entities && document.stored().entities.effects.empty())) {
        return false;
    }
    SourceFile source(document.source());
    source.setWeather(context_.opened(), document.rainEntities(), document.profile());
    return source.isChanged();
}

bool SaveActions::linkSource() {
    return context_.attempt([this] {
        const fs::path path = chooseFileToOpen(&context_.window, Ui::tr("The map's source"),
                                               context_.suggest("map").parent_path(), Ui::tr("Sources (*.map *.MAP)"));
        if (path.empty()) {
            return false;
        }
        const SourceFile source(path);
        context_.workspace.chooseSource(source.path());
        agreedMap_.clear();
        context_.report(Ui::tr("When Save writes entities, it now updates {} too.", fileNameOf(path)),
                        isExported(path) ? Remarks{Text::tr("J.A.C.K. and Hammer overwrite that file at each export. "
                                                            "For them use “Export weather .map…” instead.")}
                                         : Remarks());
        return true;
    });
}

bool SaveActions::setPcsAside() {
    const StoredPcs pcs = readPcsOf(context_.opened());
    if (pcs.path != pcs.writable) {
        throw Error(toUtf8(pcs.path),
                    Text::tr("the game would still take weather from this file, which is in an archive or in "
                             "another game; save weather with a rate of 0 to override it"));
    }
    if (!confirm(
            Ui::tr("The game would still take weather from {}. Turn that file into a backup?", fileNameOf(pcs.path)),
            Ui::tr("Rename to .bak"))) {
        return false;
    }
    const fs::path backup = moveToBackup(pcs.path);
    context_.document().reload(context_.document().opened());
    context_.report(Ui::tr("The old file is kept as {}.", fileNameOf(backup)));
    return true;
}

bool SaveActions::mayReplacePcs(const StoredPcs& now) const {
    if (!now.refusal.empty()) {
        return confirm(Ui::tr("{}\n\nReplace that file? It will be kept as a backup.", now.refusal), Ui::tr("Replace"));
    }
    const bool hasChanged =
        now.stamp.exists && (context_.workspace.watcher.hasPcsChanged() || context_.document().hasConflict());
    return !hasChanged || mayReplaceChanged(now.path);
}

bool SaveActions::mayWriteMap(const weather::RainEntities& rainEntities) const {
    if ((context_.workspace.watcher.hasMapChanged() || context_.document().hasConflict()) &&
        !mayReplaceChanged(context_.opened().entityFile())) {
        return false;
    }
    const Remarks hazards = entityHazards(context_.opened(), rainEntities, context_.document().profile());
    return hazards.empty() || confirm(joined(hazards, "\n\n"), Ui::tr("Write anyway"));
}

bool SaveActions::mayReplaceChanged(const fs::path& file) const {
    return confirm(
        Ui::tr("{} has changed on disk since you began to edit. Replace its weather with yours?", fileNameOf(file)),
        Ui::tr("Replace"));
}

bool SaveActions::confirm(const QString& question, const QString& answer) const {
    return ask(&context_.window, question, {answer}) == 0;
}

void SaveActions::reloadMap() const {
    // A fit that arrived during the wait would be an edit made in the middle of the save.
    context_.workspace.analysis.cancelFit();
    // During a long wait the watcher would take Squall's own write for a recompile, and load the map a second time.
    DiskWatcher& watcher = context_.workspace.watcher;
    watcher.setPaused(true);
    const auto resume = qScopeGuard([&] { watcher.setPaused(false); });
    context_.document().reload(
        openMapAndWait(context_.opened().path, context_.workspace.optionsFor(context_.opened().path)));
}

bool SaveActions::mayLeave() {
    return context_.attempt([this] {
        if (!context_.document().isModified()) {
            return true;
        }
        const int answer = ask(&context_.window,
                               Ui::tr("The weather of {} has unsaved changes.", displayText(context_.opened().name())),
                               {Ui::tr("Save"), Ui::tr("Don’t save")});
        return answer == 1 || (answer == 0 && save());
    });
}

} // namespace squall::app
