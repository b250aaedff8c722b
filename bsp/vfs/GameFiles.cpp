#include "bsp/vfs/GameFiles.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/Folder.h"
#include "bsp/vfs/GameInfo.h"

#include <algorithm>
#include <array>

namespace squall::bsp {

namespace fs = std::filesystem;

namespace {

constexpr std::array stockGames{"valve", "id1", "baseq2"};
constexpr std::array<std::string_view, 4> suffixesByPriority{"_addon", "_hd", "", "_downloads"};
/// Xash's own gameinfo.txt is read first.
constexpr std::array gameDescriptions{"gameinfo.txt", "liblist.gam"};

class MemoryMount final : public Mount {
public:
    MemoryMount(std::string where, GameFiles::Source source) : Mount(std::move(where)), source_(std::move(source)) {}

    std::optional<File> find(const std::string& key) const override {
        std::optional<std::string> bytes = source_(key);
        return bytes ? std::optional(File(where() + '/' + key, *std::move(bytes))) : std::nullopt;
    }

private:
    GameFiles::Source source_;
};

/// The path made absolute, with no slash at its end.
fs::path plainPath(const fs::path& path) {
    std::error_code failure;
    const fs::path absolute = fs::absolute(path, failure);
    const fs::path normal = (failure ? path : absolute).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

std::string nameKey(const fs::path& path) {
    return searchKey(toUtf8(path.filename()));
}

/// Where a map in a PAK would lie if it were unpacked.
fs::path loosePath(const fs::path& mapPath) {
    const std::optional<fs::path> pak = enclosingPak(mapPath);
    return pak ? pak->parent_path() / mapPath.lexically_relative(*pak) : mapPath;
}

fs::path gameFolderAbove(const fs::path& mapFolder) {
    // Mappers sort their maps into folders below "maps".
    constexpr int deepest = 3;
    fs::path maps = mapFolder;
    for (int depth = 0; nameKey(maps) != "maps"; ++depth) {
        if (depth == deepest) {
            return mapFolder;
        }
        maps = maps.parent_path();
    }
    fs::path game = maps.parent_path();
    const std::string name = toUtf8(game.filename());
    for (const std::string_view suffix : suffixesByPriority) {
        if (!suffix.empty() && name.size() > suffix.size() && lowerCase(name).ends_with(suffix)) {
            return Folder(game.parent_path()).subfolder(name.substr(0, name.size() - suffix.size())).value_or(game);
        }
    }
    return game;
}

bool looksLikeMod(const fs::path& path) {
    const Folder folder(path);
    return std::ranges::any_of(gameDescriptions, [&](const char* name) { return folder.find(name).has_value(); }) ||
           folder.subfolder("cl_dlls") || folder.subfolder("dlls");
}

} // namespace

GameFiles::GameFiles(std::span<const fs::path> extraFolders) {
    addExtraFolders(extraFolders);
}

GameFiles::GameFiles(const fs::path& mapPath, std::span<const fs::path> extraFolders) {
    const fs::path mapFolder = loosePath(plainPath(mapPath)).parent_path();
    gameFolder_ = gameFolderAbove(mapFolder);
    holdsMod_ = looksLikeMod(gameFolder_);
    addGameAndItsBases(gameFolder_);
    addFolder(mapFolder);
    addExtraFolders(extraFolders);
}

void GameFiles::addExtraFolders(std::span<const fs::path> folders) {
    for (const fs::path& given : folders) {
        const fs::path folder = plainPath(given);
        if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
            warnings_.emplace_back(Error(toUtf8(given), Text::tr("There is no such folder to search.")).message());
        } else if (looksLikeMod(folder)) {
            addGameAndItsBases(folder);
        } else {
            addFolder(folder);
            // People point at the game's installation as often as at the folder inside it.
            const Folder installation(folder);
            for (const char* name : stockGames) {
                if (const std::optional<fs::path> game = installation.subfolder(name)) {
                    addGame(*game);
                }
            }
        }
    }
}

void GameFiles::addGameAndItsBases(const fs::path& folder) {
    addGame(folder);
    std::vector<std::string> bases;
    const Folder game(folder);
    for (const char* name : gameDescriptions) {
        try {
            if (const std::optional<File> file = game.find(name)) {
                std::ranges::move(readBaseGames(file->read(limits::gameInfoBytes, IfEmpty::Accept)),
                                  std::back_inserter(bases));
            }
        } catch (const Error& error) {
            warnings_.emplace_back(error.message());
        }
    }
    bases.insert(bases.end(), stockGames.begin(), stockGames.end());
    const Folder installation(folder.parent_path());
    for (const std::string& name : bases) {
        if (const std::optional<fs::path> base = installation.subfolder(name)) {
            addGame(*base);
        }
    }
}

void GameFiles::addGame(const fs::path& folder) {
    const Folder installation(folder.parent_path());
    for (const std::string_view suffix : suffixesByPriority) {
        if (suffix.empty()) {
            addFolder(folder);
        } else if (const auto variant = installation.subfolder(toUtf8(folder.filename()).append(suffix))) {
            addFolder(*variant);
        }
    }
}

void GameFiles::addFolder(const fs::path& folder) {
    const auto mount = std::make_shared<const Folder>(folder);
    std::error_code ignored;
    if (!fs::is_directory(folder, ignored) ||
        std::ranges::any_of(mounts_, [&](const auto& other) { return other->where() == mount->where(); })) {
        return;
    }
    mounts_.push_back(mount);
    for (const fs::path& pak : mount->paks()) {
        try {
            mounts_.push_back(std::make_shared<const Pak>(File(pak)));
        } catch (const Error& error) {
            warnings_.emplace_back(error.message());
        }
    }
}

void GameFiles::addSource(std::string where, Source source) {
    mounts_.insert(mounts_.begin(), std::make_shared<const MemoryMount>(std::move(where), std::move(source)));
}

std::optional<File> GameFiles::find(std::string_view name) const {
    return findFirst(std::array{std::string(name)});
}

std::optional<File> GameFiles::findFirst(std::span<const std::string> names) const {
    std::vector<std::string> keys(names.size());
    std::ranges::transform(names, keys.begin(), searchKey);
    std::erase(keys, "");
    for (const auto& mount : mounts_) {
        for (const std::string& key : keys) {
            if (std::optional<File> file = mount->find(key)) {
                return file;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> GameFiles::mountNames() const {
    std::vector<std::string> names;
    for (const auto& mount : mounts_) {
        names.push_back(displayText(mount->where()));
    }
    return names;
}

std::optional<fs::path> enclosingPak(const fs::path& path) {
    for (fs::path above = path.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        if (std::error_code ignored; nameKey(above).ends_with(".pak") && fs::is_regular_file(above, ignored)) {
            return above;
        }
    }
    return std::nullopt;
}

File openMapFile(const fs::path& path) {
    const std::optional<fs::path> pak = enclosingPak(path);
    if (!pak) {
        return File(path);
    }
    std::optional<File> file = Pak(File(*pak)).find(searchKey(toUtf8(path.lexically_relative(*pak))));
    if (!file) {
        throw Error(toUtf8(path), Text::tr("The PAK archive holds no such file."));
    }
    return *std::move(file);
}

fs::path companionPath(const fs::path& mapPath, std::string_view extension) {
    fs::path wanted = loosePath(mapPath).replace_extension(pathFromUtf8(extension));
    if (std::error_code ignored; fs::exists(wanted, ignored)) {
        return wanted;
    }
    const std::vector<fs::path> spellings = Folder(wanted.parent_path()).matches(nameKey(wanted));
    return spellings.empty() ? wanted : spellings.front();
}

} // namespace squall::bsp
