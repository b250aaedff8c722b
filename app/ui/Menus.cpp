#include "app/ui/Menus.h"

#include "app/ui/actions/Captions.h"
#include "app/ui/actions/ExportActions.h"
#include "app/ui/actions/LevelChangeMenu.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/HelpDialogs.h"
#include "app/ui/dialogs/SettingsDialog.h"
#include "app/ui/view/MapView.h"
#include "app/ui/widgets/PlainText.h"
#include "viewer/navigation/Viewpoints.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QUndoStack>

namespace squall::app {
namespace {

using Condition = std::function<bool()>;
using Switches = ViewState::Switches;

class MenuMaker {
public:
    MenuMaker(QMainWindow& window, QToolBar& tools, WindowActions& actions, MapView& view)
        : window_(window), tools_(tools), actions_(actions), context_(actions.context), workspace_(context_.workspace),
          document_(workspace_.document), view_(view) {}

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addWeatherMenu();
    void addHelpMenu();

private:
    void begin(const QString& title) {
        menu_ = window_.menuBar()->addMenu(title);
        menu_->setToolTipsVisible(true);
    }

    /// Calls `refresh` now and whenever the workspace changes.
    void keepUp(QAction* action, const std::function<void()>& refresh) const {
        QObject::connect(&workspace_.playback, &Playback::changed, action, refresh);
        QObject::connect(&workspace_.view, &ViewState::switched, action, refresh);
        QObject::connect(&workspace_.preferences, &Preferences::changed, action, refresh);
        refresh();
    }

    QAction* add(const QString& text, const QString& help, const QKeySequence& keys, const Condition& isPossible,
                 const std::function<void()>& act) const {
        QAction* action = menu_->addAction(text);
        action->setToolTip(plainToolTip(help));
        action->setShortcut(keys);
        // Floating docks are separate windows, and the shortcut must work in them too.
        action->setShortcutContext(Qt::ApplicationShortcut);
        QObject::connect(action, &QAction::triggered, &window_, act);
        if (isPossible) {
            keepUp(action, [action, isPossible] { action->setEnabled(isPossible()); });
        }
        return action;
    }

    QAction* addCheck(const QString& text, const QString& help, const QKeySequence& keys, const Condition& isOn,
                      const std::function<void(bool)>& set) const {
        QAction* action = add(text, help, keys, {}, [isOn, set] { set(!isOn()); });
        action->setCheckable(true);
        keepUp(action, [action, isOn] { action->setChecked(isOn()); });
        return action;
    }

    QAction* addSwitch(const QString& text, const QString& help, const QKeySequence& keys,
                       bool Switches::* which) const {
        ViewState& view = workspace_.view;
        return addCheck(
            text, help, keys, [&view, which] { return view.switches().*which; },
            [&view, which](bool isOn) { view.set(which, isOn); });
    }

    void addShading(const QString& text, const QString& help, viewer::Shading shading) const {
        ViewState& view = workspace_.view;
        addCheck(
            text, help, {}, [&view, shading] { return view.switches().shading == shading; },
            [&view, shading](bool isOn) {
                view.change([&](Switches& switches) { switches.shading = isOn ? shading : viewer::Shading::Game; });
            });
    }

    void addGameMode(const QString& text, const QString& help, std::optional<bool> isDeathmatch) const {
        Workspace& workspace = workspace_;
        addCheck(
            text, help, {}, [&workspace, isDeathmatch] { return workspace.playback.isDeathmatch() == isDeathmatch; },
            [&workspace, isDeathmatch](bool isOn) { workspace.chooseDeathmatch(isOn ? isDeathmatch : std::nullopt); });
    }

    void addRecentMenu() const;

