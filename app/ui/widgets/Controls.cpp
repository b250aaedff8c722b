#include "app/ui/widgets/Controls.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/widgets/PlainText.h"
#include "app/ui/widgets/Tinted.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace squall::app {
namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

constexpr const char* editedProperty = "isBeingEdited";

class FieldGuard : public QObject {
public:
    FieldGuard(QWidget* field, std::function<bool()> isTyped, std::function<void()> revert)
        : QObject(field), isTyped_(std::move(isTyped)), revert_(std::move(revert)) {}

    bool eventFilter(QObject* field, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            // The focus also comes back by itself, after a menu or a dialog.
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            if (reason != Qt::OtherFocusReason && reason != Qt::PopupFocusReason &&
                reason != Qt::ActiveWindowFocusReason) {
                field->setProperty(editedProperty, true);
            }
        } else if (event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (key == Qt::Key_Escape) {
                revert_();
            }
            if (key < Qt::Key_Shift || key > Qt::Key_Alt) {
                field->setProperty(editedProperty,
                                   key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter);
            }
        } else if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            const bool isUndo = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
            return isUndo ? !isTyped_() : key->modifiers().testFlag(Qt::ControlModifier);
        }
        return false;
    }

private:
    std::function<bool()> isTyped_;
    std::function<void()> revert_;
};

class DetailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString detail =
            QFontMetrics(smallFont())
                .elidedText(index.data(detailRole).toString(), Qt::ElideRight, option.rect.width() * 2 / 3);
        QStyleOptionViewItem row(option);
        initStyleOption(&row, index);
        QStyle* style = option.widget->style();
        style->drawPrimitive(QStyle::PE_PanelItemViewItem, &row, painter, option.widget);
        row.state.setFlag(QStyle::State_Selected, false);
        row.rect.adjust(gap / 2, 0,
                        detail.isEmpty() ? 0 : -QFontMetrics(smallFont()).horizontalAdvance(detail) - margin, 0);
        style->drawControl(QStyle::CE_ItemViewItem, &row, painter, option.widget);
        painter->save();
        painter->setFont(smallFont());
        painter->setPen(colours().dim);
        painter->drawText(option.rect.adjusted(0, 0, -gap, 0), Qt::AlignRight | Qt::AlignVCenter, detail);
        painter->restore();
    }
};

/// A label with a pixmap would not follow a change of theme or of screen.
class SymbolLabel : public QWidget {
public:
    explicit SymbolLabel(QIcon icon) : icon_(std::move(icon)) { setFixedSize(18, 18); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, rect());
    }

private:
    QIcon icon_;
};

class ElidedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).drawText(contentsRect(), static_cast<int>(alignment() | Qt::AlignVCenter),
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
    }
};

template <typename Button, typename Act>
Button* makeButton(const QString& text, const QString& name, const QString& help, const Act& act) {
    auto* button = new Button;
    button->setText(plainMenuText(text));
    describe(button, name, help);
    QObject::connect(button, &QAbstractButton::clicked, button, act);
    return button;
}

} // namespace

QPushButton* pushButton(const QString& label, const QString& help, const std::function<void()>& act) {
    auto* button = makeButton<QPushButton>(label, label, help, act);
    button->setAutoDefault(false);
    return button;
}

QToolButton* toolButton(const QString& label, const QString& help, const std::function<void()>& act) {
    return makeButton<QToolButton>(label, label, help, act);
}

QToolButton* iconButton(const QString& id, const QString& name, const QString& help, const std::function<void()>& act) {
    auto* button = makeButton<QToolButton>({}, name, help, act);
    button->setIcon(symbol(id));
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(const QString& id, const QString& name, const QString& help,
                        const std::function<void(QMenu&)>& fill) {
    QToolButton* button = iconButton(id, name, help, [] {});
    button->setMenu(filledOnShow(button, fill));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QMenu* filledOnShow(QWidget* parent, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    return menu;
}

QCheckBox* checkBox(const QString& label, const QString& help, const std::function<void(bool)>& act) {
    return makeButton<QCheckBox>(label, label, help, [act](bool isChecked) { act(isChecked); });
}

QComboBox* comboBox(const QString& name, const QString& help) {
    auto* box = new QComboBox;
    describe(box, name, help);
    // A long name from a map must not widen the panel.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    ignoreWheelUntilFocused(box);
    // The default delegate ignores the style's height of a row.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->view()->viewport()->setBackgroundRole(QPalette::Button);
    return box;
}

QWidget* segments(const QList<QToolButton*>& buttons) {
    QWidget* well = new Tinted<QWidget>(&Colours::sunken, 255, 6);
    auto* row = new QHBoxLayout(well);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (QToolButton* button : buttons) {
        setLook(button, ButtonLook::Segment);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        button->setMinimumWidth(button->sizeHint().width() + gap);
        row->addWidget(button, 1);
    }
    row->addStrut(controlHeight - 4);
    return well;
}

void showDetails(QAbstractItemView& list) {
    list.setItemDelegate(new DetailDelegate(&list));
}

void ignoreWheelUntilFocused(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

void guardField(QWidget* field, const std::function<bool()>& isTyped, const std::function<void()>& revert) {
    field->installEventFilter(new FieldGuard(field, isTyped, revert));
}

bool isBeingEdited(const QWidget* field) {
    return field != nullptr && field->property(editedProperty).toBool();
}

QLabel* dimLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(headingFont());
    return label;
}

QLabel* elidedLabel(Qt::Alignment alignment) {
    QLabel* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setAlignment(alignment);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QWidget* symbolLabel(const QString& id, ColourRole role) {
    return new SymbolLabel(symbol(id, role));
}

QWidget* rule() {
    QWidget* line = new Tinted<QWidget>(&Colours::line, 255, 0);
    line->setFixedHeight(1);
    return line;
}

QLabel* tintedLabel(ColourRole role) {
    QLabel* label = new Tinted<QLabel>(role);
    label->setTextFormat(Qt::PlainText);
    label->setContentsMargins(gap, 1, gap, 1);
    return label;
}

QLabel* hintLabel() {
    QLabel* label = tintedLabel(&Colours::error);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void showHint(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace squall::app
