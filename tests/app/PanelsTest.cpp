#include "app/ui/theme/Icons.h"
#include "tests/app/User.h"
#include "tests/support/TestPaths.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeView>

using namespace squall;
using namespace squall::test;

/// The window round the view: its layout, its themes, the Entities panel and the manual.
class PanelsTest : public QObject {
    Q_OBJECT

    static QModelIndex entityRow(const User& user, const QString& text) {
        const QAbstractItemModel* model = user.find<QTreeView>("Entities").model();
        return model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

private slots:
    void givesTheViewMostOfTheFirstWindow() {
        const Sandbox home;
        User user(home);
        user.window().resize(1600, 900);
        user.open({});
        user.window().actions().opening.welcome();
        QVERIFY(user.reads("This is the demo"));
        WAIT_UNTIL_EQUAL(user.window().size(), QSize(1600, 900));
        user.waitForFrame();
        QVERIFY(user.view().width() * user.view().height() >= 0.6 * 1600 * 900);
    }

    void opensTheDrawerForAProblemUntilItIsShut() {
        const Sandbox home;
        home.write(yardPcs, "drips 800 distance 400 height 2000");
        User user(home);
        user.open({});
        user.settle();
        QVERIFY(user.panel("problems").isHidden());
        user.open(yardMap);
        user.settle();
        QVERIFY(user.panel("problems").isVisible());
        user.click("Show");
        user.click("Files");
        QVERIFY(user.panel("files").isVisible() && user.panel("problems").isHidden());
        QVERIFY(user.view().hasFocus());
        user.click("Problems");
        user.click("Drawer");
        user.type("Drips", "900\n");
        user.settle();
        QVERIFY(user.panel("files").isHidden() && user.panel("problems").isHidden());
    }

    void aDraftOfTheFindingsIsNotTakenForCurrent() {
        const Sandbox home;
        home.writeYard(yardMap, R"({"classname" "rain_settings" "origin" "0 0 300" "m_flDistance" "400"}
            {"classname" "rain_modify" "targetname" "a" "m_iDripsPerSecond" "500" "m_flWindX" "10"}
            {"classname" "rain_modify" "targetname" "b" "m_iDripsPerSecond" "500" "m_flWindX" "20"})");
        User user(home);
        const app::Analysis& analysis = user.workspace.analysis;
        QList<bool> areCurrent;
        const QObject listener;
        connect(&analysis, &app::Analysis::findingsChanged, &listener, [&] {
            if (!analysis.findings().empty()) {
                areCurrent << analysis.isCurrent();
            }
        });
        user.open(yardMap);
        user.settle();
        QVERIFY(areCurrent.size() > 1 && !areCurrent.front() && areCurrent.back());
    }

    void floatsAPanelAndDocksItAgain() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.click("Files");
        user.click("Float");
        QVERIFY(user.panel("files").isFloating());
        user.click("Story");
        QVERIFY(user.panel("files").isVisible());
        user.click("Dock");
        QVERIFY(!user.panel("files").isFloating() && user.panel("files").isVisible() && user.panel("fades").isHidden());
    }

    void opensALayoutStoredWithTabbedPanels() {
        const Sandbox home;
        home.write("config/squall/squall.ini", home.read(pathText(fixturePath("stored/settings-1-layout.ini"))));
        User user(home);
        user.open(yardMap);
        QVERIFY(user.panel("weather").isVisible() && user.panel("entities").isVisible());
        QVERIFY(user.panel("problems").isVisible() && user.panel("fades").isHidden() && user.panel("files").isHidden());
        QVERIFY(user.window().findChild<QWidget*>("tools")->isVisible());
    }