    QMainWindow& window_;
    QToolBar& tools_;
    WindowActions& actions_;
    const ActionContext& context_;
    Workspace& workspace_;
    Document& document_;
    MapView& view_;
    QMenu* menu_ = nullptr;
    const Condition hasMap_ = [&document = document_] { return document.hasMap(); };
    const Condition hasSettings_ = [&document = document_] { return document.rainEntities().settings.has_value(); };
    const Condition hasEntities_ = [&document = document_] { return !document.rainEntities().isEmpty(); };
    const Condition hasModifier_ = [&document = document_] { return document.selected().has_value(); };
};

void MenuMaker::addRecentMenu() const {
    QMenu* recent = menu_->addMenu(Ui::tr("Open recent"));
    keepUp(recent->menuAction(), [recent, &workspace = workspace_] {
        recent->setEnabled(!workspace.preferences.values().recentMaps.isEmpty());
    });
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &actions = actions_] {
        recent->clear();
        for (const QString& path : actions.context.workspace.preferences.values().recentMaps) {
            recent->addAction(plainMenuText(shown(path.toStdString())), recent,
                              [&actions, path] { actions.opening.open(toPath(path)); });
        }
    });
}

void MenuMaker::addFileMenu() {
    OpenActions& opening = actions_.opening;
    SaveActions& saving = actions_.saving;
    const ActionContext& context = context_;
    begin(Ui::tr("&File"));
    tools_.addAction(
        add(Ui::tr("Open…"), Ui::tr("Open a compiled map"), QKeySequence::Open, {}, [&] { opening.openByDialog(); }));
    addRecentMenu();
    add(Ui::tr("Open the demo"), Ui::tr("Open the built-in map"), {}, {}, [&] { opening.open({}); });
    add(Ui::tr("Reload"), Ui::tr("Read the map and its files again, keeping the camera and your edits"), Qt::Key_F5,
        hasMap_, [&] { context.workspace.reload(); });
    add(Ui::tr("Import .pcs…"), Ui::tr("Take the weather from any .pcs file"), {}, hasMap_,
        [&] { opening.importPcsByDialog(); });
    menu_->addSeparator();
    tools_.addAction(
        add(Ui::tr("Save"),
            Ui::tr("Store the weather where the game will read it: a .pcs if that can hold it, else entities"),
            QKeySequence::Save, hasMap_, [&] { saving.save(); }));
    add(Ui::tr("Save .pcs"), Ui::tr("Write the settings and the selected modifier into the map's .pcs"), {},
        hasSettings_, [&] { saving.savePcs(); });
    add(Ui::tr("Save .pcs as…"), Ui::tr("Write the same into a file of your choice"), QKeySequence("Ctrl+Shift+S"),
        hasSettings_, [&] { saving.savePcsAs(); });
    add(Ui::tr("Write entities into map"),
        Ui::tr("Write the rain entities into the compiled map; nothing else in it changes"), {}, hasEntities_,
        [&] { saving.writeEntities(); });
    add(
        Ui::tr("Remove entities from map"), Ui::tr("Take all rain entities out of the compiled map"), {},
        [&] {
            return context.document().hasMap() && !context.opened().isDemo() &&
                   !context.document().stored().entities.isEmpty();
        },
        [&] { saving.removeEntities(); });
    menu_->addSeparator();
    tools_.addAction(add(Ui::tr("Export FGD…"), Ui::tr("Write the entity definitions for your level editor"),
                         QKeySequence("Ctrl+E"), hasMap_, [&] { exportFgd(context); }));
    add(Ui::tr("Export .ent…"), Ui::tr("Write all of the map's entities, with this weather, for ripent"), {}, hasMap_,
        [&] { exportEnt(context); });
    add(Ui::tr("Export sprites"),
        Ui::tr("Write Squall's rain, snow and ring sprites into the mod, which needs them to draw the weather"), {},
        hasMap_, [&] { exportSprites(context); });
    add(Ui::tr("Screenshot"), Ui::tr("Save the view among your pictures"), Qt::Key_F12, hasMap_,
        [&context, &view = view_] { saveScreenshot(context, [&view] { return view.capture(); }); });
    menu_->addSeparator();
    add(Ui::tr("Quit"), Ui::tr("Close Squall"), QKeySequence("Ctrl+Q"), {}, [&] { context.window.close(); });
    tools_.addSeparator();
}

