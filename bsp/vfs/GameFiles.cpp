#include "bsp/vfs/GameFiles.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Paths.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/Folder.h"
#include "bsp/vfs/GameInfo.h"
#include "bsp/vfs/MapPaths.h"

#include <algorithm>
#include <array>

namespace squall::bsp {

namespace fs = std::filesystem;

namespace {

constexpr std::array stockGames{"valve", "id1", "baseq2"};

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

std::optional<fs::path> variantOf(const fs::path& game, std::string_view suffix) {
    return Folder(game.parent_path()).subfolder(toUtf8(game.filename()).append(suffix));
}

} // namespace

GameFiles::GameFiles(std::span<const fs::path> extraFolders) {
    addExtraFolders(extraFolders);
}

GameFiles::GameFiles(const fs::path& mapPath, std::span<const fs::path> extraFolders)
    : gameFolder_(gameFolderOf(mapPath)), holdsMod_(looksLikeMod(gameFolder_)) {
    // Whoever plays a map that lies in an optional folder has switched that folder on.
    for (const std::string_view suffix : optionalSuffixes) {
        if (const std::optional<fs::path> variant = variantOf(gameFolder_, suffix);
            variant && variant == rootAbove(mapPath)) {
            addFolder(*variant);
        }
    }
    addGameAndItsBases(gameFolder_);
    addFolder(loosePath(plainPath(mapPath)).parent_path());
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
    if (const std::optional<fs::path> custom = Folder(folder).subfolder("custom")) {
        addFolder(*custom);
    }
    const Folder installation(folder.parent_path());
    // A stock game comes after every mod, whichever of them names it. No game is added twice, which ends any loop.
    std::vector<fs::path> games{folder};
    for (std::size_t next = 0; next < games.size(); ++next) {
        for (const std::string& name : baseGamesOf(games[next])) {
            const std::optional<fs::path> base = installation.subfolder(name);
            if (base && std::ranges::count(games, *base) == 0 && std::ranges::count(stockGames, name) == 0) {
                games.push_back(*base);
            }
        }
    }
    for (const char* name : stockGames) {
        if (const std::optional<fs::path> stock = installation.subfolder(name)) {
            games.push_back(*stock);
        }
    }
    for (const fs::path& game : games) {
        addGame(game);
    }
}

std::vector<std::string> GameFiles::baseGamesOf(const fs::path& folder) {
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
    return bases;
}

void GameFiles::addGame(const fs::path& folder) {
    addFolder(folder);
    if (const std::optional<fs::path> downloads = variantOf(folder, downloadsSuffix)) {
        addFolder(*downloads);
    }
    for (const std::string_view suffix : optionalSuffixes) {
        if (const std::optional<fs::path> variant = variantOf(folder, suffix)) {
            switchedOff_.push_back(std::make_shared<const Folder>(*variant));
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
    for (const fs::path& unpacked : mount->packages(".pk3dir")) {
        if (fs::is_directory(unpacked, ignored)) {
            mounts_.push_back(std::make_shared<const Folder>(unpacked));
        }
    }
    for (const std::string_view extension : {".pk3", ".pak"}) {
        for (const fs::path& archive : mount->packages(extension)) {
            try {
                mounts_.push_back(mountArchive(archive));
            } catch (const Error& error) {
                warnings_.emplace_back(error.message());
            }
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

std::optional<std::string> GameFiles::switchedOffFolderWith(std::string_view name) const {
    const auto folder = std::ranges::find_if(
        switchedOff_, [key = searchKey(name)](const auto& mount) { return mount->find(key).has_value(); });
    return folder != switchedOff_.end() ? std::optional(displayText((*folder)->where())) : std::nullopt;
}

Companion seekCompanion(const fs::path& mapPath, std::string_view extension) {
    const fs::path beside = companionPath(mapPath, extension);
    const std::optional<fs::path> root = rootAbove(mapPath);
    const std::optional<File> file =
        root ? GameFiles(mapPath, {}).find(toUtf8(plainPath(beside).lexically_relative(*root))) : std::nullopt;
    const fs::path found = file ? pathFromUtf8(file->where()) : beside;
    if (std::error_code ignored; !file || fs::equivalent(found, beside, ignored)) {
        return {beside, beside};
    }
    // A loose file overrides an archive beside it, and any file of the mod overrides a base game's.
    return {found, gameFolderOf(found) == gameFolderOf(mapPath) ? companionPath(found, extension) : beside};
}

} // namespace squall::bsp
