#include "app/ui/panels/weather/EffectControls.h"

#include "app/text/QtText.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/WeatherDialogs.h"
#include "app/ui/panels/weather/FieldControls.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/ColourBox.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Error.h"
#include "weather/host/EffectClasses.h"
#include "weather/systems/fog/FogClasses.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace squall::app {
namespace {

using weather::Effect;
using weather::EffectKind;
using weather::FieldInfo;
using weather::FieldType;

/// The rows of one effect.
class EffectRows {
public:
    EffectRows(QGridLayout& grid, WindowActions& actions, EffectKind kind)
        : grid_(grid), actions_(actions), document_(actions.context.document()), kind_(kind) {}

    void addGroup(const weather::Caption* group) {
        QList<QCheckBox*> flags;
        for (const FieldInfo& info : document_.shownClass(kind_)->fields) {
            if (info.group != group) {
                continue;
            }
            if (info.type == FieldType::Flag) {
                flags << flagBox(info);
            } else if (info.type == FieldType::Number) {
                addNumber(info);
            } else {
                info.type == FieldType::Colour ? addColour(info) : addSprite(info);
            }
        }
        if (group == nullptr && document_.shownClass(kind_)->isSwitched()) {
            addName(flags.takeFirst());
        }
        if (!flags.isEmpty()) {
            auto* line = new QHBoxLayout;
            line->setSpacing(margin);
            for (QCheckBox* flag : flags) {
                line->addWidget(flag);
            }
            line->addStretch();
            grid_.addLayout(line, grid_.rowCount(), 1, 1, 2);
        }
    }

private:
    /// Calls `refresh` with the effect now, and after each change for as long as the control and an effect exist.
    void follow(QObject* control, const std::function<void(const Effect&)>& refresh) const {
        const auto update = [&document = document_, kind = kind_, refresh] {
            if (const weather::EffectIndex index = document.shownEffect(kind)) {
                refresh(document.rainEntities().effects[*index]);
            }
        };
        QObject::connect(&document_, &Document::changed, control, update);
        update();
    }

    /// A function that sets a field from typed text, or else shows why it cannot in a new row.
    std::function<void(const QString&)> typedInto(const FieldInfo& info) const {
        QLabel* hint = hintLabel();
        grid_.addWidget(hint, grid_.rowCount(), 0, 1, 3);
        return [&document = document_, kind = kind_, &info, hint](const QString& text) {
            try {
                showHint(hint, {});
                document.dragEffect(info.label(), kind,
                                    [&](Effect& effect) { setTyped(effect, info, text.toStdString()); });
                document.endGesture();
            } catch (const Error& error) {
                showHint(hint, toQString(error.message()));
            }
        };
    }

    void addNumber(const FieldInfo& info) {
        const auto value = [&document = document_, kind = kind_, &info] {
            const weather::EffectIndex index = document.shownEffect(kind);
            return index ? valueOf(document.rainEntities().effects[*index], info) : 0;
        };
        addFieldRow(grid_, document_, info, {value, [&document = document_, kind = kind_, &info](double number) {
                                                 document.dragEffect(info.label(), kind, [&](Effect& effect) {
                                                     setValue(effect, info, number);
                                                 });
                                             }});
    }

    QCheckBox* flagBox(const FieldInfo& info) const {
        QCheckBox* box =
            checkBox(toQString(info.label()), fieldHelp(info), [&document = document_, kind = kind_, &info](bool isOn) {
                document.dragEffect(info.label(), kind, [&](Effect& effect) { setValue(effect, info, isOn ? 1 : 0); });
                document.endGesture();
            });
        const bool needsName = info.flag == weather::startFlag &&
                               document_.shownClass(kind_)->switching == weather::Switching::OnUnlessNamed;
        follow(box, [box, needsName, &info](const Effect& effect) {
            box->setEnabled(!needsName || !effect.name.empty());
            box->setChecked(valueOf(effect, info) != 0 || (needsName && effect.name.empty()));
        });
        return box;
    }

