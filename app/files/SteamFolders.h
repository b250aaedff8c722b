#pragma once

#include <filesystem>
#include <vector>

namespace squall::app {

/// The folders in which this user's Steam may be installed. They need not exist.
std::vector<std::filesystem::path> steamFolders();

} // namespace squall::app
