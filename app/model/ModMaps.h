#pragma once

#include "app/files/MapSummary.h"
#include "app/files/ModOptions.h"
#include "app/model/Task.h"
#include "weather/story/Arrival.h"

#include <QObject>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace squall::app {

/// The maps of the mod that is open, summarised one after another off the UI thread.
class ModMaps : public QObject {
    Q_OBJECT

public:
    /// A level change.
    struct Way {
        std::string nextMap;
        /// What becomes of the rain on this way. Nothing if none can get here, or the next map has not been read.
        std::optional<weather::Arrival> arrival;
    };

    /// Reads only the maps that are new or have changed since the last call.
    void open(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& paths,
              const ModOptions& options);

    /// Empty while no mod is open.
    const std::filesystem::path& folder() const { return folder_; }
    const ModOptions& options() const { return options_; }
    const std::vector<MapSummary>& maps() const { return maps_; }
    std::size_t unreadCount() const;
    /// The level changes of each map.
    std::vector<std::vector<Way>> ways() const;

signals:
    void changed();

private:
    std::filesystem::path folder_;
    ModOptions options_;
    std::vector<MapSummary> maps_;
    Task<MapSummary> task_;
};

} // namespace squall::app
