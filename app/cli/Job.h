#pragma once

#include "app/files/StoredWeather.h"
#include "app/options/Arguments.h"
#include "app/options/Options.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/host/EffectServer.h"
#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Server.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace squall::app {

/// The map and the weather that a command works on.
struct Job {
    /// Whether a map's own system counts, or only --profile can name one other than BUzer's.
    enum class Systems : bool { Any, BuzerFirst };

    /// Warns of what was wrong with the files. Throws Error.
    explicit Job(const Arguments& arguments, Systems systems = Systems::Any);
    /// The same for one of several maps, on any thread. The caller applies the code page and shows the warnings.
    Job(const Arguments& arguments, const std::filesystem::path& path, std::vector<Text>& warnings);

    const bsp::Map& map() const { return *opened.map; }
    weather::Source source() const { return overriding ? weather::Source::Override : stored.source; }
    /// The override, or the modifier that the window would show first, at full strength.
    weather::Weather weather() const;
    /// The override as settings and a constant modifier, else the map's own weather; and the effects.
    weather::RainEntities rainEntities() const;
    /// The result of weather() as the game's client receives it.
    weather::Weather clientWeather() const;
    /// The effects as the map starts.
    weather::EffectServer effectServer(weather::EffectStart start = {}) const;
    /// Throws an Error that says what to do about a map with no weather.
    [[noreturn]] void refuseAsDry() const;

    OpenedMap opened;
    double loadMilliseconds = 0;
    weather::Profile profile;
    std::uint64_t seed = 1;
    /// The file given with --pcs, or else the map's own .pcs.
    StoredPcs pcs;
    StoredWeather stored;
    std::optional<weather::Weather> overriding;
    /// The map's effects with every --set for them applied, and the player's cl_weather.
    std::vector<weather::Effect> effects;
    int weatherLevel = 1;
    bool isProfileChosen = false;

private:
    void read(const Arguments& arguments, Systems systems, const std::filesystem::path& path,
              const std::function<void(const Text&)>& tell);
};

} // namespace squall::app
