#pragma once

#include <filesystem>
#include <vector>

// Finding a mod's maps, and telling which source belongs to which. Names match in any letter case.
namespace squall::app {

bool isFolder(const std::filesystem::path& path);

/// The loose .bsp files of a mod's folder or of a folder of maps, in order of name. Throws Error if there are none.
std::vector<std::filesystem::path> mapsIn(const std::filesystem::path& folder);

/// The source that the user has chosen for a map, or else the .map of the same name beside it or in one of the usual
/// folders. Empty if there is none, or if the one that is found is only what J.A.C.K. or Hammer exports.
std::filesystem::path linkedSource(const std::filesystem::path& map);

/// Whether a .jmf or a .rmf of the same name lies beside a source, from which an editor writes it anew each time.
bool isExported(const std::filesystem::path& source);

/// The compiled map of a source, or an empty path. One in the mod's folder of maps comes before one beside the source.
std::filesystem::path findCompiled(const std::filesystem::path& source);

} // namespace squall::app
