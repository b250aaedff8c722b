#pragma once

#include "app/model/Document.h"
#include "app/ui/MainWindow.h"
#include "app/ui/WindowController.h"
#include "app/ui/view/MapView.h"
#include "tests/app/Sandbox.h"
#include "tests/support/Pictures.h"

#include <QEvent>
#include <QImage>
#include <QPoint>
#include <QString>
#include <QTest>
#include <QTimer>
#include <QWidget>

#include <glm/vec3.hpp>

#include <deque>
#include <functional>
#include <stdexcept>

class QDialog;
class QDockWidget;

namespace squall::test {

/// How long a test waits for something that must come. It is long, since only a test that fails waits it out.
inline constexpr int patienceMilliseconds = 120'000;

/// Starts the real window and works it by its controls. What cannot be done throws, which fails the test.
class User {
public:
    /// The window ends as a crash would end it: nothing is asked and nothing is saved.
    explicit User(const Sandbox& sandbox);

    app::MainWindow& window() const { return controller_.window(); }
    app::MapView& view() const { return window().view(); }
    app::Document& document() { return workspace.document; }

    /// An empty path stands for the demo.
    void startOpening(const QString& relative) const;
    /// Also waits for the load to end, and for a frame.
    void open(const QString& relative);
    void waitForLoad();
    void waitForFrame() const;
    /// Waits until no load, fit or analysis is under way, so that the window shows the document as it is.
    void settle() const;
    static void waitUntil(const std::function<bool()>& condition, const char* what);

    /// Sends the view a press or a release.
    void sendKey(QEvent::Type type, int key, quint32 scanCode = 0, bool isRepeat = false) const;

    /// By accessible name, in `parent` or the window.
    template <typename Widget = QWidget>
    Widget& find(const QString& name, const QWidget* parent = nullptr) const {
        for (Widget* widget : (parent != nullptr ? parent : &window())->template findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("No control is named " + name.toStdString());
    }

    /// These act on the window, or on the dialog that is open.
    void click(const QString& button) const;
    void type(const QString& field, const QString& text) const;
    void pick(const QString& list, const QString& item) const;
    void choose(const QString& menuItem) const;
    /// Chooses from the menu that a button opens.
    void chooseFrom(const QString& button, const QString& menuItem) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const;
    /// In several moves, to a share of its length.
    void dragSlider(const QString& name, double share) const;
    QDockWidget& panel(const QString& id) const;
    void showPanel(const QString& id) const;
    /// Moves the pointer into the view.
    void pointAtView() const;
    /// The pixel of the view that shows this point of the map.
    QPoint pixelOf(glm::vec3 point) const;

    /// What to do with the next dialogs, in order. Any other is cancelled and counted.
    void expect(const std::function<void(QDialog&)>& handle) { handlers_.push_back(handle); }
    void expectMessage(const QString& part, const QString& button);
    void expectFileDialog(const QString& relative);
    /// Whether just the expected dialogs have come, and said what they should.
    bool metExpectations() const { return handlers_.empty() && surprises_ == 0; }

    /// Whether some label in the window shows this once the window has settled.
    bool reads(const QString& part) const;
    /// Whether some label shows this at this very moment.
    bool shows(const QString& part) const;
    /// The view as it is on the screen.
    QImage look() const;

    app::Workspace workspace;

private:
    void answerDialog();
    /// Shuts Problems if it is not open, so that no finding opens it and resizes the view between two looks.
    void holdTheDrawer() const;

    const Sandbox& sandbox_;
    app::WindowController controller_{workspace};
    QTimer dialogWatch_;
    std::deque<std::function<void(QDialog&)>> handlers_;
    int surprises_ = 0;
};

} // namespace squall::test

// Use these and not QTRY_VERIFY and QTRY_COMPARE, whose five seconds are too few on a busy machine.
#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, squall::test::patienceMilliseconds)
#define WAIT_UNTIL_EQUAL(actual, expected)                                                                             \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, squall::test::patienceMilliseconds)
