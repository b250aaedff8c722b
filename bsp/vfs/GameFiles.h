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
    /// The _addon or _hd folder that has this file, for display. Those are not searched unless the map lies in them.
    std::optional<std::string> switchedOffFolderWith(std::string_view name) const;

    /// The folders, archives and sources in the order searched, for display.
    std::vector<std::string> mountNames() const;
    /// Archives and game descriptions that could not be read.
    const std::vector<Text>& warnings() const { return warnings_; }

    /// What gameFolderOf gives for the map. Empty without a map.
    const std::filesystem::path& gameFolder() const { return gameFolder_; }
    /// Whether the game folder has a liblist.gam, a gameinfo.txt or game libraries.
    bool holdsMod() const { return holdsMod_; }

private:
    void addGame(const std::filesystem::path& folder);
    void addGameAndItsBases(const std::filesystem::path& folder);
    std::vector<std::string> baseGamesOf(const std::filesystem::path& folder);
    void addExtraFolders(std::span<const std::filesystem::path> folders);
    void addFolder(const std::filesystem::path& folder);

    std::vector<std::shared_ptr<const Mount>> mounts_;
    std::vector<std::shared_ptr<const Mount>> switchedOff_;
    std::vector<Text> warnings_;
    std::filesystem::path gameFolder_;
    bool holdsMod_ = false;
};

/// A file that the game looks up by a map's name, as maps/NAME.pcs, through its whole search path.
struct Companion {
    /// The file that the game finds first, which may lie in an archive. If it finds none, companionPath.
    std::filesystem::path found;
    /// The loose file of the map's own game that would be found first once it is written.
    std::filesystem::path writable;
};

/// Looks at the disk anew on each call. Extra folders play no part, since the game does not know them.
Companion seekCompanion(const std::filesystem::path& mapPath, std::string_view extension);

} // namespace squall::bsp
