#pragma once

#include "app/files/ModOptions.h"
#include "app/files/SafeFile.h"
#include "bsp/base/Text.h"
#include "weather/checks/Finding.h"
#include "weather/story/Arrival.h"

#include <QImage>

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace squall::app {

/// What a list of a mod's maps shows of one of them. It keeps nothing of the map itself.
struct MapSummary {
    std::filesystem::path path;
    /// The stamps of the map's files when they were read. Empty until they have been.
    std::vector<FileStamp> stamps;
    /// Why the map cannot be opened, if it cannot.
    Text refusal;

    QImage thumbnail;
    Text weather;
    /// The worst come first. Those that the user has dismissed are left out.
    std::vector<weather::Problem> problems;
    bool makesRain = false;
    weather::Arrival arrival = weather::Arrival::CutOff;
    /// The names of the maps that its level changes lead to, as they are displayed.
    std::vector<std::string> nextMaps;
};

/// The stamps that change when a map's summary may have.
std::vector<FileStamp> summaryStamps(const std::filesystem::path& path);

/// Loads, checks and draws a map. What goes wrong becomes the refusal. If stopped, the result is incomplete.
MapSummary summariseMap(const std::filesystem::path& path, const ModOptions& options, const std::stop_token& stop);

} // namespace squall::app
