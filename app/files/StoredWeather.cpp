#include "app/files/StoredWeather.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "bsp/game/SpawnPoints.h"
#include "bsp/vfs/MapPaths.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"
#include "weather/host/EffectEdits.h"
#include "weather/systems/featureful/FeaturefulClasses.h"

#include <utility>

namespace squall::app {
namespace {

void forgetWhatTheGameIgnores(weather::RainEntities& rainEntities) {
    const auto forget = [](weather::RainEntity& entity, float height) {
        entity.origin = {0, 0, height};
        entity.source.reset();
    };
    if (rainEntities.settings) {
        forget(*rainEntities.settings, rainEntities.settings->origin.z);
    }
    for (weather::Settings& settings : rainEntities.laterSettings) {
        forget(settings, settings.origin.z);
    }
    for (weather::Modifier& modifier : rainEntities.modifiers) {
        forget(modifier, 0);
        modifier.setConstantFlag(modifier.isConstant());
    }
    for (weather::Effect& effect : rainEntities.effects) {
        const bool isLocalized = !effect.isFog() && (effect.spawnflags & weather::localizedFlag) != 0;
        effect.origin = isLocalized ? effect.origin : glm::vec3(0);
        effect.source.reset();
        // A compile reorders the keys, drops the empty ones and the level editor's own, and numbers the models.
        std::erase_if(effect.otherKeys, [](const bsp::KeyValue& pair) {
            return pair.value.empty() || pair.key == "model" || pair.isEditorsOwn();
        });
        std::ranges::stable_sort(effect.otherKeys, {}, &bsp::KeyValue::key);
    }
    // Only the order among the fogs, and among the rest, matters to a game or is kept by a save.
    std::ranges::stable_sort(rainEntities.effects, {}, [](const weather::Effect& effect) {
        return std::tuple(effect.isWorld(), effect.isFog(), effect.isBrush());
    });
    rainEntities.respellsNumbers = rainEntities.leavesEffects = false;
}

} // namespace

std::optional<weather::Weather> StoredPcs::values() const {
    return reading ? std::optional(reading->weather) : std::nullopt;
}

std::vector<Text> StoredPcs::remarks() const {
    std::vector<Text> all;
    if (!refusal.empty()) {
        all.push_back(refusal);
    }
    if (const std::filesystem::path misnamed = std::filesystem::path(path) += ".txt";
        !path.empty() && !stamp.exists && FileStamp::of(misnamed).exists) {
        all.push_back(Text::tr("The game will not read {}. Rename it to {}.", fileNameOf(misnamed), fileNameOf(path)));
    }
    if (reading) {
        const auto add = [&](const Text& remark) { all.push_back(Text::compose("{}: {}", fileNameOf(path), remark)); };
        for (const weather::Misreading& misreading : reading->misreadings) {
            add(misreading.message);
        }
        std::ranges::for_each(reading->warnings, add);
    }
    return all;
}

StoredPcs readPcsFile(const std::filesystem::path& path) {
    StoredPcs file{path, FileStamp::of(bsp::fileOnDisk(path))};
    try {
        file.bytes = bsp::openGameFile(path).read(limits::pcsBytes, IfEmpty::Accept);
        file.reading = weather::readPcs(file.bytes, toUtf8(path));
    } catch (const Error& error) {
        file.refusal = error.message();
    }
    return file;
}

StoredPcs readPcsOf(const OpenedMap& opened) {
    if (opened.isDemo()) {
        return {};
    }
    const auto [found, writable] = bsp::seekCompanion(opened.path, ".pcs");
    std::vector<FileStamp> stamps = pcsStamps(opened, found);
    std::error_code ignored;
    StoredPcs pcs =
        std::filesystem::exists(found, ignored) || bsp::enclosingArchive(found) ? readPcsFile(found) : StoredPcs{found};
    pcs.writable = writable;
    pcs.stamps = std::move(stamps);
    return pcs;
}

std::vector<FileStamp> pcsStamps(const OpenedMap& opened, const std::filesystem::path& found) {
    return {FileStamp::of(bsp::fileOnDisk(found)), FileStamp::of(bsp::companionPath(opened.path, ".pcs")),
            FileStamp::of(opened.files.gameFolder() / "maps" / found.filename())};
}

StoredWeather storedWeather(const bsp::Map& map, const StoredPcs& pcs, const weather::Profile& profile) {
    weather::RainEntitiesReading reading = weather::readWeather(weather::EntityFile(map), profile);
    const weather::Server server(reading.rainEntities, profile, {.pcs = pcs.values()});
    StoredWeather stored{server.source(), reading.rainEntities, std::move(reading.misreadings), reading.rainEntities};
    if (stored.source == weather::Source::Pcs) {
        weather::applyConstantWeather(stored.rainEntities, server.weather(), placeForEntities(map));
    }
    return stored;
}

const weather::Profile& likelyBuzerProfile(const bsp::Map& map) {
    const weather::Profile* guess = weather::guessProfile(map.entities());
    return guess != nullptr ? *guess : weather::defaultProfile();
}

const weather::Profile& likelyProfile(const OpenedMap& opened) {
    const bsp::Map& map = *opened.map;
    const weather::Profile& buzers = likelyBuzerProfile(map);
    const weather::Profile* ofMod = weather::profileOfMod(opened.files);
    const weather::Profile* other = ofMod != nullptr ? ofMod : weather::profileOfEffects(map.entities());
    if (other == nullptr || weather::readRainEntities(map.entities(), buzers).rainEntities.hasRain()) {
        return buzers;
    }
    return ofMod == nullptr && readPcsOf(opened).stamp.exists ? buzers : *other;
}

weather::Profile profileOf(const OpenedMap& opened, const std::optional<weather::Profile>& chosenForMod) {
    const weather::Profile& likely = likelyBuzerProfile(*opened.map);
    const weather::Profile chosen = chosenForMod ? *chosenForMod : likelyProfile(opened);
    // Profiles that share their classes cannot be told apart by a map, so among them the user's choice stands.
    const bool isOtherCode = likely != weather::defaultProfile() && likely.settingsClass != chosen.settingsClass;
    return opened.isDemo() || isOtherCode ? likely : chosen;
}

bool savesAsPcs(const weather::RainEntities& rainEntities, const StoredWeather& stored,
                const weather::Profile& profile) {
    // What the map already holds, with no settings to work with, needs no saving.
    weather::RainEntities rest = rainEntities;
    for (const weather::Modifier& modifier : stored.entities.modifiers) {
        if (std::erase(rest.modifiers, modifier) == 0) {
            return false;
        }
    }
    return std::exchange(rest.story, {}) == stored.entities.story && !stored.entities.settings && profile.readsPcs &&
           weather::fitsInPcs(rest);
}

glm::vec2 placeForEntities(const bsp::Map& map) {
    return glm::round(glm::vec2(bsp::findStart(map).origin));
}

bool isSameWeather(weather::RainEntities a, weather::RainEntities b) {
    if (a.leavesEffects || b.leavesEffects) {
        a.effects = b.effects = {};
    }
    forgetWhatTheGameIgnores(a);
    forgetWhatTheGameIgnores(b);
    return a == b;
}

bool areSameEffects(const weather::RainEntities& a, const weather::RainEntities& b) {
    return isSameWeather({.effects = a.effects, .leavesEffects = a.leavesEffects},
                         {.effects = b.effects, .leavesEffects = b.leavesEffects});
}

weather::RainEntities partOf(const weather::RainEntities& whole, WeatherPart part) {
    weather::RainEntities alone;
    takePart(alone, whole, part);
    return alone;
}

void takePart(weather::RainEntities& whole, const weather::RainEntities& other, WeatherPart part) {
    if (part == WeatherPart::Rain) {
        whole.settings = other.settings;
        whole.laterSettings = other.laterSettings;
        whole.modifiers = other.modifiers;
    } else if (part == WeatherPart::Story) {
        whole.story = other.story;
    } else {
        const auto isInPart = [part](const weather::Effect& effect) {
            return effect.isFog() == (part == WeatherPart::Fog);
        };
        std::erase_if(whole.effects, isInPart);
        std::ranges::copy_if(other.effects, std::back_inserter(whole.effects), isInPart);
        // In a file's own order, no entity has to move.
        std::ranges::stable_sort(whole.effects, {},
                                 [](const weather::Effect& effect) { return effect.source.value_or(SIZE_MAX); });
    }
}

weather::RainEntities withoutPrecipitation(const weather::RainEntities& stored, const weather::Profile& profile) {
    weather::RainEntities rest{.effects = stored.effects, .leavesEffects = profile.hasBuzerCode()};
    weather::removePrecipitation(rest, profile);
    return rest;
}

} // namespace squall::app
