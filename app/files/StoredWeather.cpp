#include "app/files/StoredWeather.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "bsp/game/SpawnPoints.h"
#include "bsp/vfs/MapPaths.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"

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
    rainEntities.respellsNumbers = false;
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

const weather::Profile& likelyProfile(const bsp::Map& map) {
    const weather::Profile* guess = weather::guessProfile(map.entities());
    return guess != nullptr ? *guess : weather::defaultProfile();
}

weather::Profile profileOf(const OpenedMap& opened, const std::optional<weather::Profile>& chosenForMod) {
    const weather::Profile& likely = likelyProfile(*opened.map);
    const weather::Profile chosen = chosenForMod.value_or(likely);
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
    forgetWhatTheGameIgnores(a);
    forgetWhatTheGameIgnores(b);
    return a == b;
}

} // namespace squall::app
