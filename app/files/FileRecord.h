#pragma once

#include "bsp/base/Text.h"
#include "viewer/Camera.h"
#include "weather/model/RainEntities.h"

#include <QByteArray>

#include <filesystem>
#include <functional>
#include <optional>

namespace squall::app {

/// What Squall remembers about one of the user's files, kept in the user's data folder.
struct FileRecord {
    /// The digest of the bytes that Squall last wrote to the file.
    QByteArray writtenDigest;
    std::optional<viewer::Camera> camera;
    /// The weather last written into the map, for when a recompile drops it.
    std::optional<weather::RainEntities> saved;
    /// Edits that were neither saved nor discarded.
    std::optional<weather::RainEntities> unsaved;
    /// An earlier run's unsaved edits, if new edits began before the user restored or discarded them.
    std::optional<weather::RainEntities> earlierUnsaved;
};

/// Returns an empty record if the file has none or the record cannot be read. An empty path stands for the demo.
FileRecord readRecord(const std::filesystem::path& file);

/// Returns the reason if the record cannot be stored. A record written by a later version of Squall is left alone.
std::optional<Text> updateRecord(const std::filesystem::path& file, const std::function<void(FileRecord&)>& change);

} // namespace squall::app
