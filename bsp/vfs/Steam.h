#pragma once

#include <filesystem>
#include <optional>
#include <span>

namespace squall::bsp {

/// Half-Life's folder, the one that holds "valve", in any library of these Steam installations.
std::optional<std::filesystem::path> findSteamHalfLife(std::span<const std::filesystem::path> steamFolders);

} // namespace squall::bsp
