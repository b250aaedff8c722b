#include "tests/app/User.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QSignalSpy>
#include <QSlider>
#include <QStyleOptionSlider>
#include <QTest>
#include <QToolButton>

namespace squall::test {

User::User(const Sandbox& sandbox) : sandbox_(sandbox) {
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        // Outside the timer's own event, so that it goes on for a dialog that this one opens.
        QTimer::singleShot(0, &dialogWatch_, [this] { answerDialog(); });
    });
    dialogWatch_.start(10);
    window().appear();
    window().setGeometry(20, 20, 1100, 720);
    window().activateWindow();
    waitUntil([this] { return window().isActiveWindow(); }, "the window");
}

void User::waitUntil(const std::function<bool()>& condition, const char* what) {
    if (!QTest::qWaitFor(condition, patienceMilliseconds)) {
        throw std::runtime_error(std::string("Waited in vain for ") + what);
    }
}

void User::startOpening(const QString& relative) const {
    window().actions().opening.open(relative.isEmpty() ? std::filesystem::path() : toPath(sandbox_.path(relative)));
}

void User::open(const QString& relative) {
    startOpening(relative);
    waitForLoad();
}

void User::sendKey(QEvent::Type type, int key, quint32 scanCode, bool isRepeat) const {
    QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, isRepeat);
    QApplication::sendEvent(&view(), &event);
}

void User::waitForLoad() {
    waitUntil([this] { return !workspace.loader.isLoading(); }, "the map");
    waitForFrame();
}

void User::waitForFrame() const {
    const QSignalSpy frames(&view(), &app::MapView::frameDrawn);
    QEvent expose(QEvent::Expose);
    static_cast<QObject&>(view()).eventFilter(view().renderWindow(), &expose);
    waitUntil([&] { return !frames.isEmpty(); }, "a frame");
}

void User::settle() const {
    const app::Analysis& analysis = workspace.analysis;
    waitUntil(
        [&] {
            return !workspace.loader.isLoading() && !workspace.isReloadDue() && !analysis.isFitting() &&
                   (analysis.isCurrent() || !workspace.document.hasMap());
        },
        "the window to settle");
    // New notices and rows are shown by an event.
    QApplication::processEvents();
}

void User::click(const QString& button) const {
    QApplication::processEvents();
    auto& found = find<QAbstractButton>(button, QApplication::activeModalWidget());
    QTest::mouseClick(&found, Qt::LeftButton, {}, QPoint(8, found.height() / 2));
}

void User::type(const QString& field, const QString& text) const {
    const QWidget* parent =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window();
    for (QWidget* widget : parent->findChildren<QWidget*>()) {
        if (widget->accessibleName() == field &&
            (widget->inherits("QAbstractSpinBox") || widget->inherits("QLineEdit"))) {
            widget->setFocus();
            QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
            for (const QChar character : text) {
                const bool isEnter = character == '\n';
                QTest::sendKeyEvent(QTest::Click, widget, isEnter ? Qt::Key_Return : Qt::Key_unknown,
                                    isEnter ? QString() : QString(character), {});
            }
            return;
        }
    }
    throw std::runtime_error("No field is named " + field.toStdString());
}

