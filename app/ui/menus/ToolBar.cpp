#include "app/ui/actions/Captions.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/SliderRow.h"

#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

#include <algorithm>

namespace squall::app {
namespace {

QWidget* brightnessButton(Preferences& preferences) {
    const QString help = Ui::tr("1 is the game's own; more lightens dark places.");
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setColumnMinimumWidth(1, 160);
    auto* row = new SliderRow(
        *grid, {Ui::tr("Brightness"), help, "×",
                rangeReader(Preferences::brightnessRange.lowest, Preferences::brightnessRange.highest), 0.1, 20});
    const auto set = [&preferences](double brightness) {
        preferences.change([&](Preferences::Values& values) { values.brightness = brightness; });
    };
    grid->addWidget(iconButton("restart", Ui::tr("As in the game"), help, [set] { set(1); }), 0, 3);
    QObject::connect(row, &SliderRow::edited, row, set);

    QToolButton* button = iconButton("sun", Ui::tr("Brightness"), Ui::tr("Brightness") + '\n' + help, [] {});
    auto* action = new QWidgetAction(button);
    action->setDefaultWidget(panel);
    button->setMenu(new QMenu(button));
    button->menu()->addAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIconSize({18, 18});
    const auto refresh = [row, button, &preferences] {
        row->showValue(preferences.values().brightness, 0.5, 3);
        button->setIcon(symbol("sun", preferences.values().brightness == 1 ? &Colours::text : &Colours::accent));
    };
    QObject::connect(&preferences, &Preferences::changed, row, refresh);
    refresh();
    return button;
}

QLabel* destinationLabel(const Workspace& workspace) {
    QLabel* label = elidedLabel(Qt::AlignRight);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    label->setContentsMargins(gap, 0, gap, 0);
    const auto refresh = [label, &workspace] { label->setText(destinationCaption(workspace)); };
    QObject::connect(&workspace.document, &Document::changed, label, refresh);
    refresh();
    return label;
}

class ToolBar : public QToolBar {
public:
    ToolBar(Workspace& workspace, const ToolActions& tools) {
        setObjectName("tools");
        setMovable(false);
        toggleViewAction()->setVisible(false);
        add(tools.entities, "sidebar", false);
        addSeparator();
        add(tools.open, "open", true);
        add(tools.save, "save", true);
        tools.exports->menuAction()->setToolTip(
            plainToolTip(Ui::tr("Write a .pcs, the FGD, the entities, the sprites or a picture")));
        add(tools.exports->menuAction(), "export", true)->setPopupMode(QToolButton::InstantPopup);
        addSeparator();
        add(tools.undo, "undo", false);
        add(tools.redo, "redo", false);
        addSeparator();
        QList<QToolButton*> modes;
        for (QAction* mode : tools.modes) {
            modes.emplace_back(new QToolButton)->setDefaultAction(mode);
            modes.back()->setAccessibleName(mode->iconText());
        }
        QWidget* well = segments(modes);
        well->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        addWidget(well);
        addPlay(tools.play);
        addSeparator();
        tools.highlight->setIconText(Ui::tr("Highlight"));
        switches_ = {add(tools.highlight, "drip", true), add(tools.spawnPlane, "plane", true),
                     add(tools.coverage, "coverage", true)};
        addWidget(brightnessButton(workspace.preferences));
        widthWithWords_ = QToolBar::sizeHint().width();
        addWidget(destinationLabel(workspace));
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        for (QToolButton* button : switches_) {
            button->setToolButtonStyle(width() > widthWithWords_ + 4 * gap ? Qt::ToolButtonTextBesideIcon
                                                                           : Qt::ToolButtonIconOnly);
        }
        QToolBar::resizeEvent(event);
    }

private:
    /// The action has its own icon. The button is as wide for Stop as for Play, so that nothing moves beside it.
    void addPlay(QAction* action) {
        QToolButton* button = add(action, true);
        const QFontMetrics metrics = button->fontMetrics();
        button->setMinimumWidth(
            button->sizeHint().width() - metrics.horizontalAdvance(action->iconText()) +
            std::max(metrics.horizontalAdvance(Ui::tr("Play")), metrics.horizontalAdvance(Ui::tr("Stop"))));
        connect(action, &QAction::changed, button, [action, button] { button->setAccessibleName(action->iconText()); });
    }

    QToolButton* add(QAction* action, const char* id, bool hasWords) {
        action->setIcon(symbol(id));
        return add(action, hasWords);
    }

    QToolButton* add(QAction* action, bool hasWords) {
        addAction(action);
        auto* button = static_cast<QToolButton*>(widgetForAction(action));
        button->setAccessibleName(action->iconText());
        button->setToolButtonStyle(hasWords ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        return button;
    }

    QList<QToolButton*> switches_;
    int widthWithWords_ = 0;
};

} // namespace

void addToolBar(QMainWindow& window, WindowActions& actions, const ToolActions& tools) {
    window.addToolBar(new ToolBar(actions.context.workspace, tools));
}

} // namespace squall::app
