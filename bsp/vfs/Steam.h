#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// The libraries that a libraryfolders.vdf lists.
std::vector<std::filesystem::path> readSteamLibraries(std::string_view bytes);

/// Half-Life's folder, the one that holds "valve", in any library of these Steam installations.
std::optional<std::filesystem::path> findSteamHalfLife(std::span<const std::filesystem::path> steamFolders);

} // namespace squall::bsp
