#include "app/ui/actions/WindowActions.h"
#include "app/ui/menus/MenuBuilder.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/panels/PanelLayout.h"
#include "app/ui/view/MapView.h"
#include "app/ui/widgets/PlainText.h"
#include "viewer/navigation/Viewpoints.h"

#include <QDockWidget>
#include <QMenu>

// A letter or a digit after a tab is no shortcut: the view handles that key itself, by its place on the keyboard.
namespace squall::app {
namespace {

using Switches = ViewState::Switches;

void addPlaces(const MenuBuilder& menu, const ActionContext& context) {
    Workspace& workspace = context.workspace;
    Navigator& navigator = workspace.navigator;
    menu.add(
        Ui::tr("Back"), Ui::tr("Take the camera back to where it was before the last jump"), QKeySequence("Alt+Left"),
        [&] { return navigator.canGoBack(); }, [&] { navigator.goBack(); });
    menu.add(
        Ui::tr("Go to selection"), Ui::tr("Take the camera to the selected entity"), QKeySequence("Ctrl+U"),
        [&] { return workspace.view.switches().selectedEntity.has_value(); }, [&] { context.goToSelection(); });
    menu.add(Ui::tr("Go to the player start"), Ui::tr("Take the camera to where the map begins"),
             QKeySequence("Ctrl+Home"), menu.hasMap(),
             [&] { navigator.goTo(viewer::startCamera(workspace.document.map())); });

    const MenuBuilder bookmarks = menu.submenu(Ui::tr("Bookmarks"));
    const MenuBuilder keep = bookmarks.submenu(Ui::tr("Keep this view as"));
    for (int number = 1; number <= bookmarkCount; ++number) {
        const QString name = Ui::tr("Bookmark {}", number);
        keep.add(name, Ui::tr("Remember the camera for this map"), QKeySequence(QString("Ctrl+%1").arg(number)),
                 menu.hasMap(),
                 [&context, number] {
                     context.workspace.navigator.keepBookmark(number);
                     context.report(Ui::tr("Press {} in the view to come back here.", number));
                 })
            ->setObjectName("bookmark");
        QAction* go = bookmarks.add(name + '\t' + QString::number(number), Ui::tr("Take the camera to this bookmark"),
                                    {}, {}, [&navigator, number] { navigator.goTo(navigator.bookmarks().at(number)); });
        bookmarks.keepUp(go, [go, &navigator, number] { go->setVisible(navigator.bookmarks().contains(number)); });
    }
}

void fillRenderingMenu(const MenuBuilder& menu, Workspace& workspace, const MapView& mapView) {
    ViewState& view = workspace.view;
    const auto addShading = [&](const QString& text, const QString& help, viewer::Shading shading) {
        menu.addChoice(
            text, help, [&view, shading] { return view.switches().shading == shading; },
            [&view, shading] { view.change([&](Switches& switches) { switches.shading = shading; }); });
    };
    addShading(Ui::tr("As in the game"), Ui::tr("Show the textures in the map's light"), viewer::Shading::Game);
    addShading(Ui::tr("Lightmap only"), Ui::tr("Show the light without the textures"), viewer::Shading::LightmapOnly);
    addShading(Ui::tr("Full bright"), Ui::tr("Show the textures without the light"), viewer::Shading::FullBright);
    menu.separate();
    menu.addSwitch(Ui::tr("Wireframe"), Ui::tr("Outline every face that is drawn"), {}, &Switches::showsWireframe);
    menu.addSwitch(Ui::tr("Use the PVS"), Ui::tr("Draw only what the map's visibility data allows, as the game does"),
                   {}, &Switches::usesPvs);
    menu.addSwitch(Ui::tr("Lock the PVS"), Ui::tr("Keep drawing what is visible from here, and fly out to look at it"),
                   QKeySequence("Ctrl+L"), &Switches::locksPvs);
    menu.addSwitch(Ui::tr("Statistics"),
                   Ui::tr("Add the leaves, the faces and the game's cl_raininfo to the status bar"), {},
                   &Switches::showsStatistics);
    menu.separate();
    menu.addCheck(
        Ui::tr("Software renderer"),
        Ui::tr("Draw as the games' software mode does. Without a graphics card it is faster than OpenGL."), {},
        [&mapView] { return mapView.isSoftware(); },
        [&workspace](bool isOn) {
            workspace.forcedSoftware.reset();
            workspace.preferences.change([&](Preferences::Values& values) { values.prefersSoftware = isOn; });
        });
}

void fillPanelsMenu(const MenuBuilder& menu, PanelLayout& layout) {
    for (const QDockWidget* dock : layout.docks()) {
        menu.adopt(dock->toggleViewAction());
    }
    menu.separate();
    QDockWidget& weather = layout.weather();
    menu.addCheck(
        Ui::tr("Float Weather"), Ui::tr("Make this panel a window of its own"), {},
        [&] { return weather.isFloating(); },
        [&](bool isOn) {
            weather.setFloating(isOn);
            weather.show();
        });
    menu.add(Ui::tr("Reset the layout"), Ui::tr("Put the panels back as they were at the first start"), {}, {},
             [&] { layout.reset(); });
}

} // namespace

void fillViewMenu(const MenuBuilder& menu, const MenuTargets& targets, ToolActions& tools) {
    Workspace& workspace = targets.actions.context.workspace;
    ViewState& view = workspace.view;
    PanelLayout& layout = targets.layout;
    const auto addMode = [&](const QString& text, const QString& help, ViewMode mode) {
        tools.modes << menu.addChoice(
            text, help, [&view, mode] { return view.switches().mode == mode; }, [&view, mode] { view.setMode(mode); });
    };
    addMode(Ui::tr("Fly"), Ui::tr("Move freely, through walls"), ViewMode::Fly);
    addMode(Ui::tr("Walk") + "\tG", Ui::tr("Move as a player does, with gravity and walls"), ViewMode::Walk);
    addMode(Ui::tr("Top") + "\tT", Ui::tr("See the map from above, with its roofs cut away"), ViewMode::Top);
    menu.separate();
    tools.highlight =
        menu.addSwitch(Ui::tr("Highlight drips"), Ui::tr("Draw the weather boldly: the game's own is faint"),
                       QKeySequence("Ctrl+H"), &Switches::highlightsDrips);
    tools.spawnPlane = menu.addSwitch(Ui::tr("Spawn plane"),
                                      Ui::tr("Show the square in which drips are born. Drag it to change the height."),
                                      QKeySequence("Ctrl+P"), &Switches::showsSpawnPlane);
    tools.coverage =
        menu.addSwitch(Ui::tr("Coverage"), Ui::tr("Colour each floor by the weather that a player gets there"),
                       QKeySequence("Ctrl+K"), &Switches::showsCoverage);
    menu.addSwitch(Ui::tr("Fog"), Ui::tr("Hide the fog to see the map while you edit. The map keeps it."),
                   QKeySequence("Ctrl+G"), &Switches::showsFog);
    menu.addSwitch(Ui::tr("Models"),
                   Ui::tr("Show the props, monsters and items. A grey box stands in for a missing one."),
                   QKeySequence("Ctrl+M"), &Switches::showsModels);
    menu.addSwitch(Ui::tr("Entity boxes"), Ui::tr("Show point entities as coloured boxes"), QKeySequence("Ctrl+B"),
                   &Switches::showsEntities);
    menu.addSwitch(Ui::tr("Triggers"), Ui::tr("Show the brush entities that the game does not draw"), {},
                   &Switches::showsTriggers);
    menu.addSwitch(Ui::tr("Flashlight") + "\tF", Ui::tr("Light up what you look at"), {}, &Switches::hasFlashlight);
    fillRenderingMenu(menu.submenu(Ui::tr("Rendering")), workspace, targets.view);
    menu.separate();
    addPlaces(menu, targets.actions.context);
    menu.separate();
    fillPanelsMenu(menu.submenu(Ui::tr("Panels")), layout);
    tools.entities = layout.entities().toggleViewAction();
    tools.entities->setToolTip(plainToolTip(Ui::tr("Open or shut the list of entities")));
    menu.add(Ui::tr("Full screen"), Ui::tr("Show only the view, until F11 or Esc"), Qt::Key_F11, {},
             [&layout, &mapView = targets.view] {
                 layout.setFullScreen(!layout.isFullScreen());
                 mapView.setFocus();
             });
}

} // namespace squall::app
