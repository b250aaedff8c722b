#include "bsp/base/Text.h"
#include "weather/analysis/Fit.h"
#include "weather/analysis/Heights.h"
#include "weather/checks/CheckContext.h"

#include <algorithm>

namespace squall::weather {
namespace {

Text whyNothingIsBorn(const Survey& survey, const Weather& weather) {
    const std::string height = formatNumber(weather.height);
    const std::span<const Floor> floors = survey.hasOpenSky() ? survey.outdoors() : survey.places();
    if (floors.empty()) {
        return {};
    }
    const float top = std::ranges::max(floors, {}, &Floor::birthLimit).birthLimit;
    const float ground = std::ranges::min(floors, {}, &Floor::z).z;
    if (!survey.hasOpenSky()) {
        return Text::tr("The map has no open sky, and at height {} the drips start in solid.", height);
    }
    if (weather.height >= top) {
        return Text::tr("Height {} is above the sky, which ends at {:.0f}.", height, top);
    }
    if (weather.height <= ground) {
        return Text::tr("Height {} is below the ground, which starts at {:.0f}.", height, ground);
    }
    return Text::tr("At height {} and distance {}, nearly all drips start in solid or would fall into world water.",
                    height, formatNumber(weather.distance));
}

/// The fix sets a better height if that is enough, and otherwise also the distance that fitWeather chooses.
std::optional<Fix> fixForNoRain(CheckContext& context, Weather weather, float height) {
    const auto rains = [&] { return context.worstCase(weather).mostBorn >= leastVisibleBirths; };
    weather.height = height;
    if (rains()) {
        return context.fixSetting(std::nullopt, Field::Height, height);
    }
    weather.distance = fitWeather(context.survey, {.weather = weather}, context.profile, {.keepsWind = true})
                           .weather.value_or(weather)
                           .distance;
    if (!rains()) {
        return std::nullopt;
    }
    return context.fixBy(Text::tr("Set the height to {} and the distance to {}", height, weather.distance),
                         [&](RainEntities& rainEntities) {
                             rainEntities.settings->origin.z = height;
                             rainEntities.settings->distance = weather.distance;
                         });
}

void reportNoRain(CheckContext& context, const Weather& weather) {
    const double born = context.worstCase(weather).mostBorn;
    const Text effect =
        born < 0.0005 || born >= leastVisibleBirths
            ? Text::tr("Nothing falls anywhere that a player can be.")
            : Text::tr("Next to nothing falls: at the best place {:.1f}% of the drips are born.", 100 * born);
    Finding& finding = context.report(Problem::NoRain, joined(effect, whyNothingIsBorn(context.survey, weather)));
    if (const std::optional<float> height = bestHeight(context.survey, context.profile)) {
        finding.fix = fixForNoRain(context, weather, *height);
        finding.viewpoint = context.survey.viewFrom(placeInRain(context.survey, *height));
    }
}

void reportUnknownMode(CheckContext& context, int mode) {
    const Text message =
        Text::tr("Nothing falls: the mode is {}, and this rain code knows only 0 for rain and 1 for snow.", mode);
    context.report(Problem::NoRain, message).fix = context.fixSetting(std::nullopt, Field::Mode, 1);
}

void checkIndoors(CheckContext& context, const Weather& weather) {
    const float height = weather.height;
    const Survey& survey = context.survey;
    const std::vector<Floor> wet = placesRainedOnIndoors(survey, height);
    if (wet.empty()) {
        return;
    }
    const Floor& central = centralFloorOf(survey.grid(), wet);
    const glm::vec3 place = standingOrigin(survey.grid(), central);
    const Text share = shareText(survey.shareOf(wet));
    Text message = joined(
        weather.isSnow() ? Text::tr("It snows indoors on {} of the floor, such as at {}.", share, placeText(place))
                         : Text::tr("It rains indoors on {} of the floor, such as at {}.", share, placeText(place)),
        Text::tr("Height {} is under the ceiling there, which is at {:.0f}.", formatNumber(height), central.ceiling));
    const std::optional<float> better = bestHeight(survey, context.profile, IndoorRain::None);
    if (!better && survey.hasOpenSky()) {
        message = joined(message, Text::tr("No height reaches the outdoors and spares every room: raise the sky above "
                                           "the ceilings."));
    } else if (better && wetPercent(survey, *better) < wetPercent(survey, height) - 5) {
        message =
            joined(message,
                   Text::tr("Height {} spares every room, but reaches {:.0f}% of the outdoor floor instead of {:.0f}%.",
                            *better, wetPercent(survey, *better), wetPercent(survey, height)));
    }
    Finding& finding = context.report(Problem::RainIndoors, message);
    finding.viewpoint = survey.viewFrom(place);
    if (better) {
        finding.fix = context.fixSetting(std::nullopt, Field::Height, *better);
    }
}

} // namespace

void checkHeight(CheckContext& context) {
    const std::vector<Weather> weathers = context.possibleWeathers();
    if (context.isRainBorn()) {
        checkIndoors(context, weathers.front());
    } else if (!weathers.empty() && !context.profile.showsMode(weathers.front().mode)) {
        reportUnknownMode(context, weathers.front().mode);
    } else if (!weathers.empty() && !context.stop.stop_requested()) {
        reportNoRain(context, weathers.front());
    }
}

} // namespace squall::weather
