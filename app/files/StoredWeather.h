#pragma once

#include "app/files/OpenedMap.h"
#include "app/files/SafeFile.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/pcs/Pcs.h"
#include "weather/systems/buzer/Server.h"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace squall::app {

struct StoredPcs {
    /// The path may lead into an archive, whose stamp `stamp` then is.
    std::filesystem::path path;
    FileStamp stamp;
    std::string bytes;
    /// If the file exists, either `reading` or `refusal` is set.
    std::optional<weather::PcsReading> reading;
    Text refusal;
    /// For a map's own .pcs: where to save so that the game reads it, and what pcsStamps gave when it was read.
    std::filesystem::path writable;
    std::vector<FileStamp> stamps;

    std::optional<weather::Weather> values() const;
    /// Warnings about the file: why it was refused, a wrong extension, and what the game would misread or skip.
    std::vector<Text> remarks() const;
};

/// Never throws: what is wrong with the file goes into `refusal`.
StoredPcs readPcsFile(const std::filesystem::path& path);

/// The .pcs that the game would find for the map or, if there is none, the place for one. The demo has none.
StoredPcs readPcsOf(const OpenedMap& opened);
/// The stamps of a map's .pcs and of the likely places for another. They are quick enough to poll.
std::vector<FileStamp> pcsStamps(const OpenedMap& opened, const std::filesystem::path& found);

/// The weather that a map's files give, by the game's precedence.
struct StoredWeather {
    weather::Source source = weather::Source::None;
    /// What the map's entities say.
    weather::RainEntities entities;
    std::vector<weather::Misreading> misreadings;
    /// The map's rain entities, plus the .pcs as settings and a constant modifier if the game reads the .pcs.
    weather::RainEntities rainEntities;
};

StoredWeather storedWeather(const bsp::Map& map, const StoredPcs& pcs, const weather::Profile& profile);

/// The one of BUzer's profiles that the map's entities point to, or else the default one.
const weather::Profile& likelyBuzerProfile(const bsp::Map& map);
/// The same, unless the mod's files or the map's effects point to another system and the map has none of BUzer's.
const weather::Profile& likelyProfile(const OpenedMap& opened);
/// The profile to open a map with, given the one that the user has chosen for its mod, if any.
weather::Profile profileOf(const OpenedMap& opened, const std::optional<weather::Profile>& chosenForMod);

/// Whether a .pcs is enough to give a map with this stored weather the rain of `rainEntities`. The effects play no
/// part.
bool savesAsPcs(const weather::RainEntities& rainEntities, const StoredWeather& stored,
                const weather::Profile& profile);

/// The x and y at which new rain entities are placed.
glm::vec2 placeForEntities(const bsp::Map& map);

/// Whether two sets of rain entities differ only in what the game ignores, such as their x and y.
bool isSameWeather(weather::RainEntities a, weather::RainEntities b);
/// The same for the effects alone.
bool areSameEffects(const weather::RainEntities& a, const weather::RainEntities& b);

/// The parts that one file can have and another lack. Rain is BUzer's, and Precipitation that of the other systems.
enum class WeatherPart : std::uint8_t { Rain, Story, Precipitation, Fog };
inline constexpr std::array allWeatherParts{WeatherPart::Rain, WeatherPart::Story, WeatherPart::Precipitation,
                                            WeatherPart::Fog};

weather::RainEntities partOf(const weather::RainEntities& whole, WeatherPart part);
/// Gives `whole` this part of `other` in place of its own.
void takePart(weather::RainEntities& whole, const weather::RainEntities& other, WeatherPart part);

/// What is left of a map's weather when the rain and snow of the profile's system are removed.
weather::RainEntities withoutPrecipitation(const weather::RainEntities& stored, const weather::Profile& profile);

} // namespace squall::app
