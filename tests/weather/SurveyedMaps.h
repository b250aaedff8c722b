#pragma once

#include "bsp/Map.h"
#include "weather/analysis/Survey.h"
#include "weather/checks/Check.h"
#include "weather/checks/Finding.h"
#include "weather/host/Run.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"
#include "weather/systems/buzer/Server.h"

#include <QAnyStringView>

#include <glm/vec3.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace squall::test {

/// A map with the weather of its own entities. Each map is loaded and surveyed only once.
weather::CheckInput surveyed(const std::filesystem::path& map);
/// One of the maps in fixtures/checks, by name.
weather::CheckInput surveyedFixture(std::string_view name);

/// The survey of a map, given by its path within tests/fixtures.
const weather::Survey& surveyOf(QAnyStringView fixture);

/// The input with more entities at the end of its map's, and the weather read again.
weather::CheckInput withEntities(weather::CheckInput input, std::string_view text);
weather::CheckInput withWeather(weather::CheckInput input, const weather::Weather& weather);

std::vector<weather::Finding> findingsOf(const weather::CheckInput& input, std::string_view id);
/// The ids of the errors and warnings, with spaces between them.
std::string complaintsAbout(const weather::CheckInput& input);

/// Runs the weather from a dry start, in a client of its own.
weather::RunResult runWeather(const bsp::Map& map, const weather::Profile& profile, const weather::Server& server,
                              const weather::RunOptions& options, std::uint64_t seed = 1);
/// Runs 30 seconds of weather around a player at `origin`.
weather::RunResult simulate(const weather::Survey& survey, const weather::Weather& weather, glm::vec3 origin);
/// Whether a prediction is within a tenth of a count, or within 2, since a count of a few is all noise.
bool isWithinATenth(double predicted, double measured);

} // namespace squall::test
