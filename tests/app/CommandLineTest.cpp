#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "tests/app/Sandbox.h"
#include "tests/support/Systems.h"
#include "tests/support/TestPaths.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace squall;
using namespace squall::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    static QJsonArray sharedJson(const Sandbox& home, const char* name) {
        return QJsonDocument::fromJson(home.read(pathText(sharedPath(name)))).array();
    }

    static QString mapAndPoint(const QJsonValue& entry) {
        const QJsonArray at = entry["at"].toArray();
        return toQString(fmt::format("'{}' --at {},{},{}",
                                     toUtf8(sharedPath("maps") / entry["map"].toString().toStdString()),
                                     at[0].toDouble(), at[1].toDouble(), at[2].toDouble()));
    }

    static QStringList idsOf(const Output& output) {
        QStringList ids;
        for (const QJsonValue finding : output.json()["findings"].toArray()) {
            ids << finding["id"].toString();
        }
        return ids;
    }

    static QImage smallPicture(const Sandbox& home, const QString& options) {
        home.run("squall render -o a.png --size 160x90 " + options);
        return QImage(home.path("a.png"));
    }

private slots:
    void printsTheKeysOfEachCommand_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("keys");
        QTest::newRow("info") << "info --at 0,0,64"
                              << "format faces leaves entities missing searched other_weather leaf pvs";
        QTest::newRow("render") << "render -o a.png --size 64x48" << "faces_drawn drips";
        QTest::newRow("simulate") << "simulate --seconds 1"
                                  << "source weather accepted life drips rings overflow messages";
        QTest::newRow("check") << "check" << "findings";
        QTest::newRow("fit") << "fit --preset blizzard" << "weather findings";
        QTest::newRow("pcs") << "pcs" << "weather text";
        QTest::newRow("fgd") << "fgd --lang ru" << "text";
        QTest::newRow("embed") << "embed -o a.ent" << "output";
        QTest::newRow("bench") << "bench --size 64x48" << "frame_ms floor_ms load_ms";
        QTest::newRow("bench in software") << "bench --size 64x48 --renderer soft" << "frame_ms floor_ms load_ms";
    }
    void printsTheKeysOfEachCommand() {
        QFETCH(QString, command);
        QFETCH(QString, keys);
        const Output output = Sandbox().run("squall " + command + " --json --profile spirit --seed 3");
        QCOMPARE(output.err, "");
        QCOMPARE(output.status, 0);
        for (const QString& key : keys.split(' ')) {
            QVERIFY2(!output.json()[key].isNull() && !output.json()[key].isUndefined(), qPrintable(key));
        }
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << arguments << cause;
        };
        add("rendr", "rendr");
        add("info --frob", "frob");
        add("info a.bsp b.bsp", "b.bsp");
        add("info ''", "empty");
        add("info absent.bsp", "absent.bsp");
        add("info yard", "folder");
        add("info yard/yard.wad", "yard.wad");
        add("info --at 1,2", "--at");
        add("info --at 1,2,nan", "--at");
        add("info --profile quake", "paranoia2");
        add("info --game-dir nowhere", "nowhere");
        add("info --code-page koi8", "cp1252");
        add("render", "--output");
        add("render -o a.png --size 0x5", "--size");
        add("render -o a.png --size 99999x5", "--size");
        add("render -o a.png --fov 180", "--fov");
        add("render -o yard/maps/yard.bsp", "yard.bsp");
        add("render -o a.png --trigger storm", "--play");
        add("render -o a.pcs", "a.pcs");
        add("pcs -o game.fgd", "game.fgd");
        add("render -o no/folder.png", "no/folder.png");
        add("simulate --seconds 1e9", "--seconds");
        add("simulate --set drips=1,500", "1,500");
        add("simulate --set rate=5", "rate");
        add("simulate --pcs absent.pcs", "absent.pcs");
        add("fit --preset hail", "drizzle");
        add("fit --intensity 101", "--intensity");
        add("info --class func_wall=soft", "passable");
        add("check --dismiss no-rian", "no-rian");
        add("check --deathmatch --no-deathmatch", "--no-deathmatch");
        add("pcs yard/maps/yard.bsp", "squall fit");
        add("embed yard/maps/yard.bsp -o a.bsp", "squall fit");
        add("embed -o a.txt", ".ent");
        add("fgd --merge yard/maps/yard.bsp", "yard.bsp");
    }
    void refusesWithTheCause() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Output output = Sandbox().run("squall " + arguments);
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, "");
        QVERIFY2(QString(output.err).contains(cause), output.err);
    }

    void refusesWhatOnlyUnixHas() {
        SKIP_ON_WINDOWS("Windows always has a display, and has no such devices or names");
        for (const auto& [arguments, cause] : {std::pair("", "no display"),
                                               {"info /dev/zero", "/dev/zero"},
                                               {"info > /dev/full", "Standard output"},
                                               {R"(info $(printf "\352\340.bsp"))", "UTF-8"}}) {
            const Output output = Sandbox().run(QString("sh -c 'squall %1'").arg(arguments));
            QVERIFY2(output.status == 2 && output.out.isEmpty() && output.err.contains(cause), output.err);
        }
    }

    void refusesTextFilesPastTheLimits() {
        const Sandbox home;
        for (const auto& [command, size] :
             {std::pair("squall pcs --pcs big", 1025 << 10), {"squall fgd --merge big", 33 << 20}}) {
            home.writeZeros("big", size);
            const Output output = home.run(command);
            QCOMPARE(output.status, 2);
            QVERIFY2(output.err.contains("big: ") && output.err.contains("too big"), output.err);
        }
    }

    void explainsLikelyMistakes() {
        const Sandbox home;
        home.write("game.fgd", "@SolidClass = worldspawn []");
        QVERIFY(home.run("squall fgd -o game.fgd").err.contains("merge into it"));
        QCOMPARE(home.read("game.fgd"), "@SolidClass = worldspawn []");
        home.write("yard/maps/yard.pcs.txt", "drips 5");
        QVERIFY(home.run("squall check yard/maps/yard.bsp").err.contains("to yard.pcs."));
        QVERIFY(QFile::remove(home.path("yard/maps/yard.pcs.txt")));
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        for (const QString triggers : {"", "--trigger strom", "--trigger storm@20"}) {
            QVERIFY(home.run("squall simulate yard/maps/yard.bsp " + triggers).err.contains("--trigger: storm"));
        }
        QCOMPARE(home.run("squall simulate yard/maps/yard.bsp --trigger storm").err, "");
    }

    void choosesTheWeatherByPrecedence() {
        const Sandbox home;
        const auto simulate = [&](const QString& options = {}) {
            return home.run("squall simulate yard/maps/yard.bsp --json --seconds 12 " + options).json();
        };
        QCOMPARE(simulate()["source"], "none");
        QJsonObject run = simulate("--set windx=0,1");
        QCOMPARE(run["source"], "override");
        QCOMPARE(run["weather"].toObject()["drips"], 800);
        QCOMPARE(run["weather"].toObject()["windx"], 0.1);
        QVERIFY(run["drips"].toDouble() > 30);

        home.write(yardPcs, "Drips = 300\r\ndistance 200\r\nheight 400");
        run = simulate();
        QCOMPARE(run["source"], "pcs");
        QCOMPARE(run["weather"].toObject()["drips"], 300);
        home.write("other.pcs", "drips 5 height 100");
        run = simulate("--pcs other.pcs --set drips=40000");
        QCOMPARE(run["weather"].toObject()["drips"], 40000);
        QCOMPARE(run["weather"].toObject()["distance"], 0);

        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        run = simulate();
        QCOMPARE(run["source"], "entities");
        QCOMPARE(run["drips"], 0);
        QVERIFY(home.run("squall pcs yard/maps/yard.bsp").out.contains("1505"));
        QList<int> rates;
        for (const QJsonValue message : simulate("--trigger storm@1")["messages"].toArray()) {
            rates << message["drips"].toInt();
        }
        QCOMPARE(rates, QList<int>({0, 167, 334, 501, 668, 835, 1002, 1169, 1337, 1505}));
    }

    void repeatsItselfForASeed() {
        const Sandbox home;
        const QImage first = smallPicture(home, "--seed 5");
        QCOMPARE(first.size(), QSize(160, 90));
        QCOMPARE(smallPicture(home, "--seed 5"), first);
        QVERIFY(smallPicture(home, "--seed 6") != first);
        QCOMPARE(smallPicture(home, "--seconds 0"), smallPicture(home, "--no-weather"));
    }

    void rendersSmoothlyOnlyWhenAsked() {
        const Sandbox home;
        const QImage usual = smallPicture(home, "");
        QCOMPARE(smallPicture(home, "--quality fast"), usual);
        QVERIFY(smallPicture(home, "--quality smooth") != usual);
        const QJsonObject bench =
            home.run("squall bench yard/maps/yard.bsp --size 64x48 --quality smooth --json").json();
        QCOMPARE(bench["quality"], "smooth");
        QVERIFY(!bench["driver"].toString().isEmpty());
    }

    void rendersInSoftwareWithoutOpenGl() {
        const Sandbox home;
        const QString noDriver = "__EGL_VENDOR_LIBRARY_DIRS=none QT_OPENGL_DLL=none squall ";
        const Output output = home.run(noDriver + "render -o a.png --size 64x48 --json");
        QCOMPARE(output.json()["renderer"], "soft");
        QVERIFY(output.err.contains("software renderer"));
        QVERIFY(home.run(noDriver + "bench --size 64x48 --json").json()["floor_ms"].isNull());
    }

    void rendersInSoftwareWhenAShaderIsRefused() {
        SKIP_ON_WINDOWS("Only Mesa can be told to refuse shaders");
        const Sandbox home;
        const QString oldDriver =
            "MESA_GLSL_VERSION_OVERRIDE=140 MESA_GL_VERSION_OVERRIDE=3.3 MESA_SHADER_CACHE_DISABLE=true squall ";
        const Output output = home.run(oldDriver + "render -o a.png --size 64x48 --json");
        QCOMPARE(output.json()["renderer"], "soft");
        QVERIFY2(output.err.contains("3.30"), output.err);
        const Output bench = home.run(oldDriver + "bench --size 64x48");
        QVERIFY2(bench.status == 2 && bench.err.contains("shader baseline"), bench.err);
    }

    void exitsWithOneOnlyForAnError() {
        const Sandbox home;
        const Output error = home.run("squall check yard/maps/yard.bsp --set height=3000 --json");
        QCOMPARE(error.status, 1);
        QVERIFY(idsOf(error).contains("no-rain"));
        const Output warning = home.run("squall check yard/maps/yard.bsp --set drips=30000 --set height=500 --json");
        QCOMPARE(warning.status, 0);
        QVERIFY(idsOf(warning).contains("drip-limit"));
        QVERIFY(
            !idsOf(home.run(
                       "squall check yard/maps/yard.bsp --set drips=30000 --set height=500 --max-drips 50000 --json"))
                 .contains("drip-limit"));
    }

    void leavesOutDismissedFindings() {
        const Output output =
            Sandbox().run("squall check yard/maps/yard.bsp --set height=3000 --dismiss no-rain --json");
        QVERIFY(output.status == 0 && output.json().contains("findings") && !idsOf(output).contains("no-rain"));
    }

    void fitsAnIntensityAndReportsWhatCheckWould() {
        const Sandbox home;
        const Output fit = home.run("squall fit yard/maps/yard.bsp --intensity 40 -o yard/maps/yard.pcs --json");
        QCOMPARE(idsOf(fit), QStringList{"world-water"});
        QCOMPARE(fit.json()["findings"], home.run("squall check yard/maps/yard.bsp --json").json()["findings"]);
        const double reached = captures("reach (\\d+) of the 2000", fit.json()["message"].toString()).at(0).toDouble();
        QVERIFY(reached > 780 && reached <= 800);
    }

    void takesWhatTheMapperSaysOfAMod() {
        const Sandbox home;
        const auto life = [&](const QString& options) {
            return home
                .run("squall simulate --json --at 192,-320,36 --set height=450 --set distance=30 " + options + " '" +
                     pathText(fixturePath("checks/stage.bsp")) + "'")
                .json()["life"]
                .toDouble();
        };
        QVERIFY(std::abs(life("") - (450 - 144) / 900.0) < 0.02);
        QVERIFY(std::abs(life("--class mod_awning=Passable") - 450 / 900.0) < 0.02);
        QVERIFY(home.run("squall info --class mod_typo=solid").err.contains("mod_typo"));

        const QString fitCellar = "squall fit '" + pathText(fixturePath("checks/cellar.bsp")) + "'";
        QCOMPARE(home.run(fitCellar).status, 2);
        QCOMPARE(home.run(fitCellar + " --sky-texture STONE").status, 0);
    }

    void fitKeepsADistanceThatIsSet() {
        const Sandbox home;
        const QJsonValue weather =
            home.run("squall fit --json --set drips=30000 --set distance=1500").json()["weather"];
        QCOMPARE(weather["distance"].toInt(), 1500);
    }

    void saysWhereItLookedAndWhoseWeatherItFound() {
        const Sandbox home;
        home.writeYard(yardMap, R"({"classname" "env_precip"})");
        const QByteArray text = home.run("squall info yard/maps/yard.bsp").out;
        QVERIFY2(text.contains("Desert Crisis") && !text.contains("no weather"), text);
        QVERIFY2(text.contains("  " + QDir::toNativeSeparators(home.path("yard")).toUtf8() + "\n"), text);
    }

    void embedsAConstantBesideTheNamedModifiers() {
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity);
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp -o copy.bsp").status, 0);
        QCOMPARE(home.read("copy.bsp"), home.read(yardMap));
        QVERIFY(home.run("squall embed copy.bsp -o copy.bsp --set drips=99").err.contains("constant modifier wins"));
        QCOMPARE(home.read("copy.bsp").count("rain_modify"), 2);
        QCOMPARE(home.run("squall simulate copy.bsp --json").json()["weather"].toObject()["drips"], 99);
        QCOMPARE(home.run("squall embed copy.bsp -o copy.bsp --remove").status, 0);
        QCOMPARE(home.read("copy.bsp"), home.read(pathText(fixturePath(yardMap))));
    }

    void embedsForAnotherProfile() {
        const Sandbox home;
        home.write(yardPcs, "drips 321 distance 200 height 400");
        QCOMPARE(home.run("squall embed yard/maps/yard.bsp -o a.bsp --profile paranoia").status, 0);
        QCOMPARE(home.run("squall embed a.bsp -o a.ent --profile xashxt").status, 0);
        const QByteArray entities = home.read("a.ent");
        QVERIFY(entities.contains("env_rainmodify") && entities.contains("\"321\"") &&
                !entities.contains("rain_modify"));
    }

    void advisesOnXashForAllButCounterStrike() {
        const Sandbox home;
        const QString embed = "squall embed yard/maps/yard.bsp -o a.bsp --set mode=snow --profile ";
        QVERIFY(home.run(embed + "featureful").out.contains("Xash"));
        QCOMPARE(home.run(embed + "cstrike").out, "Wrote a.bsp.\n");
    }

    void leavesTheOldFileWhole_data() {
        QTest::addColumn<QString>("launcher");
        QTest::addColumn<QString>("readOnly");
        QTest::addColumn<int>("status");
        // Past a limit on file size, a write fails as on a full disk, or by default kills the writer.
        QTest::newRow("full disk") << "env --ignore-signal=XFSZ prlimit --fsize=20000" << "" << 2;
        QTest::newRow("killed") << "prlimit --fsize=20000" << "" << -1;
        QTest::newRow("read-only file") << "" << "maps/a.bsp" << 2;
        const QTemporaryDir own;
        const bool isRoot = QFileInfo(own.path()).ownerId() == 0;
        QTest::newRow("read-only folder") << (isRoot ? "setpriv --bounding-set=-dac_override" : "env") << "maps" << 2;
    }
    void leavesTheOldFileWhole() {
        QFETCH(QString, launcher);
        QFETCH(QString, readOnly);
        QFETCH(int, status);
        if (!launcher.isEmpty()) {
            SKIP_ON_WINDOWS("Windows has no limit on the size of a file, and no read-only folders");
        }
        const Sandbox home;
        home.write("maps/a.bsp", {});
        QCOMPARE(home.run("squall embed -o maps/a.bsp").status, 0);
        const QByteArray old = home.read("maps/a.bsp");
        QVERIFY(readOnly.isEmpty() || QFile::setPermissions(home.path(readOnly), QFile::ReadOwner | QFile::ExeOwner));
        const Output output = home.run(launcher + " squall embed maps/a.bsp -o maps/a.bsp --set drips=1");
        QFile::setPermissions(home.path("maps"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(output.status, status);
        QVERIFY2(status != 2 || output.err.contains("a.bsp: cannot be written"), output.err);
        QVERIFY2(!output.err.contains("Unknown error"), output.err);
        QCOMPARE(home.read("maps/a.bsp"), old);
    }

    void savesThroughALinkAndKeepsPermissions() {
        SKIP_ON_WINDOWS("Links need an administrator on Windows, and files have no such permissions");
        const Sandbox home;
        home.write("real.pcs", "drips 1");
        home.write("a.fgd", "\n");
        for (const char* command :
             {"chmod 640 real.pcs", "ln -s real.pcs link.pcs", "squall pcs -o link.pcs --set drips=77",
              "chmod 600 a.fgd", "squall fgd -o a.fgd"}) {
            QCOMPARE(home.run(command).status, 0);
        }
        QCOMPARE(home.run("stat -c '%F %a' link.pcs real.pcs a.fgd.bak").out,
                 "symbolic link 777\nregular file 640\nregular file 600\n");
        QVERIFY(home.read("real.pcs").contains("77"));
    }

    void writesAPointUnderACommaLocale() {
        SKIP_ON_WINDOWS("Windows takes the locale from the user's settings, not from variables");
        const Sandbox home;
        const QString russian = "'LOCPATH=" + home.path(".") + "' LC_ALL=ru_RU.UTF-8 LANGUAGE=ru ";
        home.run("localedef -i ru_RU -f UTF-8 ./ru_RU.UTF-8");
        QCOMPARE(home.run(russian + "locale decimal_point").out, ",\n");
        for (const char* command : {"pcs", "fgd", "simulate --json", "embed -o a.ent"}) {
            const QByteArray out = home.run(russian + "squall " + command + " --set windx=0,5").out;
            QVERIFY2((out + home.read("a.ent")).contains("0.5"), command);
        }
    }

    void speaksRussianWhenAsked() {
        QVERIFY(QString(Sandbox().run("LANGUAGE=ru squall --help").out).contains("Команды"));
    }

    void worksQuietlyUnderThePlainLocale() {
        const Sandbox home;
        home.writeYard("двор.bsp", settingsEntity);
        for (const QString locale : {"LC_ALL=C", "LC_ALL= LC_CTYPE= LANG=", "LC_ALL=xx_XX.UTF-8"}) {
            const Output run = home.run(locale + " squall pcs двор.bsp");
            QCOMPARE(run.err, "");
            QCOMPARE(run.status, 0);
        }
    }

    void keepsItsRecordsInAChosenFolder() {
        const Sandbox home;
        QCOMPARE(home.run("SQUALL_HOME=stick squall fgd -o a.fgd").status, 0);
        QVERIFY(home.has("stick/data/squall/files") && !home.has("data"));
    }

    void readsNamesInTheGivenCodePage() {
        const Sandbox home;
        home.writeYard("a.bsp", settingsEntity + QByteArray(stormEntity).replace("storm", "M\xFCnchen"));
        QVERIFY(home.run("squall check a.bsp").out.contains("Mьnchen"));
        for (const QString name : {"1252", "cp1252", "Windows-1252"}) {
            QVERIFY(home.run("squall check a.bsp --code-page " + name).out.contains("München"));
        }
        const Output run = home.run("squall simulate a.bsp --code-page cp1252 --trigger München --json");
        QCOMPARE(run.json()["weather"].toObject()["drips"], 1505);
    }

    void keepsControlCodesOffTheTerminal() {
        const Sandbox home;
        const QByteArray hostile = "\x1B[2J\x07\xC2\x9B\\";
        // Windows allows no code below a space in a file's name.
        const QString name = isWindows ? "a\xC2\x9B" : "a\x1B";
        home.writeYard(name + ".bsp", settingsEntity + QByteArray(stormEntity).replace("storm", hostile + "x") +
                                          "{\n\"classname\" \"env_sprite\"\n\"model\" \"" + hostile + ".spr\"\n}\n");
        home.write(name + ".pcs", "// \x1B[2J\ndrips 5\n\x1B[2J 7\n");
        for (const char* command : {"info", "check", "simulate --trigger \x1B", "pcs", "info --json", "check --json"}) {
            const Output output = home.run(QString("squall %1 %2.bsp").arg(command, name));
            QCOMPARE(output.status, 0);
            for (const char* code : {"\x1B", "\x07", "\xC2\x9B"}) {
                QVERIFY2(!(output.out + output.err).contains(code), command);
            }
            QCOMPARE(output.json().isEmpty(), !QByteArray(command).endsWith("--json"));
        }
    }

    void describesEveryRealMap() {
        SKIP_WITHOUT_SHARED_MAPS();
        const Sandbox home;
        const QJsonArray expected = sharedJson(home, "maps/expected.json");
        QVERIFY(!expected.isEmpty());
        for (const QJsonValue entry : expected) {
            const QJsonObject info = home.run("squall info --json " + mapAndPoint(entry)).json();
            for (const char* key : {"faces", "leaves", "entities", "leaf", "pvs"}) {
                QVERIFY2(info[key] == entry[key], qPrintable(entry["map"].toString() + " " + key));
            }
        }
    }

    void simulatesAsTheEngineDoes() {
        SKIP_WITHOUT_SHARED_MAPS();
        const Sandbox home;
        const QJsonArray cases = sharedJson(home, "reference/rain.json");
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue entry : cases) {
            QString command = "squall simulate --json --seconds 40 " + mapAndPoint(entry) +
                              (entry["trace"] == "absolute" ? " --profile spirit" : "");
            const QJsonObject weather = entry["weather"].toObject();
            for (const QString& key : weather.keys()) {
                command += QString(" --set %1=%2").arg(key).arg(weather[key].toDouble());
            }
            const QJsonObject run = home.run(command).json();
            const auto isNear = [&](const char* key, double share, double margin) {
                return std::abs(run[key].toDouble(-9) - entry[key].toDouble()) <=
                       share * entry[key].toDouble() + margin;
            };
            QVERIFY2(isNear("accepted", 0, 0.02) && isNear("life", 0.04, 0) && isNear("drips", 0.04, 0) &&
                         isNear("rings", 0.1, 2) && run["overflow"] == entry["overflow"],
                     qPrintable(command));
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
