#pragma once

#include "bsp/Map.h"
#include "bsp/ModOverrides.h"
#include "bsp/load/LoadReport.h"
#include "bsp/vfs/GameFiles.h"

#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace squall::bsp {

/// Called on the loading thread with the share done, from 0 to 1. Returning false cancels the load.
using Progress = std::function<bool(float done)>;

class LoadCancelled : public std::exception {};

/// The state of a <map>.ent beside the map.
enum class EntFile : std::uint8_t {
    None,
    /// Map::entityText came from the .ent file, as it would in the game.
    InForce,
    /// The .ent file is older than the BSP, and was not read.
    Older
};

struct LoadedMap {
    std::shared_ptr<const Map> map;
    LoadReport report;
    GameFiles files;
    EntFile entFile = EntFile::None;
    /// The .ent file's path; empty for EntFile::None.
    std::filesystem::path entPath;
};

/// The path may lead into an archive. Throws an Error that names the file and the cause, or LoadCancelled.
LoadedMap loadMap(const std::filesystem::path& path, std::span<const std::filesystem::path> extraFolders = {},
                  const Progress& progress = {}, const ModOverrides& overrides = {});

/// `name`, such as "maps/demo.bsp", stands for the file in messages and leads to its .lit.
LoadedMap loadMapFromBytes(std::string_view name, std::string_view bytes, GameFiles files,
                           const Progress& progress = {}, const ModOverrides& overrides = {});

} // namespace squall::bsp
