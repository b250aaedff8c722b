#pragma once

#include "app/files/OpenedMap.h"
#include "app/files/StoredWeather.h"
#include "app/options/Arguments.h"
#include "bsp/Map.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <cstdint>
#include <memory>
#include <optional>

// The options that several commands, or the commands and the window, have in common.
namespace squall::app {

/// --json, --seed, and the profile with its limits.
Options commonOptions();
/// --pcs and --set.
Options overrideOptions();
/// All that a Job reads: the common and override options, and those on the map's files and mod.
Options jobOptions();
Options windowOptions();
Option rendererOption();

/// What --game-dir, --class and --sky-texture say.
OpenOptions chosenOpenOptions(const Arguments& arguments);
/// Makes --code-page the legacy code page and returns it, if it is given. Call it before any file is read.
std::optional<int> applyCodePage(const Arguments& arguments);
/// `fallback` unless --profile names another, with the limits that were given.
weather::Profile chosenProfile(const Arguments& arguments, const weather::Profile& fallback);
std::uint64_t chosenSeed(const Arguments& arguments);
std::optional<bool> choosesSoftware(const Arguments& arguments);
/// Reads the file given with --pcs, if any. Throws Error if it is refused.
std::optional<StoredPcs> chosenPcs(const Arguments& arguments);
/// Applies the code page, and refuses a bad profile, folder, .pcs or --set before any map is opened.
void checkJobOptions(const Arguments& arguments);

/// Whether some --set gives this field.
bool assigns(const Arguments& arguments, weather::Field field);
/// `weather` with every --set applied.
weather::Weather withAssignments(const Arguments& arguments, weather::Weather weather);
/// The weather that --pcs and --set ask for, or nothing if neither is given. Without --pcs, --set starts from `own`,
/// the map's weather, or from the defaults if the map has none.
std::optional<weather::Weather> chosenOverride(const Arguments& arguments, const std::optional<StoredPcs>& pcs,
                                               const std::shared_ptr<const bsp::Map>& map,
                                               const weather::Profile& profile, std::optional<weather::Weather> own);

} // namespace squall::app
