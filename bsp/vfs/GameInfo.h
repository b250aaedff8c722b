#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// The names of the folders that a liblist.gam or gameinfo.txt falls back on: its fallback_dir, then its basedir.
/// A path is left out, since only the game folder's siblings count.
std::vector<std::string> readBaseGames(std::string_view text);

} // namespace squall::bsp
