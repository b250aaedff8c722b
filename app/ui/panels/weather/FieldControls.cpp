#include "app/ui/panels/weather/FieldControls.h"

#include "app/files/WeatherOutput.h"
#include "app/model/Document.h"
#include "app/text/QtText.h"
#include "app/ui/panels/weather/Sections.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/SliderRow.h"
#include "weather/systems/buzer/Message.h"

#include <QGridLayout>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace squall::app {
namespace {

/// What the field does in the game, and its keys in the files.
QString fieldHelp(const weather::FieldInfo& info) {
    QStringList lines{toQString(info.help())};
    lines << Ui::tr("Entity key: {}", info.entityKey.empty() ? "origin" : info.entityKey);
    if (!info.pcsKey.empty()) {
        lines << Ui::tr("Key in a .pcs: {}", info.pcsKey);
    }
    return lines.join('\n');
}

double valueIn(const Document& document, const weather::FieldInfo& info) {
    return weather::valueOf(document.rainEntities(), document.selected(), info.field);
}

QList<QToolButton*> addChoiceRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info) {
    QList<QToolButton*> buttons;
    for (const weather::Choice& choice : info.choices) {
        const auto isShown = [&document, &info, &choice] {
            return &info.choiceFor(valueIn(document, info)) == &choice;
        };
        QToolButton* button =
            toolButton(toQString(choice.label()), fieldHelp(info), [&document, &info, &choice, isShown] {
                // Clicking the button that is already checked must not overwrite a mod's own, unlisted value.
                if (!isShown()) {
                    document.dragValue(info.field, choice.value);
                    document.endGesture();
                }
            });
        button->setCheckable(true);
        button->setAutoExclusive(true);
        const auto refresh = [button, &document, &info, isShown] {
            button->setEnabled(document.has(info.owner));
            button->setChecked(isShown());
        };
        QObject::connect(&document, &Document::changed, button, refresh);
        refresh();
        buttons << button;
    }
    addRow(grid, toQString(info.label()), {segments(buttons)});
    return buttons;
}

std::pair<double, double> sliderEnds(const Document& document, const weather::FieldInfo& info) {
    double lowest = info.sliderMin;
    double highest = info.sliderMax;
    if (info.sliderRange == weather::SliderRange::MapHeight && document.hasMap()) {
        // The slider reaches a little past the map's faces, to show that rain stops there.
        constexpr double beyond = 64;
        lowest = document.extent().min.z - beyond;
        highest = document.extent().max.z + beyond;
    } else if (info.sliderRange == weather::SliderRange::DripLimit) {
        highest = std::max<double>(highest, std::min(document.profile().maxDrips, weather::maxMessageDrips));
    }
    return {std::max(lowest, -info.limit), std::min(highest, info.limit)};
}

void addSliderRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info) {
    auto* row = new SliderRow(grid, {toQString(info.label()), fieldHelp(info), toQString(info.unit()),
                                     [&info](std::string_view text) { return weather::readValue(info.field, text); },
                                     static_cast<double>(info.step)});
    const auto refresh = [row, &document, &info] {
        const double value = valueIn(document, info);
        const auto [lowest, highest] = sliderEnds(document, info);
        row->setEnabled(document.has(info.owner));
        row->showValue(value, lowest, highest);
        const bool wraps = weather::wouldWrap(document.profile(), info.field, value) && !document.savesAsPcs();
        row->showProblem(wraps ? toQString(wrapWarning(document.profile(), info, value)) : QString());
    };
    QObject::connect(row, &SliderRow::edited, row, [&document, &info, refresh](double value) {
        document.dragValue(info.field, value);
        refresh();
    });
    QObject::connect(row, &SliderRow::gestureEnded, &document, &Document::endGesture);
    QObject::connect(&document, &Document::changed, row, refresh);
    refresh();
}

} // namespace

QList<QToolButton*> addFieldControls(QGridLayout& grid, Document& document, weather::Owner owner) {
    std::vector<const weather::FieldInfo*> fields;
    for (const weather::FieldInfo& info : weather::allFields()) {
        if (info.owner == owner) {
            fields.push_back(&info);
        }
    }
    std::ranges::stable_sort(fields, {}, &weather::FieldInfo::row);
    QList<QToolButton*> buttons;
    for (const weather::FieldInfo* info : fields) {
        if (info->choices.empty()) {
            addSliderRow(grid, document, *info);
        } else {
            buttons << addChoiceRow(grid, document, *info);
        }
    }
    return buttons;
}

} // namespace squall::app
