#include "app/ui/WindowMain.h"

#include "app/options/EffectOptions.h"
#include "app/options/Options.h"
#include "app/text/Console.h"
#include "app/ui/WindowController.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/view/MapView.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <QApplication>
#include <QIcon>

namespace squall::app {
namespace {

/// QApplication aborts if there is no display.
bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// What the command line says about the profile and the weather becomes an edit.
void applyArguments(const Arguments& arguments, Workspace& workspace) {
    Document& document = workspace.document;
    const bool needsBuzer = asksForBuzer(arguments) && !document.profile().hasBuzerCode();
    document.setProfile(chosenProfile(arguments, needsBuzer ? likelyBuzerProfile(document.map()) : document.profile()));
    const weather::Weather start = document.weather();
    if (const auto weather = chosenOverride(arguments, chosenPcs(arguments), document.opened()->map, document.profile(),
                                            document.rainEntities().settings ? std::optional(start) : std::nullopt)) {
        document.setWeather(Text::tr("Command line"), *weather);
    }
    document.edit(Text::tr("Command line"), [&](Document::State& state) {
        assignEffects(arguments, state.rainEntities, state.profile, document.map());
    });
    workspace.playback.setWeatherLevel(chosenWeatherLevel(arguments));
}

int showWindow(char** argv, const Arguments& arguments) {
    letSystemChooseTheme();
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("squall");
    QApplication::setDesktopFileName("squall");
    QApplication::setWindowIcon(QIcon(":/icons/squall.png"));

    Workspace workspace;
    if (const std::optional<int> codePage = applyCodePage(arguments)) {
        workspace.useCodePage(*codePage);
    }
    workspace.given = chosenOpenOptions(arguments);
    workspace.forcedSoftware = choosesSoftware(arguments);
    workspace.playback.setSeed(chosenSeed(arguments));

    const WindowController controller(workspace);
    WindowActions& actions = controller.window().actions();
    actions.opening.open(arguments.map(), [&] {
        actions.context.attempt([&] {
            applyArguments(arguments, workspace);
            return true;
        });
        if (arguments.map().empty()) {
            actions.opening.welcome();
        }
    });
    // The hint needs a shader of its own, which should not hold up the first frame.
    MapView& view = controller.window().view();
    QObject::connect(&view, &MapView::frameDrawn, &view, &MapView::offerHint, Qt::SingleShotConnection);
    controller.window().appear();
    return QApplication::exec();
}

} // namespace

int runWindow(char** argv, const QStringList& arguments) {
    try {
        const Arguments parsed(windowOptions(), arguments, MapCount::One);
        // The options are checked before the window opens, so that a bad value is refused in the terminal.
        checkJobOptions(parsed);
        if (!hasDisplay()) {
            return fail(
                Text::tr("There is no display for the window. The commands work without one: see “squall --help”."));
        }
        return showWindow(argv, parsed);
    } catch (const Error& error) {
        return fail(error.message());
    }
}

} // namespace squall::app
