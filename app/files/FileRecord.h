#pragma once

#include "bsp/base/Text.h"
#include "viewer/Camera.h"
#include "weather/model/RainEntities.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace squall::app {

/// Edits that were neither saved nor discarded.
struct UnsavedEdits {
    /// The id of the window that made them. A record of version 1 names none.
    QString window;
    weather::RainEntities rainEntities;
};

/// Cameras that the user has kept, by their numbers from 1 to bookmarkCount.
using Bookmarks = std::map<int, viewer::Camera>;
inline constexpr int bookmarkCount = 9;

/// What Squall remembers about one of the user's files, kept in the user's data folder.
struct FileRecord {
    /// The digest of the bytes that Squall last wrote to the file.
    QByteArray writtenDigest;
    std::optional<viewer::Camera> camera;
    /// The weather last written into the map, for when a recompile drops it.
    std::optional<weather::RainEntities> saved;
    /// One entry for each window, the latest first.
    std::vector<UnsavedEdits> unsaved;
    /// Whether the map is played as deathmatch, if the user has said.
    std::optional<bool> isDeathmatch;
    /// The ids of the findings that the user does not want to see for the map.
    QStringList dismissed;
    Bookmarks bookmarks;
    /// The map's source, if the user has said. An empty path means that it has none.
    std::optional<std::filesystem::path> source;
};

/// Returns an empty record if the file has none or the record cannot be read. An empty path stands for the demo.
FileRecord readRecord(const std::filesystem::path& file);

/// Returns the reason if the record cannot be stored. A record written by a later version of Squall is left alone.
std::optional<Text> updateRecord(const std::filesystem::path& file, const std::function<void(FileRecord&)>& change);

/// A window holds this lock file for as long as it is open, so that others can tell its edits from those of a crash.
QString windowLockPath(const QString& window);
bool isWindowOpen(const QString& window);

} // namespace squall::app
