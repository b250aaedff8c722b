#include "bsp/vfs/MapPaths.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Paths.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/Folder.h"
#include "bsp/vfs/Zip.h"

#include <algorithm>

namespace squall::bsp {

namespace fs = std::filesystem;

namespace {

std::string nameKey(const fs::path& path) {
    return searchKey(toUtf8(path.filename()));
}

} // namespace

bool looksLikeMod(const fs::path& folder) {
    const Folder game(folder);
    return std::ranges::any_of(gameDescriptions, [&](const char* name) { return game.find(name).has_value(); }) ||
           game.subfolder("cl_dlls") || game.subfolder("dlls");
}

std::shared_ptr<const Mount> mountArchive(const fs::path& path) {
    if (nameKey(path).ends_with(".pk3")) {
        return std::make_shared<const Zip>(File(path));
    }
    return std::make_shared<const Pak>(File(path));
}

std::optional<fs::path> enclosingArchive(const fs::path& path) {
    for (fs::path above = path.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        const std::string name = nameKey(above);
        if (std::error_code ignored;
            (name.ends_with(".pak") || name.ends_with(".pk3")) && fs::is_regular_file(above, ignored)) {
            return above;
        }
    }
    return std::nullopt;
}

fs::path fileOnDisk(const fs::path& path) {
    return enclosingArchive(path).value_or(path);
}

fs::path loosePath(const fs::path& path) {
    const std::optional<fs::path> archive = enclosingArchive(path);
    return archive ? archive->parent_path() / path.lexically_relative(*archive) : path;
}

File openGameFile(const fs::path& path) {
    const std::optional<fs::path> archive = enclosingArchive(path);
    if (!archive) {
        return File(path);
    }
    std::optional<File> file = mountArchive(*archive)->find(searchKey(toUtf8(path.lexically_relative(*archive))));
    if (!file) {
        throw Error(toUtf8(path), Text::tr("The archive holds no such file."));
    }
    return *std::move(file);
}

std::optional<fs::path> rootAbove(const fs::path& path) {
    // Mappers sort their maps into folders below "maps".
    constexpr int deepest = 3;
    fs::path folder = loosePath(plainPath(path)).parent_path();
    for (int depth = 0; depth <= deepest; ++depth, folder = folder.parent_path()) {
        if (nameKey(folder) == "maps") {
            return folder.parent_path();
        }
    }
    return std::nullopt;
}

fs::path gameFolderOf(const fs::path& path) {
    const std::optional<fs::path> root = rootAbove(path);
    if (!root) {
        return loosePath(plainPath(path)).parent_path();
    }
    fs::path game = nameKey(*root).ends_with(".pk3dir") ? root->parent_path() : *root;
    if (nameKey(game) == "custom" && looksLikeMod(game.parent_path())) {
        return game.parent_path();
    }
    const std::string name = toUtf8(game.filename());
    for (const std::string_view suffix : {optionalSuffixes[0], optionalSuffixes[1], downloadsSuffix}) {
        if (name.size() > suffix.size() && lowerCase(name).ends_with(suffix)) {
            return Folder(game.parent_path()).subfolder(name.substr(0, name.size() - suffix.size())).value_or(game);
        }
    }
    return game;
}

fs::path companionPath(const fs::path& mapPath, std::string_view extension) {
    fs::path wanted = loosePath(mapPath).replace_extension(pathFromUtf8(extension));
    if (std::optional<fs::path> existing = existingPath(wanted)) {
        return *std::move(existing);
    }
    const std::vector<fs::path> spellings = Folder(wanted.parent_path()).matches(nameKey(wanted));
    return spellings.empty() ? wanted : spellings.front();
}

} // namespace squall::bsp
