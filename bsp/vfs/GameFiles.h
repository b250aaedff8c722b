#pragma once

#include "bsp/base/File.h"
#include "bsp/base/Text.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

class Mount;

/// The files that a map's game would see, in the game's order. Safe to read from several threads; copies share the
/// folder listings, which are taken on first use, so make a new one to see files added since.
class GameFiles {
public:
    /// Gets a name in lower case with forward slashes, and returns the file's bytes if it has them.
    using Source = std::function<std::optional<std::string>(const std::string& name)>;

    /// Searches the extra folders alone.
    explicit GameFiles(std::span<const std::filesystem::path> extraFolders = {});
    /// Works the search folders out from where the map lies. The extra folders come last.
    GameFiles(const std::filesystem::path& mapPath, std::span<const std::filesystem::path> extraFolders);

    /// Mounts a source that is searched before everything else. `where` is its name in messages.
    void addSource(std::string where, Source source);

    /// Takes a name such as "sprites/hi_rain.spr" in any letter case and with either slash. A name that would leave
    /// the search folders is not found.
    std::optional<File> find(std::string_view name) const;
    /// The file from the first mount that has any of the names.
    std::optional<File> findFirst(std::span<const std::string> names) const;

    /// The folders, PAK files and sources in the order searched, for display.
    std::vector<std::string> mountNames() const;
    /// PAK files and game descriptions that could not be read.
    const std::vector<Text>& warnings() const { return warnings_; }

    /// The folder above "maps" without _addon, _hd or _downloads, else the map's own folder. Empty without a map.
    const std::filesystem::path& gameFolder() const { return gameFolder_; }
    /// Whether the game folder has a liblist.gam, a gameinfo.txt or game libraries.
    bool holdsMod() const { return holdsMod_; }

private:
    void addGame(const std::filesystem::path& folder);
    void addGameAndItsBases(const std::filesystem::path& folder);
    void addExtraFolders(std::span<const std::filesystem::path> folders);
    void addFolder(const std::filesystem::path& folder);

    std::vector<std::shared_ptr<const Mount>> mounts_;
    std::vector<Text> warnings_;
    std::filesystem::path gameFolder_;
    bool holdsMod_ = false;
};

/// For a path such as game/pak0.pak/maps/x.bsp, the PAK file that it leads into.
std::optional<std::filesystem::path> enclosingPak(const std::filesystem::path& path);

/// A map's file, on disk or inside a PAK. Throws an Error if there is none.
File openMapFile(const std::filesystem::path& path);

/// The path of the file beside a map with this extension (".pcs"): as it is spelled on disk if it is there in any
/// letter case, else as it should be made. For a map in a PAK it lies where the loose map would.
std::filesystem::path companionPath(const std::filesystem::path& mapPath, std::string_view extension);

} // namespace squall::bsp
