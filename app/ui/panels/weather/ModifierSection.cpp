#include "app/ui/actions/Captions.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/FieldControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/CompassPad.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntitySyntax.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace squall::app {
namespace {

constexpr double compassReach = 500;

class ModifierSection : public QGroupBox {
public:
    explicit ModifierSection(WindowActions& actions)
        : document_(actions.context.document()), editing_(actions.editing) {
        describe(
            name_, Ui::tr("Name"),
            Ui::tr(
                "The name by which triggers fire this modifier. With no name it is constant.\nEntity key: targetname"));
        leaveShortcutsToWindow(name_, [this] { return name_->isModified(); });
        name_->setPlaceholderText(Ui::tr("No name"));
        describe(compass_, Ui::tr("Wind"),
                 Ui::tr("The wind from above, in units a second. Drag, or use the arrow keys; Home is calm. The mark "
                        "on the rim is where you look."));
        firedBy_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        firedBy_->setAlignment(Qt::AlignTop);
        arrange(actions);

        connect(list_, &QComboBox::activated, this, [this](int index) { document_.select(index); });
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
    void arrange(WindowActions& actions) {
        QGridLayout* grid = sectionGrid(this);
        auto* top = new QHBoxLayout;
        top->addWidget(list_, 1);
        top->addWidget(toolButton("+", Ui::tr("Add modifier"),
                                  Ui::tr("Add a named modifier, for weather that a trigger brings on"),
                                  [this] { editing_.addModifier(); }));
        top->addWidget(duplicate_);
        top->addWidget(delete_);
        grid->addLayout(top, 0, 0, 1, 3);
        auto* naming = new QHBoxLayout;
        naming->addWidget(name_, 1);
        naming->addSpacing(4);
        naming->addWidget(constant_);
        grid->addWidget(plainLabel(Ui::tr("Name")), 1, 0);
        grid->addLayout(naming, 1, 1, 1, 2);
        grid->addWidget(nameHint_, 2, 0, 1, 3);
        addFieldControls(*grid, actions, weather::Owner::Modifier);

        auto* buttons = new QHBoxLayout;
        buttons->addWidget(trigger_);
        buttons->addStretch();
        buttons->addWidget(otherKeys_);
        auto* beside = new QVBoxLayout;
        beside->addLayout(buttons);
        beside->addWidget(firedBy_, 1);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(compass_);
        bottom->addSpacing(4);
        bottom->addLayout(beside, 1);
        grid->addLayout(bottom, grid->rowCount(), 0, 1, 3);
    }

    void refresh() {
        setTitle(toQString(document_.profile().modifierClass));
        list_->clear();
        for (const weather::Modifier& modifier : document_.rainEntities().modifiers) {
            list_->addItem(modifierCaption(modifier));
        }
        const weather::Modifier* modifier = document_.selectedModifier();
        for (QWidget* control :
             std::initializer_list<QWidget*>{list_, duplicate_, delete_, name_, compass_, otherKeys_}) {
            control->setEnabled(modifier != nullptr);
        }
        const weather::Modifier shownModifier = modifier != nullptr ? *modifier : weather::Modifier();
        list_->setCurrentIndex(static_cast<int>(document_.selected().value_or(0)));
        name_->setText(shown(shownModifier.name));
        showHint(nameHint_, {});
        constant_->setChecked(modifier != nullptr && modifier->isConstant());
        constant_->setEnabled(!shownModifier.name.empty());
        trigger_->setEnabled(!shownModifier.isConstant());
        compass_->showWind({shownModifier.windX, shownModifier.windY}, {shownModifier.randX, shownModifier.randY});
        firedBy_->setText(modifier != nullptr ? firedByCaption(document_.map(), document_.profile(), *modifier)
                                              : QString());
        firedBy_->setToolTip(plainToolTip(firedBy_->text()));
    }

    QString nameProblem() const {
        return toQString(weather::nameProblem(name_->text().trimmed().toStdString()).value_or(Text()));
    }

    void rename() {
        if (name_->isModified() && nameProblem().isEmpty()) {
            editModifier(Text::tr("Rename modifier"), [name = name_->text().trimmed().toStdString()](
                                                          weather::Modifier& modifier) { modifier.name = name; });
        }
    }

    void dragWind(QPointF wind) {
        document_.editInGesture(Text::tr("Wind"), [&](Document::State& state) {
            weather::setValue(state.rainEntities, state.selected, weather::Field::WindX, wind.x());
            weather::setValue(state.rainEntities, state.selected, weather::Field::WindY, wind.y());
        });
    }

    void editModifier(const Text& editName, const std::function<void(weather::Modifier&)>& change) {
        document_.edit(editName, [&](Document::State& state) {
            if (state.selected) {
                change(state.rainEntities.modifiers[*state.selected]);
            }
        });
    }

    Document& document_;
    EditActions& editing_;
    QComboBox* list_ = comboBox(Ui::tr("Modifier"), Ui::tr("The modifier that the panel edits and the view shows"));
    QAbstractButton* duplicate_ =
        toolButton(Ui::tr("Copy"), Ui::tr("Duplicate modifier"), Ui::tr("Add a copy of this modifier"),
                   [this] { editing_.duplicateModifier(); });
    QAbstractButton* delete_ = toolButton("−", Ui::tr("Delete modifier"), Ui::tr("Delete this modifier"),
                                          [this] { editing_.deleteModifier(); });
    QLineEdit* name_ = new QLineEdit;
    QLabel* nameHint_ = hintLabel();
    QCheckBox* constant_ = checkBox(
        Ui::tr("Constant"),
        Ui::tr("In force from the start of the map. One constant modifier disables all the others.\nEntity key: "
               "spawnflags 1"),
        [this](bool isOn) {
            editModifier(Text::tr("Constant"), [isOn](weather::Modifier& modifier) { modifier.setConstantFlag(isOn); });
        });
    CompassPad* compass_ = new CompassPad(compassReach);
    QAbstractButton* trigger_ =
        toolButton(Ui::tr("Trigger"), Ui::tr("Trigger"), triggerHelp(), [this] { editing_.trigger(); });
    QAbstractButton* otherKeys_ = toolButton(Ui::tr("Other keys…"), Ui::tr("Other keys of the modifier"),
                                             Ui::tr("Edit the keys that have no control here"),
                                             [this] { editOtherKeys(this, document_, weather::Owner::Modifier); });
    QLabel* firedBy_ = wrappingLabel();
};

} // namespace

QWidget* modifierSection(WindowActions& actions) {
    return new ModifierSection(actions);
}

} // namespace squall::app