void User::pick(const QString& list, const QString& item) const {
    auto& box = find<QComboBox>(list, QApplication::activeModalWidget());
    const int index = box.findText(item);
    if (index < 0) {
        throw std::runtime_error("The list has no " + item.toStdString());
    }
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void User::choose(const QString& menuItem) const {
    for (QAction* action : window().findChildren<QAction*>()) {
        if (action->text().section('\t', 0, 0) == menuItem && action->isEnabled() &&
            !action->parent()->inherits("QDockWidget")) {
            action->trigger();
            return;
        }
    }
    throw std::runtime_error("No menu offers " + menuItem.toStdString());
}

void User::chooseFrom(const QString& button, const QString& menuItem) const {
    QMenu* menu = find<QToolButton>(button).menu();
    emit menu->aboutToShow();
    for (QAction* action : menu->actions()) {
        if (action->text().section('\t', 0, 0) == menuItem && action->isEnabled()) {
            action->trigger();
            return;
        }
    }
    throw std::runtime_error("The menu has no " + menuItem.toStdString());
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    window().activateWindow();
    waitUntil([this] { return window().isActiveWindow(); }, "the focus");
    QTest::keyClick(window().windowHandle(), key, modifiers);
}

void User::dragSlider(const QString& name, double share) const {
    auto& slider = find<QSlider>(name);
    QStyleOptionSlider option;
    option.initFrom(&slider);
    option.minimum = slider.minimum();
    option.maximum = slider.maximum();
    option.sliderPosition = slider.value();
    const QPoint from =
        slider.style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, &slider).center();
    const QPoint to(static_cast<int>(share * slider.width()), from.y());
    QWindow* handle = window().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, slider.mapTo(&window(), from));
    for (const double part : {0.25, 0.5, 1.0}) {
        QTest::mouseMove(handle, slider.mapTo(&window(), from + (to - from) * part));
    }
    QTest::mouseRelease(handle, Qt::LeftButton, {}, slider.mapTo(&window(), to));
}

QDockWidget& User::panel(const QString& id) const {
    return *window().findChild<QDockWidget*>(id);
}

void User::showPanel(const QString& id) const {
    panel(id).show();
    QApplication::processEvents();
}

void User::pointAtView() const {
    QEnterEvent enter({}, {}, {});
    QApplication::sendEvent(view().renderWindow(), &enter);
}

void User::holdTheDrawer() const {
    if (QDockWidget& problems = panel("problems"); problems.isHidden()) {
        problems.show();
        problems.hide();
    }
    QApplication::processEvents();
}

QPoint User::pixelOf(glm::vec3 point) const {
    holdTheDrawer();
    const glm::ivec2 size(view().width(), view().height());
    const glm::vec2 pixel = viewer::Projection(workspace.shownCamera(size), size).toPixel(point);
    return QPointF(pixel.x, pixel.y).toPoint();
}

void User::expectMessage(const QString& part, const QString& button) {
    expect([this, part, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>()) {
            if (box != nullptr && box->text().contains(part) && box->textFormat() == Qt::PlainText &&
                candidate->text().remove('&') == button) {
                candidate->click();
                return;
            }
        }
        qWarning() << "Expected" << part << "but got" << (box != nullptr ? box->text() : dialog.windowTitle());
        ++surprises_;
        dialog.reject();
    });
}

void User::expectFileDialog(const QString& relative) {
    expect([this, relative](QDialog& dialog) {
        // Only typing clears the selection of a suggested file that exists.
        dialog.findChild<QListView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(sandbox_.path(relative));
        dialog.accept();
        if (dialog.isVisible()) {
            ++surprises_;
            dialog.reject();
        }
    });
}

void User::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->property("isAnswered").toBool()) {
        return;
    }
    dialog->setProperty("isAnswered", true);
    if (handlers_.empty()) {
        expectMessage("no dialog", {});
    }
    const auto handle = handlers_.front();
    handlers_.pop_front();
    handle(*dialog);
}

bool User::reads(const QString& part) const {
    settle();
    return shows(part);
}

bool User::shows(const QString& part) const {
    const QList<QLabel*> labels = window().findChildren<QLabel*>();
    return std::any_of(labels.begin(), labels.end(),
                       [&](const QLabel* label) { return label->isVisible() && label->text().contains(part); });
}

QImage User::look() const {
    holdTheDrawer();
    // Wine brings a frame to the screen only with the next.
    waitForFrame();
    waitForFrame();
    QApplication::sync();
    return window()
        .screen()
        ->grabWindow(view().renderWindow()->winId())
        .toImage()
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace squall::test
