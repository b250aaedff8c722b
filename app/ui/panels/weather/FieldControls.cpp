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

bool isEditable(const Document& document, const weather::FieldInfo& info) {
    return info.owner == weather::Owner::Effect || document.has(info.owner);
}

QList<QToolButton*> addChoiceRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info,
                                 const FieldAccess& access) {
    QList<QToolButton*> buttons;
    for (const weather::Choice& choice : info.choices) {
        const auto isShown = [access, &info, &choice] { return &info.choiceFor(access.value()) == &choice; };
        QToolButton* button =
            toolButton(toQString(choice.caption.label()), fieldHelp(info), [&document, access, &choice, isShown] {
                // Clicking the button that is already checked must not overwrite a mod's own, unlisted value.
                if (!isShown()) {
                    access.drag(choice.value);
                    document.endGesture();
                }
            });
        button->setCheckable(true);
        button->setAutoExclusive(true);
        const auto refresh = [button, &document, &info, isShown] {
            button->setEnabled(isEditable(document, info));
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

void addSliderRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info, const FieldAccess& access) {
    auto* row = new SliderRow(
        grid, {toQString(info.label()), fieldHelp(info), info.unit != nullptr ? toQString(info.unit()) : QString(),
               [&info](std::string_view text) { return weather::readValue(info, text); }, info.step, info.resolution});
    const auto refresh = [row, &document, &info, access] {
        const double value = access.value();
        const auto [lowest, highest] = sliderEnds(document, info);
        row->setEnabled(isEditable(document, info));
        row->showValue(value, lowest, highest);
        const bool wraps = info.owner != weather::Owner::Effect &&
                           weather::wouldWrap(document.profile(), info.field, value) && !document.savesAsPcs();
        row->showProblem(wraps ? toQString(wrapWarning(document.profile(), info, value)) : QString());
    };
    QObject::connect(row, &SliderRow::edited, row, [access, refresh](double value) {
        access.drag(value);
        refresh();
    });
    QObject::connect(row, &SliderRow::gestureEnded, &document, &Document::endGesture);
    QObject::connect(&document, &Document::changed, row, refresh);
    refresh();
}

} // namespace

QString fieldHelp(const weather::FieldInfo& info) {
    QStringList lines{toQString(info.help())};
    const std::string flag = info.flag != 0 ? ' ' + std::to_string(info.flag) : "";
    lines << Ui::tr("Entity key: {}", std::string(info.entityKey.empty() ? "origin" : info.entityKey) + flag);
    if (!info.pcsKey.empty()) {
        lines << Ui::tr("Key in a .pcs: {}", info.pcsKey);
    }
    return lines.join('\n');
}

QList<QToolButton*> addFieldRow(QGridLayout& grid, Document& document, const weather::FieldInfo& info,
                                const FieldAccess& access) {
    if (!info.choices.empty()) {
        return addChoiceRow(grid, document, info, access);
    }
    addSliderRow(grid, document, info, access);
    return {};
}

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
        buttons << addFieldRow(
            grid, document, *info,
            {[&document, info] { return valueOf(document.rainEntities(), document.selected(), info->field); },
             [&document, info](double value) { document.dragValue(info->field, value); }});
    }
    return buttons;
}

} // namespace squall::app
