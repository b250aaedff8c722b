#pragma once

#include "app/files/ModOptions.h"
#include "app/files/SafeFile.h"
#include "app/files/WeatherOutput.h"
#include "bsp/base/Text.h"
#include "weather/model/Presets.h"
#include "weather/model/Weather.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Giving a preset to a map that is not open in the window. Neither function throws, so one map cannot stop the rest.
namespace squall::app {

struct PresetPlan {
    std::filesystem::path map;
    /// Why the map is left out. If it is not empty, the rest means nothing.
    Text refusal;
    /// The preset as it is fitted to the map.
    weather::Weather weather;
    /// In a system other than BUzer's, the preset goes by its id into an effect of this class.
    std::string_view presetId;
    std::string effectClass;
    /// The files that will be written: the .pcs, or the map and any source.
    std::vector<std::filesystem::path> files;
    /// The stamps of the map and of those files when the plan was made.
    std::vector<FileStamp> stamps;
    bool replacesWeather = false;
    Remarks remarks;
    /// The disconnectAdvice for a write into the map. It is apart from the remarks, to be given once for all maps.
    std::optional<Text> advice;
};

PresetPlan planPreset(const std::filesystem::path& map, const weather::Preset& preset, const ModOptions& options);

/// Writes what was planned. Returns the plan with the remarks, or with a refusal if the files have changed since or
/// cannot be written.
PresetPlan carryOut(PresetPlan plan, const ModOptions& options);

} // namespace squall::app
