#include "app/cli/Cli.h"

#include "app/cli/Commands.h"
#include "app/cli/Help.h"
#include "app/text/Language.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "viewer/gl/GlContext.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>

#include <algorithm>

namespace squall::app {
namespace {

struct NamedCommand {
    const char* name;
    Command (*describe)();
    bool draws = false;
};

constexpr std::array namedCommands = {
    NamedCommand{"info", infoCommand},         NamedCommand{"render", renderCommand, true},
    NamedCommand{"simulate", simulateCommand}, NamedCommand{"check", checkCommand},
    NamedCommand{"fit", fitCommand},           NamedCommand{"pcs", pcsCommand},
    NamedCommand{"fgd", fgdCommand},           NamedCommand{"embed", embedCommand},
    NamedCommand{"bench", benchCommand, true}};

const NamedCommand* findCommand(const QString& name) {
    const auto* found = std::ranges::find_if(namedCommands, [&](const NamedCommand& one) { return name == one.name; });
    return found == namedCommands.end() ? nullptr : found;
}

bool asksForHelp(const QStringList& arguments) {
    return arguments.contains("--help") || arguments.contains("-h") || arguments.value(0) == "help";
}

/// A bare word that is no file is more likely a mistyped command than a map.
bool looksLikeCommand(const QString& word) {
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    return !word.isEmpty() && std::ranges::all_of(word, isLetter) && !QFileInfo::exists(word);
}

std::string helpFor(const QStringList& arguments) {
    if (const NamedCommand* named = findCommand(arguments.value(arguments.value(0) == "help" ? 1 : 0))) {
        return commandHelp(named->name, named->describe());
    }
    HelpRows summaries;
    for (const NamedCommand& named : namedCommands) {
        summaries.emplace_back(named.name, named.describe().summary);
    }
    return programHelp(summaries);
}

int dispatch(const QStringList& arguments) {
    if (asksForHelp(arguments)) {
        print(helpFor(arguments));
        return 0;
    }
    if (arguments.contains("--version")) {
        print("squall " SQUALL_VERSION "\n");
        return 0;
    }
    const NamedCommand* named = findCommand(arguments.front());
    if (named == nullptr) {
        throw Error(
            Text::tr("There is no command or file “{}”. See “squall --help”.", shownArgument(arguments.front())));
    }
    const Command command = named->describe();
    const Arguments parsed(command.options, arguments.mid(1), command.mapCount);
    const Outcome outcome = command.run(parsed);
    print(parsed.has("json") ? QJsonDocument(outcome.json).toJson().toStdString() : outcome.text);
    return outcome.status;
}

} // namespace

QStringList programArguments(int argc, char** argv) {
    // The first application object switches a "C" locale, which scripts often have, to UTF-8. Newer Qt then lectures
    // on standard error, although nothing is wrong.
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication decoder(argc, argv);
    qInstallMessageHandler(usual);
    return QCoreApplication::arguments().mid(1);
}

bool opensWindow(const QStringList& arguments) {
    const QString first = arguments.value(0);
    return findCommand(first) == nullptr && !looksLikeCommand(first) && !asksForHelp(arguments) &&
           !arguments.contains("--version");
}

int runCommand(char** argv, const QStringList& arguments) {
    // Qt gets none of the arguments, or it would act on those that it knows.
    int argc = 1;
    const NamedCommand* named = findCommand(arguments.front());
    std::unique_ptr<QCoreApplication> application;
    if (named != nullptr && named->draws) {
        viewer::prepareHeadlessGl();
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    useLanguage({});
    try {
        return dispatch(arguments);
    } catch (const std::bad_alloc&) {
        return fail(Text::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        return fail(Text::compose("{}", error.what()));
    }
}

} // namespace squall::app
