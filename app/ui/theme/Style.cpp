#include "app/ui/theme/Style.h"

#include "app/ui/theme/Icons.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/theme/Theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

#include <algorithm>

namespace squall::app {
namespace {

/// A dialog's default button is its primary one.
ButtonLook lookFor(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) ? ButtonLook::Primary
                                                                                             : lookOf(widget);
}

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
};

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Colours& theme = colours();
    const QRect& rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*painter, *option, lookFor(*option, widget));
    case PE_PanelLineEdit:
        // The line edit inside a spin box or a combo box has no frame.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            drawField(*painter, *option);
        }
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawCheckBox(*painter, *option);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children)) {
            drawSymbol(*painter, *option, rect, option->state.testFlag(State_Open) ? "down" : "right");
        }
        return;
    case PE_IndicatorArrowDown:
        return drawSymbol(*painter, *option, rect, "down");
    case PE_PanelItemViewItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
            item != nullptr && item->state.testFlag(State_Selected)) {
            const bool isWhole = item->viewItemPosition == QStyleOptionViewItem::OnlyOne ||
                                 item->viewItemPosition == QStyleOptionViewItem::Invalid;
            drawBox(*painter, rect, translucent(theme.accent, 56),
                    translucent(theme.accent, showsFocus(*option) ? 255 : 0), isWhole ? 5 : 0);
        }
        return;
    case PE_PanelMenu:
        return drawBox(*painter, rect, theme.raised, translucent(theme.dim, 110), 0);
    case PE_Frame:
    case PE_FrameDockWidget:
        return drawBox(*painter, rect, Qt::transparent, theme.line, 0);
    case PE_PanelStatusBar:
        return painter->fillRect(rect, theme.sunken);
    case PE_IndicatorDockWidgetResizeHandle:
        return drawRule(*painter, rect);
    case PE_IndicatorToolBarSeparator:
        return drawRule(*painter, rect.adjusted(0, 4, 0, -4));
    case PE_FrameFocusRect:
        if (widget != nullptr && widget->inherits("QCheckBox") && option->state.testFlag(State_KeyboardFocusChange)) {
            drawBox(*painter, rect, Qt::transparent, theme.accent, 3);
        }
        return;
    case PE_PanelItemViewRow:
    case PE_PanelScrollAreaCorner:
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const Colours& theme = colours();
    const QRect& rect = option->rect;
    const auto* menuItem = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button != nullptr && element == CE_PushButtonLabel) {
        QStyleOptionButton label(*button);
        label.palette.setColor(QPalette::ButtonText, buttonTextColour(label, lookFor(label, widget)));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
               item != nullptr && element == CE_ItemViewItem) {
        QStyleOptionViewItem plain(*item);
        plain.palette.setBrush(QPalette::HighlightedText, item->palette.text());
        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else if (menuItem != nullptr && element == CE_MenuItem) {
        drawMenuItem(*painter, *menuItem);
    } else if (menuItem != nullptr && element == CE_MenuBarItem) {
        painter->fillRect(rect, theme.window);
        if (option->state.testFlag(State_Selected)) {
            drawBox(*painter, rect, translucent(theme.text, 24));
        }
        // The letters for Alt are underlined only while the keyboard is in the menu bar.
        const int mnemonics = option->state.testFlag(State_HasFocus) ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
        painter->setPen(theme.text);
        painter->drawText(rect, mnemonics | Qt::AlignCenter, menuItem->text);
    } else if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, theme.window);
        drawRule(*painter, {rect.left(), rect.bottom(), rect.width(), 1});
    } else if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
               header != nullptr && element == CE_HeaderLabel) {
        painter->setPen(theme.dim);
        painter->drawText(rect, Qt::AlignVCenter, header->text);
    } else if (element == CE_Splitter) {
        drawRule(*painter, rect);
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
               bar != nullptr && element == CE_ProgressBar) {
        QRectF groove(rect.left(), rect.center().y() - 1, rect.width(), 4);
        drawBox(*painter, groove, theme.line, Qt::transparent, 2);
        groove.setWidth(groove.width() * std::max(0, bar->progress) / std::max(1, bar->maximum));
        drawBox(*painter, groove, theme.accent, Qt::transparent, 2);
    } else if (element != CE_MenuBarEmptyArea && element != CE_MenuEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        drawButton(*painter, *option, lookOf(widget));
        QStyleOptionToolButton label(*button);
        label.palette.setColor(QPalette::ButtonText, buttonTextColour(label, lookOf(widget)));
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !label.icon.isNull()) {
            // Qt puts the icon and the text at the left, however wide the button is.
            const int width = label.iconSize.width() + label.fontMetrics.horizontalAdvance(label.text) + gap;
            label.rect.adjust(std::max(gap / 2, (label.rect.width() - width) / 2), 0, 0, 0);
        } else if (label.toolButtonStyle == Qt::ToolButtonTextUnderIcon) {
            label.rect.adjust(0, 2, 0, -4);
        }
        QProxyStyle::drawControl(CE_ToolButtonLabel, &label, painter, widget);
    } else if (control == CC_SpinBox) {
        drawField(*painter, *option);
    } else if (control == CC_ComboBox) {
        drawButton(*painter, *option, ButtonLook::Plain);
        drawSymbol(*painter, *option, subControlRect(control, option, SC_ComboBoxArrow, widget), "down");
    } else if (slider != nullptr && control == CC_Slider) {
        drawSlider(*painter, *slider, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (slider != nullptr && control == CC_ScrollBar) {
        painter->fillRect(option->rect, colours().window);
        drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                translucent(colours().dim, option->state.testFlag(State_MouseOver) ? 200 : 110), Qt::transparent, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    if (control == CC_SpinBox) {
        // Spin boxes have no buttons: the arrow keys and the wheel step them.
        return part == SC_SpinBoxUp || part == SC_SpinBoxDown ? QRect() : option->rect.adjusted(4, 1, -4, -1);
    }
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return {gap, rect.top(), rect.right() - gap - 2, rect.height()};
    }
    return control == CC_ComboBox && part == SC_ComboBoxArrow ? rect.translated(-3, 0) : rect;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0 ? rect.adjusted(5, 0, -2, 0)
                                                                                      : rect;
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = std::max(controlHeight, option != nullptr ? option->fontMetrics.height() + 6 : 0);
    switch (type) {
    case CT_PushButton:
        return {std::max(contents.width() + 2 * margin, 64), height};
    case CT_ToolButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            button != nullptr && button->toolButtonStyle == Qt::ToolButtonTextUnderIcon) {
            return contents + QSize(0, margin);
        }
        return {contents.width() + 10, height};
    case CT_ComboBox:
        return {usual.width() + gap, height};
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_HeaderSection:
        return {usual.width(), height};
    case CT_ItemViewItem:
        return {usual.width(), std::max(usual.height(), height - 2)};
    case CT_MenuBarItem:
        return {contents.width() + 2 * gap + 4, height - 2};
    case CT_MenuItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator) {
            return {height, gap + 1};
        }
        return {contents.width() + 8 * gap, height - 2};
    default:
        return usual;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_ToolBarFrameWidth:
    case PM_MenuBarItemSpacing:
        return 0;
    case PM_DockWidgetSeparatorExtent:
        return 1;
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_DockWidgetFrameWidth:
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
    case PM_ToolBarItemMargin:
    case PM_ToolTipLabelFrameWidth:
        return gap / 2;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return gap;
    case PM_ScrollBarExtent:
    case PM_ToolBarSeparatorExtent:
        return margin;
    case PM_SliderLength:
        return 14;
    case PM_ToolBarIconSize:
    case PM_SliderThickness:
        return 18;
    case PM_MessageBoxIconSize:
        return 32;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* extra) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_UnderlineShortcut:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, extra);
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxWarning:
        return symbol("warning", &Colours::warning);
    case SP_MessageBoxCritical:
        return symbol("error", &Colours::error);
    case SP_MessageBoxQuestion:
        return symbol("question", &Colours::accent);
    case SP_ArrowBack:
    case SP_FileDialogBack:
        return symbol("back");
    case SP_ArrowForward:
        return symbol("forward");
    case SP_FileDialogToParent:
        return symbol("up");
    case SP_FileDialogNewFolder:
        return symbol("add");
    case SP_FileDialogListView:
        return symbol("list");
    case SP_FileDialogDetailedView:
        return symbol("sidebar");
    case SP_ComputerIcon:
    case SP_DirHomeIcon:
    case SP_DirIcon:
        return symbol("open", &Colours::dim);
    case SP_FileIcon:
        return symbol("file", &Colours::dim);
    case SP_LineEditClearButton:
        return symbol("close", &Colours::dim);
    case SP_ToolBarHorizontalExtensionButton:
        return symbol("more");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace

QStyle* makeStyle() {
    return new Style;
}

} // namespace squall::app