void MenuMaker::addEditMenu() {
    const ActionContext& context = context_;
    begin(Ui::tr("&Edit"));
    QAction* undo = document_.undoStack()->createUndoAction(menu_);
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIconText(Ui::tr("Undo"));
    QAction* redo = document_.undoStack()->createRedoAction(menu_);
    redo->setShortcuts({QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")});
    redo->setIconText(Ui::tr("Redo"));
    for (QAction* action : {undo, redo}) {
        action->setShortcutContext(Qt::ApplicationShortcut);
        menu_->addAction(action);
    }
    menu_->addSeparator();
    add(Ui::tr("Copy as map entities"),
        Ui::tr("Copy the rain entities for pasting into the map's source, so that a recompile keeps them"),
        QKeySequence("Ctrl+Shift+C"), hasEntities_, [&] { copyAsMapEntities(context); });
    menu_->addSeparator();
    add(Ui::tr("Settings…"), Ui::tr("Field of view, speed, brightness, language, colours and search folders"), {}, {},
        [&] { editSettings(&context.window, context.workspace); });
}

void MenuMaker::addViewMenu() {
    const ActionContext& context = context_;
    Workspace& workspace = workspace_;
    begin(Ui::tr("&View"));
    tools_.addAction(addSwitch(Ui::tr("Highlight drips"), Ui::tr("Draw the weather boldly: the game's own is faint"),
                               QKeySequence("Ctrl+H"), &Switches::highlightsDrips));
    tools_.addAction(addSwitch(Ui::tr("Spawn plane"),
                               Ui::tr("Show the square in which drips are born. Drag it to change the height."),
                               QKeySequence("Ctrl+P"), &Switches::showsSpawnPlane));
    addSwitch(Ui::tr("Coverage"), Ui::tr("Colour each floor by the weather that a player gets there"),
              QKeySequence("Ctrl+K"), &Switches::showsCoverage);
    addSwitch(Ui::tr("Entity boxes"), Ui::tr("Show point entities and models as coloured boxes"),
              QKeySequence("Ctrl+B"), &Switches::showsEntities);
    addSwitch(Ui::tr("Triggers"), Ui::tr("Show the brush entities that the game does not draw"), {},
              &Switches::showsTriggers);
    menu_->addSeparator();
    // G and F are not shortcuts: the view handles them itself, by their position on the keyboard.
    addSwitch(Ui::tr("Walk") + "\tG", Ui::tr("Move as a player does, with gravity and walls"), {}, &Switches::walks);
    addSwitch(Ui::tr("Flashlight") + "\tF", Ui::tr("Light up what you look at"), {}, &Switches::hasFlashlight);
    add(
        Ui::tr("Go to selection"), Ui::tr("Take the camera to the selected entity"), QKeySequence("Ctrl+U"),
        [&] { return workspace.view.switches().selectedEntity.has_value(); }, [&] { context.goToSelection(); });
    add(Ui::tr("Go to the player start"), Ui::tr("Take the camera to where the map begins"), QKeySequence("Ctrl+Home"),
        hasMap_, [&] { workspace.view.jumpTo(viewer::startCamera(workspace.document.map())); });
    menu_->addSeparator();
    addSwitch(Ui::tr("Use the PVS"), Ui::tr("Draw only what the map's visibility data allows, as the game does"), {},
              &Switches::usesPvs);
    addSwitch(Ui::tr("Lock the PVS"), Ui::tr("Keep drawing what is visible from here, and fly out to look at it"),
              QKeySequence("Ctrl+L"), &Switches::locksPvs);
    addSwitch(Ui::tr("Wireframe"), Ui::tr("Outline every face that is drawn"), {}, &Switches::showsWireframe);
    addShading(Ui::tr("Lightmap only"), Ui::tr("Show the light without the textures"), viewer::Shading::LightmapOnly);
    addShading(Ui::tr("Full bright"), Ui::tr("Show the textures without the light"), viewer::Shading::FullBright);
    addCheck(
        Ui::tr("Software renderer"),
        Ui::tr("Draw as the games' software mode does. Without a graphics card it is faster than OpenGL."), {},
        [&view = view_] { return view.isSoftware(); },
        [&](bool isOn) {
            workspace.forcedSoftware.reset();
            workspace.preferences.change([&](Preferences::Values& values) { values.prefersSoftware = isOn; });
        });
    menu_->addSeparator();
    QMenu* panels = menu_->addMenu(Ui::tr("Panels"));
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        panels->addAction(dock->toggleViewAction());
    }
}

void MenuMaker::addWeatherMenu() {
    EditActions& editing = actions_.editing;
    Playback& playback = workspace_.playback;
    const Document& document = document_;
    begin(Ui::tr("&Weather"));
    add(
        Ui::tr("Add weather"), Ui::tr("Add a shower at a height where it really rains"), {},
        [&] { return document.hasMap() && !document.rainEntities().settings; }, [&] { editing.fit(); });
    add(Ui::tr("Fit"),
        Ui::tr("Find the height that wets the most ground outdoors, then a distance and a rate within the limits"),
        QKeySequence("Ctrl+F"), hasMap_, [&] { editing.fit(); });
    add(Ui::tr("Delete all weather"), Ui::tr("Delete the settings and every modifier"), {}, hasEntities_,
        [&] { editing.clearWeather(); });
    menu_->addSeparator();
    add(Ui::tr("Add modifier"), Ui::tr("Add a named modifier, for weather that a trigger brings on"),
        QKeySequence("Ctrl+N"), hasMap_, [&] { editing.addModifier(); });
    add(Ui::tr("Duplicate modifier"), Ui::tr("Add a copy of this modifier"), QKeySequence("Ctrl+D"), hasModifier_,
        [&] { editing.duplicateModifier(); });
    add(Ui::tr("Delete modifier"), Ui::tr("Delete this modifier"), {}, hasModifier_, [&] { editing.deleteModifier(); });
    menu_->addSeparator();
    add(Ui::tr("Trigger"), triggerHelp(), QKeySequence("Ctrl+T"), hasModifier_, [&] { editing.trigger(); });
    addCheck(
        Ui::tr("Pause"), Ui::tr("Freeze the weather and the map's animation"), QKeySequence("Ctrl+Space"),
        [&] { return playback.isPaused(); }, [&](bool isOn) { playback.setPaused(isOn); });
    menu_->addMenu(levelChangeMenu(actions_, menu_));

    menu_->addSeparator();
    add(Ui::tr("Classes and sky…"),
        Ui::tr("Say which of the mod's brush classes stop the rain, and which textures are sky"), {}, hasMap_,
        [&] { editing.setClasses(); });
    menu_ = menu_->addMenu(Ui::tr("Game mode"));
    menu_->setToolTipsVisible(true);
    addGameMode(Ui::tr("Guess"), Ui::tr("Let the map's spawn points tell whether it is for deathmatch"), std::nullopt);
    addGameMode(Ui::tr("Single player"), Ui::tr("Follow the game's rules for single player"), false);
    addGameMode(Ui::tr("Deathmatch"),
                Ui::tr("Follow the game's rules for deathmatch, where only a constant modifier works"), true);
}

void MenuMaker::addHelpMenu() {
    QWidget* window = &window_;
    begin(Ui::tr("&Help"));
    add(Ui::tr("Keys"), Ui::tr("List the keys and what the mouse does"), Qt::Key_F1, {},
        [window] { showKeys(window); });
    add(Ui::tr("About Squall"), Ui::tr("The version, and whose rain code this is"), {}, {},
        [window] { showAbout(window); });
}

} // namespace

void addMenus(QMainWindow& window, QToolBar& tools, WindowActions& actions, MapView& view) {
    MenuMaker maker(window, tools, actions, view);
    maker.addFileMenu();
    maker.addEditMenu();
    maker.addViewMenu();
    maker.addWeatherMenu();
    maker.addHelpMenu();
}

} // namespace squall::app
