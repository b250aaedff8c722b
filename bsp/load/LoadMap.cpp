#include "bsp/load/LoadMap.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadContext.h"
#include "bsp/vfs/MapPaths.h"

#include <algorithm>

namespace squall::bsp {

namespace fs = std::filesystem;

namespace {

/// The files beside a map that change it: its .ent and its .lit.
struct Companions {
    std::optional<EntityText> entities;
    std::optional<File> lit;
};

void loadEntities(LoadContext& context, std::optional<EntityText> replacement) {
    const std::string_view lump = context.file.lump(Lump::Entities);
    if (lump.size() > limits::entityBytes + 1) {
        context.refuse(
            Text::tr("The entities take more than the limit of {} MB.", limits::entityBytes / limits::megabyte));
    }
    EntityText& text = context.map.entityText;
    text = replacement ? *std::move(replacement) : parseEntities(lump);
    if (text.entities.size() > limits::entities) {
        context.refuse(Text::tr("The map has more than the limit of {} entities.", limits::entities));
    }
    if (text.isCutShort) {
        context.warn(Text::tr("The entity text is cut short. The last entity is kept as far as it goes."));
    }
}

void buildMap(const MapFile& file, Companions companions, const Progress& progress, const ModOverrides& overrides,
              LoadedMap& loaded) {
    const auto map = std::make_shared<Map>();
    LoadContext context{file, loaded.files, progress, *map, loaded.report, std::move(companions.lit)};
    const bool isQuake2 = context.game() == Game::Quake2;
    map->format = file.format().name;
    map->game = context.game();
    map->overrides = overrides;
    std::ranges::copy(loaded.files.warnings(), std::back_inserter(loaded.report.warnings));

    context.advance(0.1F);
    loadEntities(context, std::move(companions.entities));
    DiskMap disk = isQuake2 ? readQuake2Map(file) : readQuakeMap(file);
    loadTree(context, disk);
    context.advance(0.3F);
    loadLightingModel(context);
    if (isQuake2) {
        loadQuake2Textures(context, disk.namedTextures);
    } else {
        loadMipTextures(context);
    }
    context.advance(0.6F);
    loadFaces(context, disk);
    loadLightmaps(context, disk);
    context.advance(0.75F);
    loadLightStyles(context);
    loadBrushEntities(context);
    loadSprites(context);
    context.advance(0.85F);
    loadModels(context);
    context.advance(0.95F);
    loadSky(context);
    context.advance(1);
    loaded.map = map;
}

/// Follows Xash: the file replaces the map's entities unless it is older than the map.
std::optional<EntityText> readEntFile(const fs::path& mapPath, LoadedMap& loaded) {
    const fs::path path = companionPath(mapPath, ".ent");
    std::error_code failure;
    const fs::file_time_type written = fs::last_write_time(path, failure);
    if (failure) {
        return std::nullopt;
    }
    if (written < fs::last_write_time(fileOnDisk(mapPath), failure)) {
        loaded.entFile = EntFile::Older;
        loaded.entPath = path;
        return std::nullopt;
    }
    try {
        EntityText text = parseEntities(readFile(path, limits::entityBytes));
        if (text.entities.empty()) {
            throw Error(toUtf8(path), Text::tr("The file holds no entities."));
        }
        loaded.entFile = EntFile::InForce;
        loaded.entPath = path;
        loaded.report.assets.push_back(
            {AssetKind::Entities, displayText(toUtf8(path.filename())), displayText(toUtf8(path))});
        return text;
    } catch (const Error& error) {
        loaded.report.warnings.push_back(Text::tr("{} The map's own entities are used.", error.message()));
        return std::nullopt;
    }
}

std::optional<File> findLitFile(const fs::path& mapPath, const GameFiles& files) {
    const fs::path beside = companionPath(mapPath, ".lit");
    std::error_code ignored;
    return fs::is_regular_file(beside, ignored) ? File(beside) : files.find("maps/" + toUtf8(beside.filename()));
}

} // namespace

LoadedMap loadMap(const fs::path& path, std::span<const fs::path> extraFolders, const Progress& progress,
                  const ModOverrides& overrides) {
    const File source = openGameFile(path);
    const std::string bytes = source.read(limits::mapBytes);
    const MapFile file(source.where(), bytes);
    LoadedMap loaded{.files = GameFiles(path, extraFolders)};
    buildMap(file, {readEntFile(path, loaded), findLitFile(path, loaded.files)}, progress, overrides, loaded);
    return loaded;
}

LoadedMap loadMapFromBytes(std::string_view name, std::string_view bytes, GameFiles files, const Progress& progress,
                           const ModOverrides& overrides) {
    const MapFile file(name, bytes);
    LoadedMap loaded{.files = std::move(files)};
    const std::string litName = std::string(name.substr(0, name.rfind('.'))) + ".lit";
    buildMap(file, {std::nullopt, loaded.files.find(litName)}, progress, overrides, loaded);
    return loaded;
}

} // namespace squall::bsp
