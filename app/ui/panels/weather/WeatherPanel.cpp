#include "app/ui/panels/weather/WeatherPanel.h"

#include "app/ui/panels/weather/ModifierList.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QListView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSet>

#include <algorithm>

namespace squall::app {
namespace {

/// A scroll area that scrolls only up and down. On a low screen it closes up its rows first, and then makes them lower.
class ScrollingColumn : public QScrollArea {
public:
    QSize sizeHint() const override { return minimumSizeHint().expandedTo({388, 0}); }
    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 100};
    }

protected:
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            auto* grid = static_cast<QGridLayout*>(widget()->layout());
            if (const int spacing = spacingFor(*grid); spacing != grid->verticalSpacing()) {
                grid->setVerticalSpacing(spacing);
            }
        }
        return QScrollArea::viewportEvent(event);
    }

private:
    /// The spacing allows for three modifiers however many there are, so that adding one moves nothing above the list.
    int spacingFor(const QGridLayout& grid) const {
        const int forList = 3 * (controlHeight - 2) - findChild<QListView*>(modifierListName)->sizeHint().height();
        QSet<int> rows;
        for (int i = 0; i < grid.count(); ++i) {
            int row = 0;
            int unused = 0;
            grid.getItemPosition(i, &row, &unused, &unused, &unused);
            if (!grid.itemAt(i)->isEmpty()) {
                rows.insert(row);
            }
        }
        const int gaps = std::max(1, static_cast<int>(rows.size()) - 1);
        const int spare = viewport()->height() - grid.sizeHint().height() - forList + gaps * grid.verticalSpacing();
        return std::clamp(spare / gaps, 3, gap);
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

void addRow(QGridLayout& grid, const QString& label, const QList<QWidget*>& widgets) {
    auto* line = new QHBoxLayout;
    line->setSpacing(gap / 2);
    for (QWidget* widget : widgets) {
        line->addWidget(widget, widget == widgets.front() ? 1 : 0);
    }
    const int row = grid.rowCount();
    grid.addWidget(dimLabel(label), row, 0);
    grid.addLayout(line, row, 1, 1, 2);
}

QLabel* addHeading(QGridLayout& grid, const QString& title, const QList<QWidget*>& buttons) {
    QLabel* className = elidedLabel();
    className->setFont(smallFont());
    className->setContentsMargins(gap / 2, 1, 0, 0);
    auto* line = new QHBoxLayout;
    line->setSpacing(gap / 2);
    line->addWidget(headingLabel(title));
    line->addWidget(className, 1);
    for (QWidget* button : buttons) {
        line->addWidget(button);
    }
    grid.addWidget(rule(), grid.rowCount(), 0, 1, 3);
    grid.addLayout(line, grid.rowCount(), 0, 1, 3);
    return className;
}

QWidget* weatherPanel(WindowActions& actions) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(margin, gap, margin, gap / 2);
    for (const auto addSection : {addPresetSection, addIntensitySection, addSettingsSection, addModifierSection}) {
        addSection(*grid, actions);
    }
    grid->setAlignment(Qt::AlignTop);
    for (QWidget* control : content->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->sizeHint().height() == controlHeight) {
            control->setMinimumHeight(controlHeight - 4);
        }
    }
    QWidget* previous = nullptr;
    chainTabs(*grid, previous);

    auto* panel = new ScrollingColumn;
    panel->setWidget(content);
    panel->setWidgetResizable(true);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return panel;
}

} // namespace squall::app
