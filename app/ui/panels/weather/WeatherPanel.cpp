#include "app/ui/panels/weather/WeatherPanel.h"

#include "app/ui/panels/weather/Sections.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace squall::app {
namespace {

/// A scroll area that scrolls only up and down, and so is never narrower than its contents.
class ScrollingColumn : public QScrollArea {
public:
    QSize sizeHint() const override { return minimumSizeHint() + QSize(30, 0); }
    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 100};
    }
};

/// Sets the tab order from the layout, since the controls are created in a different order.
void chainTabs(const QLayout& layout, QWidget*& previous) {
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            if (previous != nullptr) {
                QWidget::setTabOrder(previous, widget);
            }
            previous = widget;
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(i)->layout()) {
            chainTabs(*inner, previous);
        }
    }
}

} // namespace

QGridLayout* sectionGrid(QWidget* section) {
    auto* grid = new QGridLayout(section);
    grid->setContentsMargins(5, 2, 5, 4);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(5);
    return grid;
}

QWidget* weatherPanel(WindowActions& actions) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(3, 2, 3, 2);
    column->setSpacing(2);
    for (const auto section : {profileSection, intensitySection, settingsSection, modifierSection, gaugeSection}) {
        column->addWidget(section(actions));
    }
    column->addStretch();
    QWidget* previous = nullptr;
    chainTabs(*column, previous);

    auto* panel = new ScrollingColumn;
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return panel;
}

} // namespace squall::app
