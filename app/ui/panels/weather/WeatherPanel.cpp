#include "app/ui/panels/weather/WeatherPanel.h"

#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/ModifierList.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QApplication>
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
        if (widget() != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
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
        const auto* list = widget()->findChild<QListView*>(modifierListName);
        const int forList = list != nullptr ? 3 * (controlHeight - 2) - list->sizeHint().height() : 0;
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

class WeatherPanel : public ScrollingColumn {
public:
    explicit WeatherPanel(WindowActions& actions) : actions_(actions), document_(actions.context.document()) {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        relay();
        connect(&document_, &Document::mapChanged, this, [this](bool isSameFile) { isOtherMap_ = !isSameFile; });
        connect(&document_, &Document::changed, this, &WeatherPanel::followDocument);
    }

    void relay() {
        const QWidget* focused = QApplication::focusWidget();
        const QString focusName = focused != nullptr && isAncestorOf(focused) ? focused->accessibleName() : QString();
        const int scrolled = verticalScrollBar()->value();
        shape_ = shapeNow();
        // The old rows are deleted later, since one of their controls may be in the middle of a click.
        if (QWidget* old = takeWidget()) {
            old->setParent(this);
            old->deleteLater();
        }
        setWidget(makeRows());
        widget()->show();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        verticalScrollBar()->setValue(scrolled);
        for (QWidget* control : widget()->findChildren<QWidget*>()) {
            if (!focusName.isEmpty() && control->accessibleName() == focusName &&
                control->focusPolicy() != Qt::NoFocus) {
                control->setFocus();
                break;
            }
        }
    }

private:
    /// All that decides which rows there are.
    struct Shape {
        weather::System system = weather::System::Buzer;
        const weather::EffectClass* falling = nullptr;
        const weather::EffectClass* fog = nullptr;
        std::size_t effectCount = 0;
        /// The rows of a modifier that does not exist would only push the fog out of sight.
        bool hasFogAlone = false;

        bool operator==(const Shape&) const = default;
    };

    Shape shapeNow() const {
        return {document_.profile().system, document_.shownClass(weather::EffectKind::Precipitation),
                document_.shownClass(weather::EffectKind::Fog), document_.rainEntities().effects.size(),
                !document_.rainEntities().hasRain() && document_.shownEffect(weather::EffectKind::Fog)};
    }

    void followDocument() {
        const bool isOtherMap = std::exchange(isOtherMap_, false);
        const Shape before = shape_;
        if (shapeNow() == before) {
            return;
        }
        relay();
        if (!isOtherMap && before.fog == nullptr && shape_.fog != nullptr && before.system == shape_.system) {
            verticalScrollBar()->setValue(verticalScrollBar()->maximum());
        }
    }

    QWidget* makeRows() {
        auto* content = new QWidget;
        auto* grid = new QGridLayout(content);
        grid->setContentsMargins(margin, gap, margin, gap / 2);
        grid->setColumnStretch(1, 1);
        addPresetSection(*grid, actions_);
        if (document_.profile().hasBuzerCode()) {
            addIntensitySection(*grid, actions_);
            addSettingsSection(*grid, actions_);
            if (!shape_.hasFogAlone) {
                addModifierSection(*grid, actions_);
            }
        } else {
            addParticleSection(*grid, actions_, folds_);
        }
        addFogSection(*grid, actions_, folds_);
        grid->setAlignment(Qt::AlignTop);
        for (QWidget* control : content->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (control->sizeHint().height() == controlHeight) {
                control->setMinimumHeight(controlHeight - 4);
            }
        }
        QWidget* previous = nullptr;
        chainTabs(*grid, previous);
        return content;
    }

    WindowActions& actions_;
    const Document& document_;
    Folds folds_;
    Shape shape_;
    bool isOtherMap_ = false;
};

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

QLabel* addRemark(QGridLayout& grid, const QString& text) {
    QLabel* label = wrappingLabel(text);
    label->setFont(smallFont());
    label->setForegroundRole(QPalette::PlaceholderText);
    grid.addWidget(label, grid.rowCount(), 0, 1, 3);
    return label;
}

void relayPanel(QGridLayout& grid) {
    static_cast<WeatherPanel*>(grid.parentWidget()->parentWidget()->parentWidget())->relay();
}

QWidget* weatherPanel(WindowActions& actions) {
    return new WeatherPanel(actions);
}

} // namespace squall::app
