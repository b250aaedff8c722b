#include "app/options/Options.h"

#include "app/files/MapFolders.h"
#include "app/options/EffectOptions.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/analysis/Fit.h"

#include <fmt/format.h>

#include <algorithm>

namespace squall::app {
namespace {

std::vector<std::string_view> profileIds() {
    std::vector<std::string_view> ids;
    for (const weather::Profile& profile : weather::allProfiles()) {
        ids.push_back(profile.id);
    }
    return ids;
}

Options profileOptions() {
    return {{"profile", "NAME", Text::tr("The mod's weather code: {}", fmt::to_string(fmt::join(profileIds(), ", ")))},
            {"max-drips", "N", Text::tr("The mod's drip limit, if it is not the profile's")},
            {"max-rings", "N", Text::tr("The mod's ring limit, if it is not the profile's")},
            {"seed", "N", Text::tr("The seed of the random drips (default 1)")}};
}

Options mapOptions() {
    return {
        {"game-dir", "DIR", Text::tr("One more folder to search for textures, skies and sprites; repeatable")},
        {"class", "NAME=solid|passable|hidden", Text::tr("What a class of brush entities is in this mod; repeatable")},
        {"sky-texture", "NAME", Text::tr("A texture that stands for the open sky; repeatable")},
        {"code-page", "NAME", Text::tr("The Windows code page of text that is not in UTF-8 (default cp1251)")}};
}

} // namespace

Options commonOptions() {
    return profileOptions() + Options{{"json", "", Text::tr("Print one JSON object")}};
}

Options overrideOptions() {
    std::vector<std::string_view> keys;
    for (const weather::FieldInfo& info : weather::weatherFields()) {
        keys.push_back(info.pcsKey);
    }
    return {{"pcs", "FILE", Text::tr("Take all eight weather values from this .pcs")},
            {"set", "KEY=VALUE",
             Text::tr("Change one value; repeatable: {}, or a key of the fog or of the mod's own weather",
                      fmt::to_string(fmt::join(keys, ", ")))}};
}

Options jobOptions() {
    return overrideOptions() + mapOptions() + commonOptions();
}

Option rendererOption() {
    return {"renderer", "gl|soft", Text::tr("Draw with OpenGL or in software")};
}

Options windowOptions() {
    return Options{rendererOption()} + mapOptions() + overrideOptions() + profileOptions();
}

OpenOptions chosenOpenOptions(const Arguments& arguments) {
    OpenOptions options;
    for (const std::string& text : arguments.texts("game-dir")) {
        if (!isFolder(options.extraFolders.emplace_back(pathFromUtf8(text)))) {
            refuseOption("game-dir", Text::tr("{} is not a folder", displayText(text)));
        }
    }
    for (const std::string& text : arguments.texts("class")) {
        const std::size_t equals = std::min(text.rfind('='), text.size());
        const std::string_view name = trimmed(std::string_view(text).substr(0, equals));
        const std::optional<bsp::Treatment> treatment =
            bsp::findTreatment(trimmed(std::string_view(text).substr(std::min(equals + 1, text.size()))));
        if (name.empty() || !treatment) {
            refuseOption("class",
                         Text::tr("“{}” is not a classname with =solid, =passable or =hidden", displayText(text)));
        }
        options.overrides.classes[displayText(name)] = *treatment;
    }
    for (const std::string& name : arguments.texts("sky-texture")) {
        options.overrides.skyTextures.insert(bsp::skyTextureKey(trimmed(name)));
    }
    return options;
}

std::optional<int> applyCodePage(const Arguments& arguments) {
    if (!arguments.has("code-page")) {
        return std::nullopt;
    }
    const std::string given = lowerCase(arguments.text("code-page"));
    for (const int page : legacyCodePages) {
        for (const char* prefix : {"", "cp", "windows-"}) {
            if (given == prefix + std::to_string(page)) {
                setLegacyCodePage(page);
                return page;
            }
        }
    }
    refuseOption("code-page", Text::tr("“{}” is not one of: {}", displayText(arguments.text("code-page")),
                                       fmt::format("cp{}", fmt::join(legacyCodePages, ", cp"))));
}

weather::Profile chosenProfile(const Arguments& arguments, const weather::Profile& fallback) {
    const std::optional<std::size_t> index = arguments.choice("profile", profileIds());
    weather::Profile profile = index ? weather::allProfiles()[*index] : fallback;
    const auto readLimit = [&](const char* option, int& limit) {
        limit = static_cast<int>(arguments.integer(option, 1, weather::highestParticleLimit).value_or(limit));
    };
    if (index && !profile.hasBuzerCode() && arguments.has("pcs")) {
        refusePcs("--pcs", profile);
    }
    readLimit("max-drips", profile.maxDrips);
    readLimit("max-rings", profile.maxRings);
    return profile;
}

std::uint64_t chosenSeed(const Arguments& arguments) {
    constexpr std::int64_t highestExact = std::int64_t{1} << 53;
    return static_cast<std::uint64_t>(arguments.integer("seed", 0, highestExact).value_or(1));
}

std::optional<bool> choosesSoftware(const Arguments& arguments) {
    const std::optional<std::size_t> index = arguments.choice("renderer", {"gl", "soft"});
    return index ? std::optional(*index == 1) : std::nullopt;
}

std::optional<StoredPcs> chosenPcs(const Arguments& arguments) {
    if (!arguments.has("pcs")) {
        return std::nullopt;
    }
    StoredPcs pcs = readPcsFile(arguments.path("pcs"));
    if (!pcs.reading) {
        throw Error(pcs.refusal);
    }
    return pcs;
}

bool assigns(const Arguments& arguments, weather::Field field) {
    return std::ranges::any_of(buzerAssignments(arguments), [field](const std::string& text) {
        return weather::readAssignment(text).field == field;
    });
}

weather::Weather withAssignments(const Arguments& arguments, weather::Weather weather) {
    for (const std::string& text : buzerAssignments(arguments)) {
        const weather::Assignment assignment = weather::readAssignment(text);
        weather::setValue(weather, assignment.field, assignment.value);
    }
    return weather;
}

void checkJobOptions(const Arguments& arguments) {
    applyCodePage(arguments);
    chosenProfile(arguments, weather::defaultProfile());
    chosenOpenOptions(arguments);
    chosenSeed(arguments);
    chosenPcs(arguments);
    withAssignments(arguments, {});
    chosenWeatherLevel(arguments);
}

std::optional<weather::Weather> chosenOverride(const Arguments& arguments, const std::optional<StoredPcs>& pcs,
                                               const std::shared_ptr<const bsp::Map>& map,
                                               const weather::Profile& profile, std::optional<weather::Weather> own) {
    if (pcs) {
        return withAssignments(arguments, pcs->reading->weather);
    }
    if (buzerAssignments(arguments).empty()) {
        return std::nullopt;
    }
    if (!own) {
        own = weather::defaultWeather();
        own->height =
            assigns(arguments, weather::Field::Height) ? 0 : weather::rainingHeight(weather::Survey(map), profile);
    }
    return withAssignments(arguments, *own);
}

} // namespace squall::app
