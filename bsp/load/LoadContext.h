#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "bsp/disk/DiskMap.h"
#include "bsp/disk/MapFile.h"
#include "bsp/load/LoadMap.h"
#include "bsp/load/LoadReport.h"
#include "bsp/vfs/GameFiles.h"

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// What the steps of loading one map share.
struct LoadContext {
    const MapFile& file;
    const GameFiles& files;
    const Progress& progress;
    Map& map;
    LoadReport& report;
    /// The map's .lit file of coloured light, if it has one.
    std::optional<File> lit;
    std::atomic<std::size_t> decodedBytes = 0;

    Game game() const { return file.format().game; }
    const Entity& worldspawn() const;

    /// Reports progress, and throws LoadCancelled if the callback cancels. Only the loading thread may call this.
    void advance(float done) const;
    void advanceTextures(std::size_t done, std::size_t count) const {
        advance(0.3F + 0.3F * static_cast<float>(done) / static_cast<float>(count));
    }
    [[noreturn]] void refuse(const Text& cause) const;
    void warn(const Text& cause);
    /// Counts decoded bytes against the limit for one map, and throws an Error that names `name` past it. Thread-safe.
    /// Spending 0 before decoding spares the work once the limit has been passed.
    void spend(std::string_view name, std::size_t bytes);
};

/// How the search for one asset went. Threads fill these in, and the loading thread reports them in order.
struct AssetLookup {
    /// The file that holds the asset; empty if the asset is missing or unreadable.
    std::string foundAt;
    Text warning;

    /// Calls read(bytes) with the file's bytes, if there is a file, and notes the result. An Error becomes the warning.
    bool read(const std::optional<File>& file, const std::function<void(std::string_view)>& read,
              std::size_t limit = limits::imageBytes);
    void report(LoadContext& context, AssetKind kind, std::string_view name) const;
    void report(LoadContext& context, AssetKind kind, std::string_view name,
                const std::vector<std::string>& soughtIn) const;
};

// The steps of loading a map, in order. Each needs what the earlier ones put in the map.

void loadTree(LoadContext& context, DiskMap& disk);
void loadLightingModel(LoadContext& context);
void loadMipTextures(LoadContext& context);
void loadQuake2Textures(LoadContext& context, std::span<const NamedTexture> named);
void loadFaces(LoadContext& context, const DiskMap& disk);
void loadLightmaps(LoadContext& context, const DiskMap& disk);
void loadLightStyles(LoadContext& context);
void loadBrushEntities(LoadContext& context);
void loadSprites(LoadContext& context);
void loadModels(LoadContext& context);
void loadSky(LoadContext& context);

} // namespace squall::bsp
