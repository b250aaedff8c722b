#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/game/BrushClasses.h"
#include "weather/checks/CheckContext.h"

#include <string>
#include <vector>

namespace squall::weather {
namespace {

/// The names of the classes of which some entity gets this treatment; empty if there are none.
std::string namesOf(const std::vector<bsp::BrushClass>& classes, bsp::Treatment treatment) {
    constexpr std::size_t mostListed = 12;
    std::string names;
    std::size_t count = 0;
    for (const bsp::BrushClass& brushClass : classes) {
        if (brushClass.count(treatment) > 0 && ++count <= mostListed + 1) {
            names += (count == 1 ? "" : ", ") + (count <= mostListed ? excerpt(brushClass.name) : "…");
        }
    }
    return names;
}

} // namespace

void checkClasses(CheckContext& context) {
    if (!context.rainEntities.settings) {
        return;
    }
    std::vector<bsp::BrushClass> guessed = bsp::brushClassesOf(context.map);
    std::erase_if(guessed, [](const bsp::BrushClass& brushClass) { return !brushClass.isGuessed; });
    if (guessed.empty()) {
        return;
    }
    Text message =
        Text::tr("Squall does not know some of this mod's brush classes, and has judged them by their faces.");
    if (const std::string names = namesOf(guessed, bsp::Treatment::Solid); !names.empty()) {
        message = joined(message, Text::tr("Solid, so they stop drips: {}.", names));
    }
    if (const std::string names = namesOf(guessed, bsp::Treatment::Passable); !names.empty()) {
        message = joined(message, Text::tr("Passable: {}.", names));
    }
    if (const std::string names = namesOf(guessed, bsp::Treatment::Hidden); !names.empty()) {
        message = joined(message, Text::tr("Hidden, so drips fall through: {}.", names));
    }
    Finding& finding = context.report(Problem::GuessedClasses, message);
    finding.viewpoint = context.survey.viewOf(context.map.spawnStates.brushes[guessed.front().first].bounds.centre());
    finding.fix = Fix{Text::tr("Set the classes…"), FixAction::SetClasses};
}

} // namespace squall::weather
