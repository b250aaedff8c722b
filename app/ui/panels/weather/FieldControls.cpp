#include "app/ui/panels/weather/FieldControls.h"

#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/weather/FieldRow.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QRadioButton>

#include <algorithm>
#include <utility>

namespace squall::app {

namespace {

/// The choice that matches the field's value. Any unlisted value acts as the last choice.
const weather::Choice& shownChoice(const Document& document, const weather::FieldInfo& info) {
    const auto value = static_cast<int>(weather::valueOf(document.rainEntities(), document.selected(), info.field));
    const auto found = std::ranges::find(info.choices, value, &weather::Choice::value);
    return found != info.choices.end() ? *found : info.choices.back();
}

void addChoiceRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info, QWidget* beside) {
    auto* row = new QHBoxLayout;
    auto* group = new QButtonGroup(row);
    for (const weather::Choice& choice : info.choices) {
        auto* button = new QRadioButton(toQString(choice.label()));
        describe(button, button->text(), fieldHelp(info));
        group->addButton(button);
        row->addWidget(button);
        QObject::connect(button, &QRadioButton::clicked, button, [&document, &info, &choice] {
            // Clicking the button that is already checked must not overwrite a mod's own, unlisted value.
            if (shownChoice(document, info).value != choice.value) {
                document.dragValue(info.field, choice.value);
                document.endGesture();
            }
        });
        const auto refresh = [button, &document, &info, &choice] {
            button->setEnabled(document.has(info.owner));
            button->setChecked(shownChoice(document, info).value == choice.value);
        };
        QObject::connect(&document, &Document::changed, button, refresh);
        refresh();
    }
    row->addStretch();
    if (beside != nullptr) {
        row->addWidget(beside);
    }
    grid.addLayout(row, grid.count() == 0 ? 0 : grid.rowCount(), 0, 1, 3);
}

QWidget* fitButton(WindowActions& actions) {
    return toolButton(
        Ui::tr("Fit"), Ui::tr("Fit"),
        Ui::tr("Find the height that wets the most ground outdoors, then a distance and a rate within the limits"),
        [&actions] { actions.editing.fit(); });
}

} // namespace

void addFieldControls(QGridLayout& grid, WindowActions& actions, weather::Owner owner, QWidget* besideChoices) {
    Document& document = actions.context.document();
    for (const weather::FieldInfo& info : weather::allFields()) {
        if (info.owner == owner && !info.choices.empty()) {
            addChoiceRow(grid, document, info, std::exchange(besideChoices, nullptr));
        }
    }
    for (const weather::FieldInfo& info : weather::allFields()) {
        if (info.owner == owner && info.choices.empty()) {
            new FieldRow(grid, document, info.field,
                         info.sliderRange == weather::SliderRange::MapHeight ? fitButton(actions) : nullptr);
        }
    }
}

} // namespace squall::app
