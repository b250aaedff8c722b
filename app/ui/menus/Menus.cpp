#include "app/ui/menus/Menus.h"

#include "app/ui/actions/Captions.h"
#include "app/ui/actions/ExportActions.h"
#include "app/ui/actions/LevelChangeMenu.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/HelpDialogs.h"
#include "app/ui/dialogs/Manual.h"
#include "app/ui/dialogs/SettingsDialog.h"
#include "app/ui/menus/MenuBuilder.h"
#include "app/ui/panels/PanelLayout.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/view/MapView.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QUndoStack>

namespace squall::app {
namespace {

void fillExportMenu(const MenuBuilder& menu, const MenuTargets& targets) {
    SaveActions& saving = targets.actions.saving;
    const ActionContext& context = targets.actions.context;
    const auto hasSettings = [&] { return context.document().rainEntities().settings.has_value(); };
    const auto hasEntities = [&] { return !context.document().rainEntities().isEmpty(); };
    menu.add(Ui::tr("Save .pcs"), Ui::tr("Write the settings and the selected modifier into the map's .pcs"), {},
             hasSettings, [&] { saving.savePcs(); });
    menu.add(Ui::tr("Save .pcs as…"), Ui::tr("Write the same into a file of your choice"), QKeySequence("Ctrl+Shift+S"),
             hasSettings, [&] { saving.savePcsAs(); });
    menu.add(Ui::tr("Write entities into map"),
             Ui::tr("Write the rain entities into the compiled map; nothing else in it changes"), {}, hasEntities,
             [&] { saving.writeEntities(); });
    menu.separate();
    menu.add(Ui::tr("Export FGD…"), Ui::tr("Write the entity definitions for your level editor"),
             QKeySequence("Ctrl+E"), menu.hasMap(), [&] { exportFgd(context); });
    menu.add(Ui::tr("Copy as map entities"),
             Ui::tr("Copy the rain entities for pasting into the map's source, so that a recompile keeps them"),
             QKeySequence("Ctrl+Shift+C"), hasEntities, [&] { copyAsMapEntities(context); });
    menu.add(Ui::tr("Export weather .map…"),
             Ui::tr("Write the weather alone, and get the compile step that puts it back, for J.A.C.K. and Hammer"), {},
             hasEntities, [&] { exportWeatherSource(context); });
    menu.add(Ui::tr("Export .ent…"), Ui::tr("Write all of the map's entities, with this weather, for ripent"), {},
             menu.hasMap(), [&] { exportEnt(context); });
    menu.add(Ui::tr("Export sprites"),
             Ui::tr("Write Squall's rain, snow and ring sprites into the mod, which needs them to draw the weather"),
             {}, menu.hasMap(), [&] { exportSprites(context); });
    menu.separate();
    menu.add(Ui::tr("Screenshot"), Ui::tr("Save the view among your pictures"), Qt::Key_F12, menu.hasMap(),
             [&context, &view = targets.view] { saveScreenshot(context, [&view] { return view.capture(); }); });
    menu.add(
        Ui::tr("Coverage picture…"), Ui::tr("Save the whole map's coverage from above, with its legend"), {},
        [&] { return context.workspace.analysis.coverage() != nullptr; }, [&] { exportCoverage(context); });
}

void fillFileMenu(const MenuBuilder& menu, const MenuTargets& targets, ToolActions& tools) {
    OpenActions& opening = targets.actions.opening;
    SaveActions& saving = targets.actions.saving;
    const ActionContext& context = targets.actions.context;
    tools.open = menu.add(Ui::tr("Open…"), Ui::tr("Open a compiled map"), QKeySequence::Open, {},
                          [&] { opening.openByDialog(); });
    menu.add(Ui::tr("Open a mod…"), Ui::tr("List all the maps of a mod"), QKeySequence("Ctrl+Shift+O"), {},
             [&] { opening.openModByDialog(); });
    QMenu* recent = filledOnShow(&menu.menu(), [&](QMenu& list) { opening.addRecentMaps(list); });
    recent->setTitle(Ui::tr("Open recent"));
    menu.keepUp(menu.menu().addMenu(recent), [recent, &context] {
        recent->setEnabled(!context.workspace.preferences.values().recentMaps.isEmpty());
    });
    menu.add(Ui::tr("Open the demo"), Ui::tr("Open the built-in map"), {}, {}, [&] { opening.open({}); });
    menu.add(Ui::tr("Reload"), Ui::tr("Read the map and its files again, keeping the camera and your edits"),
             Qt::Key_F5, menu.hasMap(), [&] { context.workspace.reload(); });
    menu.add(Ui::tr("Import .pcs…"), Ui::tr("Take the weather from any .pcs file"), {}, menu.hasMap(),
             [&] { opening.importPcsByDialog(); });
    menu.separate();
    tools.save =
        menu.add(Ui::tr("Save"),
                 Ui::tr("Store the weather where the game will read it: a .pcs if that can hold it, else entities"),
                 QKeySequence::Save, menu.hasMap(), [&] { saving.save(); });
    menu.add(
        Ui::tr("Link the source…"),
        Ui::tr("Choose the .map that Save updates too, so that a recompile keeps the weather"), {},
        [&] { return context.document().hasMap() && !context.opened().isDemo(); }, [&] { saving.linkSource(); });
    menu.add(
        Ui::tr("Unlink the source"), Ui::tr("Let Save write only the compiled map"), {},
        [&] { return !context.document().source().empty(); }, [&] { context.workspace.chooseSource({}); });
    const MenuBuilder exports = menu.submenu(Ui::tr("Export"));
    fillExportMenu(exports, targets);
    tools.exports = &exports.menu();
    menu.add(
        Ui::tr("Remove entities from map"), Ui::tr("Take all rain entities out of the compiled map"), {},
        [&] {
            return context.document().hasMap() && !context.opened().isDemo() &&
                   !context.document().stored().entities.isEmpty();
        },
        [&] { saving.removeEntities(); });
    menu.separate();
    menu.add(Ui::tr("Quit"), Ui::tr("Close Squall"), QKeySequence("Ctrl+Q"), {}, [&] { context.window.close(); });
}

void fillEditMenu(const MenuBuilder& menu, const MenuTargets& targets, ToolActions& tools) {
    const ActionContext& context = targets.actions.context;
    tools.undo = context.document().undoStack()->createUndoAction(&menu.menu());
    tools.undo->setShortcuts(QKeySequence::Undo);
    tools.undo->setIconText(Ui::tr("Undo"));
    tools.redo = context.document().undoStack()->createRedoAction(&menu.menu());
    tools.redo->setShortcuts({QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")});
    tools.redo->setIconText(Ui::tr("Redo"));
    menu.adopt(tools.undo);
    menu.adopt(tools.redo);
    menu.separate();
    menu.add(Ui::tr("Find an entity"), Ui::tr("List only the entities that have this text in a key or a value"),
             QKeySequence::Find, menu.hasMap(), [&context, &entities = targets.layout.entities()] {
                 context.showPanel("entities");
                 entities.activateWindow();
                 entities.widget()->setFocus(Qt::ShortcutFocusReason);
             });
    menu.separate();
    menu.add(Ui::tr("Settings…"), Ui::tr("Camera, mouse, language, colours and search folders"), {}, {},
             [&] { editSettings(&context.window, context.workspace); });
}

QAction* addPlay(const MenuBuilder& menu, WindowActions& actions) {
    QAction* play = menu.add({}, {}, Qt::Key_F9, menu.hasMap(), [&actions] { actions.playing.playOrStop(); });
    menu.keepUp(play, [play, &playback = actions.context.workspace.playback] {
        const bool isPlaying = playback.isPlaying();
        if (const QString text = isPlaying ? Ui::tr("Stop") : Ui::tr("Play"); text != play->text()) {
            play->setText(text);
            play->setIconText(text);
            play->setIcon(isPlaying ? symbol("stop", &Colours::accent) : symbol("play"));
            play->setToolTip(plainToolTip(
                isPlaying ? Ui::tr("Put the map back as it starts, with the selected modifier at full strength")
                          : Ui::tr("Run the map from its start, with its triggers, doors and lights")));
        }
    });
    return play;
}

void fillWeatherMenu(const MenuBuilder& menu, WindowActions& actions, ToolActions& tools) {
    EditActions& editing = actions.editing;
    Workspace& workspace = actions.context.workspace;
    Playback& playback = workspace.playback;
    const Document& document = workspace.document;
    const auto hasBuzerCode = [&] { return document.hasMap() && document.profile().hasBuzerCode(); };
    const auto hasModifier = [&] { return document.selected().has_value(); };
    menu.add(
        Ui::tr("Add weather"), Ui::tr("Add a shower at a height where it really rains"), {},
        [&] { return document.hasMap() && !document.hasPrecipitation(); }, [&] { editing.fit(); });
    menu.add(
        Ui::tr("Add fog"), Ui::tr("Add fog of the kind that this mod draws"), {},
        [&] {
            const weather::EffectClass* fog = document.shownClass(weather::EffectKind::Fog);
            return document.hasMap() && (fog == nullptr || fog->isSwitched());
        },
        [&] { actions.effects.addFog(); });
    menu.add(Ui::tr("Fit to map"), fitHelp(), QKeySequence("Ctrl+I"), hasBuzerCode, [&] { editing.fit(); });
    menu.add(
        Ui::tr("Delete all weather"), Ui::tr("Delete all rain, snow and fog"), {},
        [&] { return !document.rainEntities().isEmpty(); }, [&] { editing.clearWeather(); });
    menu.separate();
    menu.add(Ui::tr("Add modifier"), Ui::tr("Add a named modifier, for weather that a trigger brings on"),
             QKeySequence("Ctrl+N"), hasBuzerCode, [&] { editing.addModifier(); });
    menu.add(Ui::tr("Duplicate modifier"), Ui::tr("Add a copy of this modifier"), QKeySequence("Ctrl+D"), hasModifier,
             [&] { editing.duplicateModifier(); });
    menu.add(Ui::tr("Delete modifier"), Ui::tr("Delete this modifier"), {}, hasModifier,
             [&] { editing.deleteModifier(); });
    menu.separate();
    menu.add(Ui::tr("Edit the story"), Ui::tr("Say when the weather changes, and what sets that off"), {},
             menu.hasMap(), [&] { actions.context.showPanel(storyPanelId); });
    menu.add(
        Ui::tr("Delete the story"), Ui::tr("Take out Squall's wiring, and put back the keys that it changed"), {},
        [&] { return !document.rainEntities().story.isEmpty(); }, [&] { editing.clearStory(); });
    menu.separate();
    tools.play = addPlay(menu, actions);
    menu.add(
        Ui::tr("Trigger"), triggerHelp(), QKeySequence("Ctrl+T"),
        [&] { return document.selected() && !document.selectedModifier()->isConstant(); }, [&] { editing.trigger(); });
    menu.addCheck(
        Ui::tr("Pause"), Ui::tr("Freeze the weather and the map's animation"), QKeySequence("Ctrl+Space"),
        [&] { return playback.isPaused(); }, [&](bool isOn) { playback.setPaused(isOn); });
    menu.menu().addMenu(levelChangeMenu(actions, &menu.menu()));
    menu.separate();
    menu.add(Ui::tr("Classes and sky…"),
             Ui::tr("Say which of the mod's brush classes stop the rain, and which textures are sky"), {},
             menu.hasMap(), [&] { editing.setClasses(); });

    const MenuBuilder modes = menu.submenu(Ui::tr("Game mode"));
    const auto addMode = [&](const QString& text, const QString& help, std::optional<bool> isDeathmatch) {
        modes.addChoice(
            text, help, [&playback, isDeathmatch] { return playback.isDeathmatch() == isDeathmatch; },
            [&workspace, isDeathmatch] { workspace.chooseDeathmatch(isDeathmatch); });
    };
    addMode(Ui::tr("Guess"), Ui::tr("Let the map's spawn points tell whether it is for deathmatch"), std::nullopt);
    addMode(Ui::tr("Single player"), Ui::tr("Follow the game's rules for single player"), false);
    addMode(Ui::tr("Deathmatch"),
            Ui::tr("Follow the game's rules for deathmatch, where only a constant modifier works"), true);
}

void fillHelpMenu(const MenuBuilder& menu, QWidget* window, const MapView& view) {
    menu.add(Ui::tr("Manual"), Ui::tr("Read the manual, which needs no network"), QKeySequence("Shift+F1"), {},
             [window] { showManual(window); });
    menu.add(Ui::tr("Keys"), Ui::tr("List the keys and what the mouse does"), Qt::Key_F1, {},
             [window] { showKeys(window); });
    menu.separate();
    menu.add(Ui::tr("About Squall"), Ui::tr("The version, and whose rain code this is"), {}, {},
             [window, &view] { showAbout(window, view.driverName()); });
}

} // namespace

ToolActions addMenus(QMainWindow& window, const MenuTargets& targets) {
    const auto menu = [&](const QString& title) {
        return MenuBuilder(*window.menuBar()->addMenu(title), window, targets.actions.context.workspace);
    };
    ToolActions tools;
    fillFileMenu(menu(Ui::tr("&File")), targets, tools);
    fillEditMenu(menu(Ui::tr("&Edit")), targets, tools);
    fillViewMenu(menu(Ui::tr("&View")), targets, tools);
    fillWeatherMenu(menu(Ui::tr("&Weather")), targets.actions, tools);
    fillHelpMenu(menu(Ui::tr("&Help")), &window, targets.view);
    return tools;
}

} // namespace squall::app
