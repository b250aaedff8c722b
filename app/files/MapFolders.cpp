#include "app/files/MapFolders.h"

#include "app/files/FileRecord.h"
#include "app/files/OpenedMap.h"
#include "app/files/SafeFile.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Paths.h"
#include "bsp/base/Strings.h"
#include "bsp/vfs/MapPaths.h"

#include <algorithm>
#include <array>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

constexpr std::array sourceFolders{"mapsrc", "mapsource", "src", "source", "sources"};

/// The file in `folder` that has the name of `file` and this extension, or an empty path.
fs::path namesakeIn(const fs::path& folder, const fs::path& file, std::string_view extension) {
    const fs::path found = bsp::companionPath(folder / file.filename(), extension);
    return FileStamp::of(found).exists ? found : fs::path();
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

fs::path findSource(const fs::path& map) {
    if (map.empty() || bsp::enclosingArchive(map)) {
        return {};
    }
    const fs::path maps = plainPath(map).parent_path();
    std::vector<fs::path> folders{maps};
    for (const fs::path& parent : {maps, bsp::gameFolderOf(map)}) {
        for (const char* name : sourceFolders) {
            folders.push_back(entryIgnoringCase(parent, name));
        }
    }
    for (const fs::path& folder : folders) {
        if (const fs::path source = namesakeIn(folder, map, ".map"); !source.empty()) {
            return isExported(source) ? fs::path() : source;
        }
    }
    return {};
}

fs::path linkedSource(const fs::path& map) {
    const std::optional<fs::path> chosen = map.empty() ? std::nullopt : readRecord(map).source;
    return chosen ? *chosen : findSource(map);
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
