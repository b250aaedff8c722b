#include "app/files/MapFolders.h"

#include "app/files/FileRecord.h"
#include "app/files/OpenedMap.h"
#include "app/files/SafeFile.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Paths.h"
#include "bsp/base/Strings.h"
#include "bsp/vfs/Folder.h"
#include "bsp/vfs/MapPaths.h"

#include <algorithm>
#include <array>
#include <optional>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

constexpr std::array sourceFolders{"mapsrc", "mapsource", "src", "source", "sources"};

/// The file in `folder` that has the name of `file` and this extension, or an empty path.
fs::path namesakeIn(const fs::path& folder, const fs::path& file, std::string_view extension) {
    const fs::path found = bsp::companionPath(folder / file.filename(), extension);
    return FileStamp::of(found).exists ? found : fs::path();
}

fs::path findSource(const fs::path& map) {
    const fs::path maps = plainPath(map).parent_path();
    if (fs::path beside = namesakeIn(maps, map, ".map"); !beside.empty()) {
        return beside;
    }
    for (const fs::path& parent : {maps, bsp::gameFolderOf(map)}) {
        const bsp::Folder listed(parent);
        for (const char* name : sourceFolders) {
            const std::optional<fs::path> folder = listed.subfolder(name);
            if (fs::path source = folder ? namesakeIn(*folder, map, ".map") : fs::path(); !source.empty()) {
                return source;
            }
        }
    }
    return {};
}

} // namespace

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::vector<fs::path> mapsIn(const fs::path& folder) {
    std::error_code error;
    const fs::path inner = entryIgnoringCase(folder, "maps");
    std::vector<fs::path> maps;
    const fs::path& listed = isFolder(inner) ? inner : folder;
    for (const fs::path& name : namesIn(listed, error)) {
        if (extensionOf(name) == ".bsp") {
            maps.push_back(listed / name);
        }
    }
    if (maps.empty()) {
        throw Error(toUtf8(folder), error ? Text::compose("{}", error.message())
                                          : Text::tr("this folder has no .bsp files, nor a folder “maps” with some"));
    }
    std::ranges::sort(maps, {}, [](const fs::path& map) { return std::pair(lowerCase(toUtf8(map.filename())), map); });
    return maps;
}

fs::path linkedSource(const fs::path& map) {
    if (map.empty()) {
        return {};
    }
    if (const std::optional<fs::path> chosen = readRecord(map).source) {
        return *chosen;
    }
    const fs::path found = bsp::enclosingArchive(map) ? fs::path() : findSource(map);
    return found.empty() || isExported(found) ? fs::path() : found;
}

bool isExported(const fs::path& source) {
    return !namesakeIn(source.parent_path(), source, ".jmf").empty() ||
           !namesakeIn(source.parent_path(), source, ".rmf").empty();
}

fs::path findCompiled(const fs::path& source) {
    const fs::path own = plainPath(source).parent_path();
    const fs::path above = own.parent_path();
    const bool isInMaps = equalsIgnoringCase(toUtf8(above.filename()), "maps");
    for (const fs::path& folder : {isInMaps ? above : entryIgnoringCase(above, "maps"), own}) {
        if (fs::path map = namesakeIn(folder, source, ".bsp"); !map.empty()) {
            return map;
        }
    }
    return {};
}

} // namespace squall::app
