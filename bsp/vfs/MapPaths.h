#pragma once

#include "bsp/base/File.h"
#include "bsp/vfs/Mount.h"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

// Where a file lies in a game's folders. A path may lead into an archive, as game/pak0.pak/maps/x.bsp does.
namespace squall::bsp {

/// The endings of the folders beside a game's own that the engines search only when the player switches them on, from
/// the highest priority down; and that of the folder which they always search after it.
inline constexpr std::array<std::string_view, 2> optionalSuffixes{"_addon", "_hd"};
inline constexpr std::string_view downloadsSuffix = "_downloads";
/// Xash's own gameinfo.txt is read first.
inline constexpr std::array gameDescriptions{"gameinfo.txt", "liblist.gam"};

/// Whether the folder has a liblist.gam, a gameinfo.txt or game libraries.
bool looksLikeMod(const std::filesystem::path& folder);

/// Opens a PAK or a PK3 file, by its extension. Throws an Error.
std::shared_ptr<const Mount> mountArchive(const std::filesystem::path& path);
/// The PAK or PK3 file that the path leads into.
std::optional<std::filesystem::path> enclosingArchive(const std::filesystem::path& path);
/// That archive, or else the path itself.
std::filesystem::path fileOnDisk(const std::filesystem::path& path);
/// Where a file in an archive would lie if it were unpacked.
std::filesystem::path loosePath(const std::filesystem::path& path);
/// A file on disk or inside an archive. Throws an Error if there is none.
File openGameFile(const std::filesystem::path& path);

/// The folder that holds the "maps" in which this file lies, such as mod_downloads or mod/custom.
std::optional<std::filesystem::path> rootAbove(const std::filesystem::path& path);
/// The game that rootAbove belongs to. For a file outside any "maps" it is the file's own folder.
std::filesystem::path gameFolderOf(const std::filesystem::path& path);

/// The path of the file beside a map with this extension (".lit"): as it is spelled on disk if it is there in any
/// letter case, else as it should be made. For a map in an archive it lies where the loose map would.
std::filesystem::path companionPath(const std::filesystem::path& mapPath, std::string_view extension);

} // namespace squall::bsp