    void addColour(const FieldInfo& info) {
        auto* box = new ColourBox(toQString(info.label()), fieldHelp(info));
        QList<QWidget*> widgets{box};
        if (kind_ == EffectKind::Fog) {
            widgets << pushButton(Ui::tr("From the sky"),
                                  Ui::tr("Take the sky's colour near the horizon, so that far things melt into it"),
                                  [&effects = actions_.effects] { effects.takeSkyColour(); });
        }
        addRow(grid_, toQString(info.label()), widgets);
        QObject::connect(box, &ColourBox::typed, box, typedInto(info));
        QObject::connect(box, &ColourBox::picked, box,
                         [&document = document_, kind = kind_, &info](const QColor& colour) {
                             document.dragEffect(info.label(), kind, [&](Effect& effect) {
                                 setColour(effect, info, {colour.red(), colour.green(), colour.blue()});
                             });
                         });
        QObject::connect(box, &ColourBox::gestureEnded, &document_, &Document::endGesture);
        follow(box, [box, &info](const Effect& effect) {
            const glm::ivec3 colour(colourOf(effect, info));
            box->showColour({colour.r, colour.g, colour.b});
        });
    }

    /// A line of text that shows `textOf` the effect.
    QLineEdit* lineFor(const QString& name, const QString& help,
                       const std::function<std::string(const Effect&)>& textOf) const {
        auto* line = new QLineEdit;
        describe(line, name, help);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        constexpr const char* kept = "keptText";
        guardField(
            line, [line] { return line->isModified(); }, [line] { line->setText(line->property(kept).toString()); });
        follow(line, [line, textOf](const Effect& effect) {
            line->setText(shown(textOf(effect)));
            line->setProperty(kept, line->text());
        });
        return line;
    }

    void addSprite(const FieldInfo& info) {
        QLineEdit* line = lineFor(toQString(info.label()), fieldHelp(info),
                                  [&info](const Effect& effect) { return textOf(effect, info); });
        line->setPlaceholderText(toQString(info.defaultSprite));
        addRow(grid_, toQString(info.label()), {line});
        QObject::connect(line, &QLineEdit::editingFinished, line, [line, take = typedInto(info)] {
            if (line->isModified()) {
                take(line->text());
            }
        });
    }

    void addName(QCheckBox* startFlag) {
        QLineEdit* line =
            lineFor(Ui::tr("Name"), Ui::tr("The name by which triggers switch it on and off.\nEntity key: targetname"),
                    &Effect::name);
        line->setPlaceholderText(Ui::tr("No name"));
        line->setAccessibleName(kind_ == EffectKind::Fog ? Ui::tr("Name of the fog") : Ui::tr("Name"));
        QLabel* hint = hintLabel();
        const int row = grid_.rowCount();
        grid_.addWidget(dimLabel(Ui::tr("Name")), row, 0);
        grid_.addWidget(line, row, 1);
        grid_.addWidget(startFlag, row, 2);
        grid_.addWidget(hint, row + 1, 0, 1, 3);
        QObject::connect(line, &QLineEdit::editingFinished, line, [line, hint, &actions = actions_, kind = kind_] {
            const std::string name = line->text().trimmed().toStdString();
            const std::optional<Text> problem = weather::valueProblem(name);
            showHint(hint, toQString(problem.value_or(Text())));
            if (line->isModified() && !problem && actions.context.document().shownEffect(kind)) {
                actions.effects.rename(kind, name);
            }
        });
    }

    QGridLayout& grid_;
    WindowActions& actions_;
    Document& document_;
    EffectKind kind_;
};

/// The codes that the fog can be given without changing the mod.
void addKindsOfFog(QMenu& menu, WindowActions& actions) {
    const Document& document = actions.context.document();
    QMenu* kinds = menu.addMenu(Ui::tr("Kind of fog"));
    const bool isAlone = std::ranges::count_if(document.rainEntities().effects, &Effect::isFog) == 1;
    for (const weather::EffectClass& own : weather::allFogClasses()) {
        const Effect sample = newEffect(own);
        if (classOf(sample, document.profile()) == &own && (isAlone || !sample.isWorld())) {
            QAction* action = kinds->addAction(toQString(own.owner), &menu, [&actions, &own] {
                if (&own != actions.context.document().shownClass(EffectKind::Fog)) {
                    actions.effects.convertFog(own);
                }
            });
            action->setCheckable(true);
            action->setChecked(&own == document.shownClass(EffectKind::Fog));
        }
    }
    kinds->menuAction()->setVisible(kinds->actions().size() > 1);
}

void fillEffectMenu(QMenu& menu, WindowActions& actions, EffectKind kind) {
    Document& document = actions.context.document();
    const Effect& effect = document.rainEntities().effects[document.shownEffect(kind).value()];
    if (document.shownClass(kind)->isSwitched()) {
        menu.addAction(Ui::tr("Fire it from the story"), &menu,
                       [&actions, kind] { actions.effects.fireFromStory(kind); });
    }
    if (kind == EffectKind::Fog) {
        addKindsOfFog(menu, actions);
    } else if (!effect.isBrush()) {
        menu.addAction(Ui::tr("Let it fall only around here"), &menu, [&actions] { actions.effects.moveHere(); });
    }
    if (!effect.isWorld()) {
        menu.addAction(Ui::tr("All keys…"), &menu, [&actions, &document, kind] {
            editOtherKeys(&actions.context.window, document, weather::Owner::Effect, document.shownEffect(kind));
        });
    }
    menu.addAction(kind == EffectKind::Fog ? Ui::tr("Delete fog") : Ui::tr("Delete weather"), &menu,
                   [&actions, kind] { actions.effects.remove(kind); });
}

} // namespace

