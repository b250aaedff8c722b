#include "app/files/SafeFile.h"
#include "app/text/QtText.h"
#include "app/ui/theme/Theme.h"
#include "tests/app/User.h"
#include "tests/support/Systems.h"

#include <QDateTime>
#include <QJsonArray>
#include <QTest>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

using namespace squall;
using namespace squall::test;

/// Checks what Windows does in its own way: paths, locks, file times and dark mode.
class SystemTest : public QObject {
    Q_OBJECT

    /// Puts the yard into the folder, and gives it rain there.
    static void doTheJobIn(const Sandbox& home, const QString& folder) {
        const QString map = QDir::toNativeSeparators(folder + "/maps/yard.bsp");
        const QByteArray compiled = home.read("yard/maps/yard_wad.bsp");
        home.write(map, compiled);
        const auto missing = [&] { return home.run("squall info --json '" + map + "'").json().value("missing"); };
        QVERIFY(missing().toArray().contains("yard.wad"));
        home.write(folder + "/YARD.WAD", home.read("yard/yard.wad"));
        QVERIFY(missing().isArray() && !missing().toArray().contains("yard.wad"));
        QCOMPARE(home.run("squall check '" + folder + "'").status, 0);

        User user(home);
        user.open(map);
        user.click("Add weather");
        WAIT_UNTIL(user.document().rainEntities().settings);
        user.choose("Write entities into map");
        QVERIFY(user.metExpectations() && home.read(map).contains("rain_settings"));
        QCOMPARE(home.read(map + ".bak"), compiled);
    }

private slots:
    void worksOnANetworkShare() {
        const QString share = qEnvironmentVariable("SQUALL_TEST_SHARE");
        if (share.isEmpty()) {
            QSKIP("SQUALL_TEST_SHARE names no shared folder of Windows");
        }
        const QTemporaryDir folder(share + "/XXXXXX");
        QVERIFY(folder.isValid());
        doTheJobIn(Sandbox(), folder.filePath("мой мод"));
    }

    void worksUnderALongPath() {
        const Sandbox home;
        doTheJobIn(home, home.path(QString("a folder whose name takes fifty of the characters/").repeated(6) + "mod"));
    }

    void noticesAnEditWithinTheSameSecond() {
        const Sandbox home;
        const auto stampAt = [&](qint64 milliseconds) {
            home.write(yardPcs, drizzle);
            QFile file(home.path(yardPcs));
            const bool isSet = file.open(QIODevice::Append) &&
                               file.setFileTime(QDateTime::fromMSecsSinceEpoch(1'700'000'000'000 + milliseconds),
                                                QFileDevice::FileModificationTime);
            file.close();
            return isSet ? app::FileStamp::of(toPath(file.fileName())) : app::FileStamp{};
        };
        QVERIFY(stampAt(100) == stampAt(100));
        QVERIFY(stampAt(100) != stampAt(200));
    }

    void losesNothingWhileTheGameHoldsTheMap() {
        const Sandbox home;
        const QByteArray old = home.read(yardMap);
        User user(home);
        user.open(yardMap);
        user.click("Add weather");
        WAIT_UNTIL(user.document().rainEntities().settings);
        QFile game(home.path(yardMap));
        QVERIFY(game.open(QIODevice::ReadOnly));
        if (isWindows) {
            user.expectMessage("yard.bsp: cannot be written: another program", "OK");
            user.choose("Write entities into map");
            QVERIFY(user.metExpectations() && user.window().isWindowModified());
            QCOMPARE(QDir(home.path("yard/maps")).entryList({"yard.bsp*"}), QStringList{"yard.bsp"});
            QCOMPARE(game.readAll(), old);
            game.close();
        }
        user.choose("Write entities into map");
        QVERIFY(user.metExpectations() && home.read(yardMap).contains("rain_settings"));
        QVERIFY(isWindows || game.readAll() == old);
    }

    void followsTheDarkModeOfWindows() {
#ifdef Q_OS_WIN
        const Sandbox home;
        User user(home);
        HKEY key = nullptr;
        RegCreateKeyExW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)", 0,
                        nullptr, REG_OPTION_VOLATILE, KEY_ALL_ACCESS, nullptr, &key, nullptr);
        for (const DWORD isLight : {0, 1, 0}) {
            QCOMPARE(RegSetKeyValueW(key, nullptr, L"AppsUseLightTheme", REG_DWORD, &isLight, sizeof(isLight)), 0);
            SendMessageW(reinterpret_cast<HWND>(user.window().winId()), WM_SETTINGCHANGE, 0,
                         reinterpret_cast<LPARAM>(L"ImmersiveColorSet"));
            WAIT_UNTIL((qGray(app::colours().window) > 128) == (isLight != 0));
        }
        RegCloseKey(key);
#else
        QSKIP("Only Windows has this setting");
#endif
    }

public:
    static void initMain() { app::letSystemChooseTheme(); }
};

QTEST_MAIN(SystemTest)
#include "SystemTest.moc"
