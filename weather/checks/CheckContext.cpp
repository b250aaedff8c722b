#include "weather/checks/CheckContext.h"

#include "bsp/base/Strings.h"
#include "bsp/game/Player.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/analysis/Heights.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/host/EffectClasses.h"
#include "weather/systems/featureful/FeaturefulClasses.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace squall::weather {

CheckContext::CheckContext(const CheckInput& checked, std::stop_token stopToken)
    : input(checked), survey(*checked.survey), map(survey.map()), rainEntities(checked.rainEntities),
      profile(checked.profile), timeline(EntityFile(map), map, rainEntities, profile.targets),
      isDeathmatch(checked.isDeathmatch ? *checked.isDeathmatch : bsp::looksLikeDeathmatch(map)),
      stop(std::move(stopToken)) {
    const ModifierIndex shown = firstShownModifier(rainEntities);
    for (std::size_t modifier = 0; modifier < rainEntities.modifiers.size() && rainEntities.settings; ++modifier) {
        if (received(modifier).drips > 0 && (!isPcsOrOverride() || modifier == shown)) {
            raining_.push_back(modifier);
        }
    }
}

Weather CheckContext::received(ModifierIndex modifier) const {
    return weatherInForce(rainEntities, modifier, input.source, profile);
}

std::vector<Weather> CheckContext::possibleWeathers() const {
    if (drafted) {
        return {received(drafted)};
    }
    std::vector<Weather> weathers;
    for (const std::size_t modifier : raining()) {
        weathers.push_back(received(modifier));
    }
    const auto keepsDry = [](const Modifier& modifier) { return modifier.isConstant() && modifier.drips == 0; };
    if (weathers.empty() && rainEntities.settings && std::ranges::none_of(rainEntities.modifiers, keepsDry)) {
        weathers.push_back(received(std::nullopt));
    }
    return weathers;
}

bool CheckContext::isRainBorn() const {
    // Drips that are born only in a sky room or under the ground are seen by nobody.
    const auto isWet = [height = received(std::nullopt).height](const Floor& floor) { return isWetAt(floor, height); };
    if (!survey.places().empty() && std::ranges::none_of(survey.places(), isWet) &&
        std::ranges::none_of(survey.outdoors(), isWet)) {
        return false;
    }
    return std::ranges::any_of(possibleWeathers(), [this](const Weather& weather) {
        return worstCase(weather).mostBorn >= leastVisibleBirths;
    });
}

std::string CheckContext::nameOf(std::size_t modifier) const {
    const std::string& name = rainEntities.modifiers[modifier].name;
    return name.empty() ? fmt::format("{} #{}", profile.modifierClass, modifier + 1)
                        : fmt::format("{} “{}”", profile.modifierClass, excerpt(name));
}

Finding& CheckContext::report(Problem problem, Text message) {
    return findings.emplace_back(Finding{problem, std::move(message)});
}

Finding& CheckContext::report(Problem problem, ModifierIndex modifier, const Text& message) {
    const bool needsName = modifier && !isPcsOrOverride() &&
                           (rainEntities.modifiers.size() > 1 || !rainEntities.modifiers[*modifier].name.empty());
    return findings.emplace_back(
        Finding{problem, needsName ? Text::compose("{}: {}", nameOf(*modifier), message) : message, modifier});
}

std::optional<Fix> CheckContext::fixSetting(ModifierIndex modifier, Field field, double value) const {
    return fixBy(Text::tr("Set {} to {}", infoOf(field).label(), formatNumber(value)),
                 [&](RainEntities& edited) { setValue(edited, modifier, field, value); });
}

Finding& CheckContext::reportEffect(Problem problem, std::size_t effect, const Text& message) {
    const Effect& own = rainEntities.effects[effect];
    const std::string name =
        own.name.empty() ? own.className : fmt::format("{} “{}”", own.className, excerpt(own.name));
    Finding& finding = report(problem, Text::compose("{}: {}", name, message));
    finding.effect = effect;
    if (const std::optional<bsp::Box> box = volumeOf(own, map);
        box || (!own.isFog() && (own.spawnflags & localizedFlag) != 0)) {
        finding.viewpoint = survey.viewOf(box ? box->centre() : own.origin);
    }
    return finding;
}

std::optional<Fix> CheckContext::fixEffect(std::size_t effect, const FieldInfo& info, double value) const {
    return fixBy(Text::tr("Set {} to {}", info.name(), formatNumber(value)),
                 [&](RainEntities& edited) { setValue(edited.effects[effect], info, value); });
}

std::optional<Fix> CheckContext::fixByDeleting(std::size_t effect) const {
    return fixBy(Text::tr("Delete it"), [effect](RainEntities& edited) { removeEffect(edited, effect); });
}

Fix writingEntities() {
    return {Text::tr("Write the weather as entities"), FixAction::WriteEntities};
}

Fix exportingSprites() {
    return {Text::tr("Export sprites"), FixAction::ExportSprites};
}

std::string placeText(glm::vec3 place) {
    return formatOrigin(glm::round(place) + 0.0F);
}

const Floor& centralFloorOf(const Grid& grid, std::span<const Floor> floors) {
    std::vector<float> levels(grid.size(), std::numeric_limits<float>::infinity());
    for (const Floor& floor : floors) {
        levels[floor.cell] = floor.surface;
    }
    return *std::ranges::max_element(floors, {}, [&](const Floor& floor) {
        constexpr int reach = 3;
        int neighbours = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const glm::ivec2 cell = grid.cellOf(floor.cell) + glm::ivec2(x, y);
                const int weight = (reach + 1 - std::abs(x)) * (reach + 1 - std::abs(y));
                neighbours += grid.has(cell) && std::abs(levels[grid.indexOf(cell)] - floor.surface) <= bsp::stepHeight
                                  ? weight
                                  : 0;
            }
        }
        return neighbours;
    });
}

Text andOthers(const Text& message, std::size_t others) {
    return others == 0 ? message : joined(message, Text::tr("Others like it: {}.", others));
}

} // namespace squall::weather
