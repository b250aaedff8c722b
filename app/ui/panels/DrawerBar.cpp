#include "app/ui/panels/DrawerBar.h"

#include "app/ui/actions/ActionContext.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/panels/PanelLayout.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QHash>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace squall::app {
namespace {

/// A count on a coloured pill. It is hidden while the count is 0.
class Badge : public QLabel {
public:
    Badge() {
        setFont(smallFont());
        setContentsMargins(6, 1, 6, 1);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void showCount(std::ptrdiff_t count, ColourRole role) {
        role_ = role;
        setText(QString::number(count));
        setVisible(count > 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawBox(painter, rect(), colours().*role_, Qt::transparent, height() / 2.0);
        painter.setPen(colours().onAccent);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }

private:
    ColourRole role_ = &Colours::dim;
};

class DrawerBar : public QWidget {
public:
    DrawerBar(const ActionContext& context, const PanelLayout& layout)
        : workspace_(context.workspace), layout_(layout) {
        setObjectName("drawerBar");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(gap / 2, 2, gap, 0);
        row->setSpacing(0);
        const QHash<QString, Badge*> badges{{"problems", problems_}, {"files", files_}};
        for (QDockWidget* dock : layout.drawer()) {
            row->addWidget(tabFor(dock));
            if (Badge* badge = badges.value(dock->objectName())) {
                row->addWidget(badge);
                row->addSpacing(gap / 2);
            }
        }
        back_->setAutoRaise(false);
        back_->setFixedHeight(controlHeight - 2);
        back_->setText(Ui::tr("Back"));
        back_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        caption_->setContentsMargins(gap, 0, gap, 0);
        caption_->setToolTip(plainToolTip(
            Ui::tr("Which weather the view shows. A named modifier is dry in the game until something triggers it.")));
        row->addSpacing(margin);
        row->addWidget(back_);
        row->addWidget(caption_, 1);
        row->addWidget(float_);
        row->addWidget(toggle_);

        connect(&workspace_.playback, &Playback::changed, this, &DrawerBar::showCaption);
        connect(&workspace_.playback, &Playback::ticked, this, &DrawerBar::showCaption);
        connect(&workspace_.navigator, &Navigator::changed, this, &DrawerBar::showButtons);
        connect(&workspace_.analysis, &Analysis::findingsChanged, this, &DrawerBar::countFindings);
        connect(&workspace_, &Workspace::assetsChanged, this, &DrawerBar::countMissing);
        showCaption();
        showButtons();
        countFindings();
        countMissing();
    }

private:
    QWidget* tabFor(QDockWidget* dock) {
        QToolButton* tab = toolButton(dock->windowTitle(), Ui::tr("Open or shut this panel"),
                                      [dock] { dock->setHidden(!dock->isHidden()); });
        setLook(tab, ButtonLook::Tab);
        tab->setCheckable(true);
        tab->setMinimumHeight(controlHeight + 4);
        connect(dock->toggleViewAction(), &QAction::toggled, tab, &QToolButton::setChecked);
        connect(dock->toggleViewAction(), &QAction::toggled, this, &DrawerBar::showButtons, Qt::QueuedConnection);
        connect(dock, &QDockWidget::topLevelChanged, this, &DrawerBar::showButtons, Qt::QueuedConnection);
        return tab;
    }

    void toggle() const {
        QDockWidget* open = layout_.openInDrawer();
        (open != nullptr ? open : layout_.drawer().front())->setHidden(open != nullptr);
    }

    void floatOpenPanel() const {
        if (QDockWidget* open = layout_.openInDrawer()) {
            open->setFloating(true);
            // Qt floats a panel where it was, which is over this bar once the drawer has shut.
            open->move(open->pos() + QPoint(4 * gap, -open->height() / 2));
        }
    }

    void showButtons() {
        const bool isOpen = layout_.openInDrawer() != nullptr;
        toggle_->setIcon(symbol(isOpen ? "down" : "up", &Colours::dim));
        float_->setVisible(isOpen);
        back_->setVisible(workspace_.navigator.canGoBack());
    }

    void showCaption() { caption_->setText(workspace_.document.hasMap() ? viewCaption(workspace_) : QString()); }

    void countFindings() {
        constexpr std::array roles = {&Colours::error, &Colours::warning, &Colours::dim};
        const std::vector<weather::Finding>& findings = workspace_.analysis.findings();
        const weather::Severity worst = findings.empty() ? weather::Severity::Note : findings.front().severity();
        problems_->showCount(std::ssize(findings), roles.at(static_cast<std::size_t>(worst)));
    }

    void countMissing() {
        files_->showCount(std::ranges::count_if(workspace_.soughtAssets(), &bsp::SoughtAsset::isMissing),
                          &Colours::dim);
        files_->setToolTip(plainToolTip(Ui::tr("Missing: {}", files_->text().toStdString())));
    }

    Workspace& workspace_;
    const PanelLayout& layout_;
    Badge* problems_ = new Badge;
    Badge* files_ = new Badge;
    QLabel* caption_ = elidedLabel(Qt::AlignRight);
    QToolButton* back_ =
        iconButton("back", Ui::tr("Back"), Ui::tr("Take the camera back to where it was before the last jump"),
                   [this] { workspace_.navigator.goBack(); });
    QToolButton* float_ = iconButton("float", Ui::tr("Float"), Ui::tr("Make this panel a window of its own"),
                                     [this] { floatOpenPanel(); });
    QToolButton* toggle_ = iconButton("up", Ui::tr("Drawer"), Ui::tr("Open or shut the drawer"), [this] { toggle(); });
};

} // namespace

QWidget* drawerBar(const ActionContext& context, const PanelLayout& layout) {
    return new DrawerBar(context, layout);
}

} // namespace squall::app