    void showsOnlyTheViewInFullScreen() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.click("Story");
        user.press(Qt::Key_F11, {});
        QVERIFY(user.window().isFullScreen() && user.window().menuBar()->isHidden() &&
                user.panel("weather").isHidden());
        user.press(Qt::Key_H);
        QVERIFY(user.workspace.view.switches().highlightsDrips);
        user.press(Qt::Key_Escape, {});
        QVERIFY(!user.window().isFullScreen() && user.panel("weather").isVisible() && user.panel("fades").isVisible());
    }

    void findsAnEntityAndGoesToIt() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        for (int i = 0; i < 2; ++i) {
            user.press(Qt::Key_F);
            user.settle();
            QVERIFY(user.find<QLineEdit>("Filter").hasFocus());
            QVERIFY(user.document().rainEntities().isEmpty());
        }
        user.type("Filter", "INFO_LAND");
        auto& list = user.find<QTreeView>("Entities");
        QCOMPARE(list.model()->rowCount(), 1);
        user.press(Qt::Key_Down, {});
        QVERIFY(list.hasFocus());
        user.press(Qt::Key_U);
        QVERIFY(glm::distance(user.workspace.view.camera().eye, {1152, 576, 32}) < 200);
    }

    void clearsTheFilterForAnotherMap() {
        const Sandbox home;
        User user(home);
        user.open(yardMap);
        user.showPanel("entities");
        user.type("Filter", "info_landmark");
        user.choose("Reload");
        user.settle();
        QVERIFY(!entityRow(user, "worldspawn").isValid());
        user.open({});
        QVERIFY(user.find<QLineEdit>("Filter").text().isEmpty() && entityRow(user, "worldspawn").isValid());
    }

    void hasOneSelection() {
        const Sandbox home;
        home.writeYard(yardMap,
                       settingsEntity + QByteArray(stormEntity) + QByteArray(stormEntity).replace("storm", "calm"));
        User user(home);
        user.open(yardMap);
        user.showPanel("entities");
        auto& entities = user.find<QTreeView>("Entities");
        auto& modifiers = user.find<QListWidget>("Modifiers");
        entities.setCurrentIndex(entityRow(user, "calm"));
        QCOMPARE(modifiers.currentItem()->text(), "calm");
        modifiers.setCurrentRow(0);
        QCOMPARE(entities.currentIndex().data(), "storm");

        // A copy is not in the map yet, and a modifier keeps its entity under a new name.
        user.type("Name", "gale\n");
        user.choose("Duplicate modifier");
        QVERIFY(!user.workspace.view.switches().selectedEntity);
        entities.setCurrentIndex(entityRow(user, "storm"));
        QCOMPARE(modifiers.currentItem()->text(), "gale");
    }

    void showsAnUncheckedBox_data() {
        QTest::addColumn<QString>("theme");
        QTest::newRow("dark") << "dark";
        QTest::newRow("light") << "light";
    }
    void showsAnUncheckedBox() {
        QFETCH(QString, theme);
        const Sandbox home;
        User user(home);
        app::useTheme(theme);
        QCheckBox box;
        const QImage picture = box.grab().toImage();
        const int ground = QApplication::palette().color(QPalette::Window).lightness();
        int outline = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            outline += std::abs(picture.pixelColor(i % picture.width(), i / picture.width()).lightness() - ground) > 90
                           ? 1
                           : 0;
        }
        QVERIFY(outline > 30);
    }

    void hasEveryPresetsIcon() {
        for (const weather::Preset& preset : weather::allPresets()) {
            const QImage picture = app::symbol(toQString(preset.id)).pixmap(96).toImage();
            QCOMPARE(picture.size(), QSize(96, 96));
            QVERIFY(differingPixels(picture, app::symbol("open").pixmap(96).toImage()) > 500);
        }
    }

    void followsLinksInTheManual() {
        const Sandbox home;
        User user(home);
        user.choose("Manual");
        auto* page = user.window().findChild<QTextBrowser*>();
        QVERIFY(page->source().path().endsWith("walkthrough.md"));
        QVERIFY(!page->loadResource(QTextDocument::ImageResource, QUrl("images/window.jpg")).value<QImage>().isNull());
        emit page->anchorClicked(QUrl("findings.md#coverage"));
        QCOMPARE(user.find<QListWidget>("Contents").currentItem()->text(), "Findings");
        QCOMPARE(page->cursorForPosition({30, 16}).block().text(), "Coverage");
    }

    void remembersTheLayout() {
        const Sandbox home;
        {
            User user(home);
            user.showPanel("entities");
            user.panel("weather").close();
            QVERIFY(user.window().close());
        }
        const User user(home);
        QVERIFY(user.panel("entities").isVisible() && user.panel("weather").isHidden());
        user.panel("files").setFloating(true);
        user.showPanel("files");
        user.choose("Reset the layout");
        QVERIFY(user.panel("entities").isHidden() && user.panel("weather").isVisible());
        QVERIFY(user.panel("files").isHidden() && !user.panel("files").isFloating());
    }

    void servesASmallScreenAndTheKeyboard_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::newRow("English") << "English" << "&File";
        QTest::newRow("Russian") << "Русский" << "&Файл";
    }
    void servesASmallScreenAndTheKeyboard() {
        QFETCH(QString, language);
        QFETCH(QString, fileMenu);
        const Sandbox home;
        home.writeYard(yardMap, QByteArray(settingsEntity) + stormEntity +
                                    QByteArray(stormEntity).replace("storm", "") +
                                    QByteArray(stormEntity).replace("storm", "calm"));
        User user(home);
        user.open(yardMap);
        user.showPanel("entities");
        user.type("Drips", "900\n");
        user.expect([&](QDialog& dialog) {
            user.pick("Language", language);
            user.pick("Colours", "Light");
            dialog.reject();
        });
        const QPointer<QWidget> first = &user.window();
        user.choose("Settings…");
        WAIT_UNTIL(first.isNull());
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() > 200);
        user.waitForLoad();
        QCOMPARE(user.window().menuWidget()->actions().front()->text(), fileMenu);
        QVERIFY(user.document().weather().drips == 900 && user.window().isWindowModified());

        // The room that a title bar and a task bar leave on a screen of 1366 by 768.
        user.window().resize(1366, 690);
        user.waitForFrame();
        WAIT_UNTIL_EQUAL(user.window().size(), QSize(1366, 690));
        user.settle();
        QCOMPARE(user.panel("weather").findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        QVERIFY(user.panel("problems").isVisible());
        for (const char* id : {"weather", "problems"}) {
            const auto* panel = user.panel(id).findChild<QScrollArea*>();
            QVERIFY2(panel->widget()->width() <= panel->viewport()->width(), id);
        }

        QVERIFY(!user.window().findChild<QWidget*>("qt_toolbar_ext_button")->isVisible());
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (widget->isVisible() &&
                (widget->inherits("QAbstractButton") || (label != nullptr && !label->wordWrap()))) {
                const QString text = widget->property("text").toString();
                QVERIFY2(widget->fontMetrics().horizontalAdvance(text) <= widget->width() ||
                             widget->property("toolButtonStyle").value<Qt::ToolButtonStyle>() == Qt::ToolButtonIconOnly,
                         qPrintable(text));
            }
        }

        int controls = 0;
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool isOurs = widget->objectName().isEmpty() &&
                                !widget->parentWidget()->inherits("QAbstractSpinBox") &&
                                !widget->parentWidget()->inherits("QLineEdit");
            const bool isInPanel = widget->window() == &user.window() && widget->parentWidget() != &user.window() &&
                                   !widget->parentWidget()->inherits("QTabBar") &&
                                   !widget->parentWidget()->inherits("QToolBar");
            const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QSlider") ||
                                   widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox") ||
                                   widget->inherits("QLineEdit");
            if (isOurs && isInPanel && isControl) {
                QVERIFY2(!widget->accessibleName().isEmpty() && !widget->toolTip().isEmpty(),
                         widget->metaObject()->className());
                QVERIFY(widget->property("autoExclusive").toBool() || (widget->focusPolicy() & Qt::TabFocus) != 0);
                ++controls;
            }
        }
        QVERIFY(controls > 40);
    }
};

QTEST_MAIN(PanelsTest)
#include "PanelsTest.moc"
