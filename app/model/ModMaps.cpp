#include "app/model/ModMaps.h"

#include "app/text/QtText.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace squall::app {

namespace fs = std::filesystem;

void ModMaps::open(const fs::path& folder, const std::vector<fs::path>& paths, const ModOptions& options) {
    std::map<fs::path, MapSummary> known;
    for (MapSummary& summary : std::exchange(maps_, {})) {
        known.emplace(fs::path(summary.path), std::move(summary));
    }
    const bool isSameWay = options.profile == options_.profile && options.open.overrides == options_.open.overrides &&
                           options.open.extraFolders == options_.open.extraFolders;
    std::vector<fs::path> unread;
    for (const fs::path& path : paths) {
        MapSummary& summary = maps_.emplace_back(known.contains(path) ? std::move(known[path]) : MapSummary{path});
        if (!isSameWay || summary.stamps != summaryStamps(path)) {
            summary.stamps.clear();
            unread.push_back(path);
        }
    }
    folder_ = folder;
    options_ = options;
    task_.start(
        [unread, options](QPromise<MapSummary>& promise, const std::stop_token& stop) {
            for (std::size_t i = 0; i < unread.size() && !stop.stop_requested(); ++i) {
                promise.addResult(summariseMap(unread[i], options, stop));
            }
        },
        [this](const MapSummary& summary) {
            *std::ranges::find(maps_, summary.path, &MapSummary::path) = summary;
            emit changed();
        });
    emit changed();
}

std::size_t ModMaps::unreadCount() const {
    return std::ranges::count_if(maps_, [](const MapSummary& summary) { return summary.stamps.empty(); });
}

std::vector<std::vector<ModMaps::Way>> ModMaps::ways() const {
    QHash<QString, std::size_t> byName;
    std::vector<std::size_t> wet;
    std::vector<bool> isWet(maps_.size());
    std::vector<std::vector<Way>> ways(maps_.size());
    for (std::size_t map = 0; map < maps_.size(); ++map) {
        if (!maps_[map].thumbnail.isNull()) {
            byName[pathText(maps_[map].path.stem()).toLower()] = map;
        }
        if (maps_[map].makesRain) {
            isWet[map] = true;
            wet.push_back(map);
        }
        for (const std::string& name : maps_[map].nextMaps) {
            ways[map].push_back({name});
        }
    }
    // Rain that is carried into a map can be carried out of it again.
    for (std::size_t i = 0; i < wet.size(); ++i) {
        for (Way& way : ways[wet[i]]) {
            const auto next = byName.constFind(toQString(way.nextMap).toLower());
            way.arrival = next != byName.cend() ? std::optional(maps_[*next].arrival) : std::nullopt;
            if (way.arrival == weather::Arrival::Carried && !isWet[*next]) {
                isWet[*next] = true;
                wet.push_back(*next);
            }
        }
    }
    return ways;
}

} // namespace squall::app
