#include "app/ui/actions/Captions.h"
#include "app/ui/actions/ContextMenus.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/FieldControls.h"
#include "app/ui/panels/weather/ModifierList.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/CompassPad.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Text.h"
#include "weather/model/RainEntity.h"
#include "weather/story/StoryEdits.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QtMath>

namespace squall::app {
namespace {

constexpr double compassReach = 500;

/// A label that wraps within the room that it is given. One that asks for room would stop the panel from closing up.
class Remark : public QLabel {
public:
    Remark() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setFont(smallFont());
        setForegroundRole(QPalette::PlaceholderText);
        setAlignment(Qt::AlignTop);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }
};

QString windCaption(double x, double y) {
    if (x == 0 && y == 0) {
        return Ui::tr("No wind");
    }
    return Ui::tr("Wind {:.0f} u/s towards {}°", std::hypot(x, y),
                  (qRound(qRadiansToDegrees(std::atan2(y, x))) + 360) % 360);
}

class ModifierSection : public QObject {
public:
    ModifierSection(QGridLayout& grid, WindowActions& actions)
        : QObject(&grid), document_(actions.context.document()), editing_(actions.editing) {
        describe(
            name_, Ui::tr("Name"),
            Ui::tr(
                "The name by which triggers fire this modifier. With no name it is constant.\nEntity key: targetname"));
        guardField(name_, [this] { return name_->isModified(); }, [this] { refresh(); });
        name_->setPlaceholderText(Ui::tr("No name"));
        describe(compass_, Ui::tr("Wind"),
                 Ui::tr("The wind from above, in units a second. Drag, or use the arrow keys; Home is calm. The mark "
                        "on the rim is where you look."));
        wind_->setForegroundRole(QPalette::WindowText);
        arrange(grid, actions);

        connect(name_, &QLineEdit::editingFinished, this, &ModifierSection::rename);
        connect(name_, &QLineEdit::textEdited, this, [this] { showHint(nameHint_, nameProblem()); });
        connect(compass_, &CompassPad::windEdited, this, &ModifierSection::dragWind);
        connect(compass_, &CompassPad::gestureEnded, &document_, &Document::endGesture);
        const ViewState& view = actions.context.workspace.view;
        connect(&view, &ViewState::cameraMoved, this, [this, &view] { compass_->showHeading(view.camera().yaw); });
        compass_->showHeading(view.camera().yaw);
        connect(&document_, &Document::changed, this, &ModifierSection::refresh);
        refresh();
    }

private:
    void arrange(QGridLayout& grid, WindowActions& actions) {
        QPushButton* add =
            pushButton(Ui::tr("Add"), Ui::tr("Add a named modifier, for weather that a trigger brings on"),
                       [this] { editing_.addModifier(); });
        add->setAccessibleName(Ui::tr("Add modifier"));
        more_ = menuButton("more", Ui::tr("More for the modifier"),
                           Ui::tr("Duplicate or delete this modifier, or edit its other keys"),
                           [&actions](QMenu& menu) { addModifierCommands(menu, actions); });
        className_ = addHeading(grid, Ui::tr("Modifiers"), {trigger_, add, more_});
        grid.addWidget(modifierList(actions), grid.rowCount(), 0, 1, 3);
        const int nameRow = grid.rowCount();
        name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(dimLabel(Ui::tr("Name")), nameRow, 0);
        grid.addWidget(name_, nameRow, 1);
        grid.addWidget(constant_, nameRow, 2);
        grid.addWidget(nameHint_, nameRow + 1, 0, 1, 3);
        addFieldControls(grid, document_, weather::Owner::Modifier);

        auto* beside = new QVBoxLayout;
        beside->setSpacing(6);
        beside->addSpacing(margin);
        beside->addWidget(wind_);
        beside->addWidget(rule());
        beside->addWidget(firedBy_, 1);
        auto* bottom = new QHBoxLayout;
        bottom->setSpacing(margin);
        bottom->addWidget(compass_, 0, Qt::AlignTop);
        bottom->addLayout(beside, 1);
        grid.addLayout(bottom, grid.rowCount(), 0, 1, 3);
    }

    void refresh() {
        className_->setText(toQString(document_.profile().modifierClass));
        const weather::Modifier* modifier = document_.selectedModifier();
        for (QWidget* control : std::initializer_list<QWidget*>{more_, name_, compass_, wind_}) {
            control->setEnabled(modifier != nullptr);
        }
        const weather::Modifier shownModifier = modifier != nullptr ? *modifier : weather::Modifier();
        name_->setText(shown(shownModifier.name));
        showHint(nameHint_, {});
        constant_->setChecked(modifier != nullptr && modifier->isConstant());
        constant_->setEnabled(!shownModifier.name.empty());
        trigger_->setEnabled(!shownModifier.isConstant());
        compass_->showWind({shownModifier.windX, shownModifier.windY}, {shownModifier.randX, shownModifier.randY});
        wind_->setText(windCaption(shownModifier.windX, shownModifier.windY));
        firedBy_->setText(modifier != nullptr ? firedByCaption(document_.timeline(), *modifier) : QString());
        firedBy_->setToolTip(plainToolTip(firedBy_->text()));
    }

    QString nameProblem() const {
        return toQString(weather::valueProblem(name_->text().trimmed().toStdString()).value_or(Text()));
    }

    void rename() {
        if (name_->isModified() && nameProblem().isEmpty() && document_.selected()) {
            document_.edit(Text::tr("Rename modifier"), [this](Document::State& state) {
                weather::renameWithWiring(state.rainEntities, document_.timeline(), *state.selected,
                                          name_->text().trimmed().toStdString());
            });
        }
    }

    void dragWind(QPointF wind) {
        document_.editInGesture(Text::tr("Wind"), [&](Document::State& state) {
            weather::setValue(state.rainEntities, state.selected, weather::Field::WindX, wind.x());
            weather::setValue(state.rainEntities, state.selected, weather::Field::WindY, wind.y());
        });
    }

    void setConstant(bool isOn) {
        document_.edit(Text::tr("Constant"), [isOn](Document::State& state) {
            if (state.selected) {
                state.rainEntities.modifiers[*state.selected].setConstantFlag(isOn);
            }
        });
    }

    Document& document_;
    EditActions& editing_;
    QLabel* className_ = nullptr;
    QWidget* more_ = nullptr;
    QLineEdit* name_ = new QLineEdit;
    QLabel* nameHint_ = hintLabel();
    QCheckBox* constant_ = checkBox(
        Ui::tr("Constant"),
        Ui::tr("In force from the start of the map. One constant modifier disables all the others.\nEntity key: "
               "spawnflags 1"),
        [this](bool isOn) { setConstant(isOn); });
    CompassPad* compass_ = new CompassPad(compassReach);
    QToolButton* trigger_ = iconButton("play", Ui::tr("Trigger"), triggerHelp(), [this] { editing_.trigger(); });
    QLabel* wind_ = elidedLabel();
    QLabel* firedBy_ = new Remark;
};

} // namespace

void addModifierSection(QGridLayout& grid, WindowActions& actions) {
    new ModifierSection(grid, actions);
}

} // namespace squall::app