void addEffectList(QGridLayout& grid, WindowActions& actions, EffectKind kind) {
    Document& document = actions.context.document();
    if (effectsOf(document.rainEntities().effects, document.profile(), kind).size() < 2) {
        return;
    }
    QComboBox* list = comboBox(kind == EffectKind::Fog ? Ui::tr("Which fog") : Ui::tr("Which weather"),
                               Ui::tr("The entity that the panel edits. The view shows it even if it starts off."));
    addRow(grid, Ui::tr("Entity"), {list});
    const auto refresh = [list, &document, kind] {
        list->clear();
        for (const std::size_t index : effectsOf(document.rainEntities().effects, document.profile(), kind)) {
            list->addItem(QString("%1. %2")
                              .arg(list->count() + 1)
                              .arg(effectCaption(document.rainEntities().effects[index], document.profile())),
                          qulonglong{index});
        }
        list->setCurrentIndex(list->findData(qulonglong{document.shownEffect(kind).value_or(0)}));
    };
    QObject::connect(&document, &Document::changed, list, refresh);
    QObject::connect(list, &QComboBox::activated, list,
                     [list, &document] { document.pickEffect(list->currentData().toULongLong()); });
    refresh();
}

void addCommonFields(QGridLayout& grid, WindowActions& actions, EffectKind kind) {
    EffectRows(grid, actions, kind).addGroup(nullptr);
}

void addFoldedFields(QGridLayout& grid, WindowActions& actions, EffectKind kind, Folds& folds) {
    QList<const weather::Caption*> groups;
    for (const FieldInfo& info : actions.context.document().shownClass(kind)->fields) {
        if (info.group != nullptr && !groups.contains(info.group)) {
            groups << info.group;
        }
    }
    for (const weather::Caption* group : groups) {
        const QString key = toQString(group->english);
        const bool isOpen = folds.value(key);
        QToolButton* fold =
            toolButton(toQString(group->label()), Ui::tr("Show or hide these keys"), [&folds, &grid, key, isOpen] {
                folds[key] = !isOpen;
                relayPanel(grid);
            });
        fold->setAutoRaise(true);
        fold->setIcon(symbol(isOpen ? "down" : "right"));
        fold->setIconSize({14, 14});
        fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        fold->setFixedHeight(controlHeight - 4);
        grid.addWidget(fold, grid.rowCount(), 0, 1, 3, Qt::AlignLeft);
        if (isOpen) {
            EffectRows(grid, actions, kind).addGroup(group);
        }
    }
}

QList<QWidget*> effectButtons(WindowActions& actions, EffectKind kind, QWidget* add) {
    const Document& document = actions.context.document();
    const weather::EffectClass* own = document.shownClass(kind);
    QList<QWidget*> buttons;
    if (own != nullptr && own->isSwitched()) {
        QToolButton* trigger =
            iconButton("play", kind == EffectKind::Fog ? Ui::tr("Trigger the fog") : Ui::tr("Trigger"),
                       Ui::tr("Start as the map does, and switch it as a trigger would. It needs a name."),
                       [&actions, kind] { actions.effects.trigger(kind); });
        const auto refresh = [trigger, &document, kind] {
            const weather::EffectIndex index = document.shownEffect(kind);
            trigger->setEnabled(index && !document.rainEntities().effects[*index].name.empty());
        };
        QObject::connect(&document, &Document::changed, trigger, refresh);
        refresh();
        buttons << trigger;
    }
    if (add != nullptr) {
        buttons << add;
    }
    if (own != nullptr) {
        buttons << menuButton("more",
                              kind == EffectKind::Fog ? Ui::tr("More for the fog") : Ui::tr("More for the weather"),
                              Ui::tr("Fire it from the story, edit all its keys, or delete it"),
                              [&actions, kind](QMenu& menu) { fillEffectMenu(menu, actions, kind); });
    }
    return buttons;
}

} // namespace squall::app
