#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/Panels.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Text.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace squall::app {
namespace {

class ProblemsPanel : public QScrollArea {
public:
    explicit ProblemsPanel(WindowActions& actions) : actions_(actions), analysis_(actions.context.workspace.analysis) {
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        connect(&analysis_, &Analysis::findingsChanged, this, &ProblemsPanel::refresh);
        // A new map clears the panel, so that the last map's result, even "No problems found", is not read as its own.
        connect(&actions.context.document(), &Document::mapChanged, this, [this](bool isSameFile) {
            if (!isSameFile) {
                shownTexts_.clear();
                rebuild();
            }
        });
        refresh();
    }

private:
    void refresh() {
        // The old rows stay while new ones are worked out, so that the panel does not flicker under a slider.
        QStringList texts;
        for (const weather::Finding& finding : analysis_.findings()) {
            texts << toQString(finding.message) << toQString(finding.fix ? finding.fix->label : Text());
        }
        if (texts.isEmpty() && analysis_.isCurrent()) {
            texts << (actions_.context.document().rainEntities().isEmpty() ? Ui::tr("There is no weather to check.")
                                                                           : Ui::tr("No problems found."));
        }
        const bool isOther = texts != shownTexts_ || analysis_.dismissedCount() != shownDismissed_;
        if (isOther && (!texts.isEmpty() || shownTexts_.size() > 1)) {
            shownTexts_ = texts;
            rebuild();
        }
        for (QPushButton* button : fixButtons_) {
            button->setEnabled(analysis_.isCurrent());
        }
    }

    void rebuild() {
        fixButtons_.clear();
        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins(margin, gap, gap, gap);
        for (std::size_t i = 0; i < analysis_.findings().size(); ++i) {
            if (i > 0) {
                column->addWidget(rule());
            }
            column->addLayout(rowFor(i));
        }
        if (analysis_.findings().empty()) {
            column->addWidget(dimLabel(shownTexts_.value(0)));
        }
        shownDismissed_ = analysis_.dismissedCount();
        if (shownDismissed_ > 0) {
            column->addWidget(pushButton(Ui::tr("Bring back the dismissed: {}", shownDismissed_),
                                         Ui::tr("Show again the findings that you dismissed for this map"),
                                         [this] { actions_.context.workspace.chooseDismissed({}); }),
                              0, Qt::AlignLeft);
        }
        column->addStretch();
        // The old content is deleted later, since one of its buttons may be in the middle of a click.
        if (QWidget* old = takeWidget()) {
            old->deleteLater();
        }
        setWidget(content);
    }

    QLayout* rowFor(std::size_t index) {
        const weather::Finding& finding = analysis_.findings()[index];
        constexpr std::array roles = {&Colours::error, &Colours::warning, &Colours::accent};
        const std::array severities = {Ui::tr("Error"), Ui::tr("Warning"), Ui::tr("Note")};
        const auto severity = static_cast<std::size_t>(finding.severity());
        QWidget* icon = symbolLabel(toQString(weather::idOf(finding.severity())), roles.at(severity));
        describe(icon, severities.at(severity), severities.at(severity) + ": " + toQString(finding.id()));
        QLabel* message = wrappingLabel(toQString(finding.message));
        message->setTextInteractionFlags(Qt::TextSelectableByMouse);
        message->setForegroundRole(QPalette::PlaceholderText);
        QLabel* title = headingLabel(toQString(weather::titleOf(finding.problem)));
        title->setToolTip(icon->toolTip());
        title->setWordWrap(true);

        auto* row = new QHBoxLayout;
        row->setSpacing(gap);
        row->addWidget(title, 1);
        if (finding.fix) {
            fixButtons_.push_back(pushButton(toQString(finding.fix->label), Ui::tr("Fix this problem"), [this, index] {
                actions_.editing.applyFix(weather::Finding(analysis_.findings().at(index)));
            }));
            row->addWidget(fixButtons_.back());
        }
        if (finding.viewpoint || finding.modifier || finding.effect) {
            row->addWidget(pushButton(Ui::tr("Show"),
                                      Ui::tr("Take the camera to the place, with the modifier in question"),
                                      [this, index] { showFinding(analysis_.findings().at(index)); }));
        }
        row->addWidget(iconButton("close", Ui::tr("Dismiss"), Ui::tr("Stop showing findings of this kind for this map"),
                                  [this, id = toQString(finding.id())] {
                                      actions_.context.workspace.chooseDismissed(analysis_.dismissed() +
                                                                                 QStringList{id});
                                  }));
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(2);
        grid->addWidget(icon, 0, 0);
        grid->addLayout(row, 0, 1);
        grid->addWidget(message, 1, 1);
        return grid;
    }

    void showFinding(const weather::Finding& finding) const {
        Workspace& workspace = actions_.context.workspace;
        std::optional<weather::Viewpoint> place = finding.viewpoint;
        const std::vector<weather::Modifier>& modifiers = workspace.document.rainEntities().modifiers;
        // There is nothing to see at the origin of a modifier that is not in the map yet.
        if (place && finding.modifier && *finding.modifier < modifiers.size() &&
            place->target == modifiers[*finding.modifier].origin && !workspace.document.entityOf(finding.modifier)) {
            place.reset();
        }
        if (finding.effect && *finding.effect < workspace.document.rainEntities().effects.size()) {
            workspace.document.pickEffect(*finding.effect);
        }
        workspace.navigator.goTo(place ? workspace.view.standingAt(place->origin, place->target)
                                       : workspace.view.camera(),
                                 finding.modifier);
    }

    WindowActions& actions_;
    const Analysis& analysis_;
    QStringList shownTexts_;
    std::size_t shownDismissed_ = 0;
    std::vector<QPushButton*> fixButtons_;
};

} // namespace

QWidget* problemsPanel(WindowActions& actions) {
    return new ProblemsPanel(actions);
}

} // namespace squall::app
