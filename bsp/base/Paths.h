#pragma once

#include <filesystem>
#include <optional>
#include <system_error>
#include <vector>

// MinGW's std::filesystem takes the network path \\server\share for a folder of the current drive, and lists no folder
// whose path is longer than 259 characters. These have neither fault.
namespace squall {

/// The path made absolute.
std::filesystem::path absolutePath(const std::filesystem::path& path);
/// The path made absolute, with no "." or ".." in it and no slash at its end.
std::filesystem::path plainPath(const std::filesystem::path& path);
/// One spelling for all the paths of a file, which need not exist.
std::filesystem::path realPath(const std::filesystem::path& path);
/// The path of a file that exists, with its name in the letter case that it has on disk.
std::optional<std::filesystem::path> existingPath(const std::filesystem::path& path);

/// The names in a folder, in no order. An empty path is the current folder.
std::vector<std::filesystem::path> namesIn(const std::filesystem::path& folder, std::error_code& failure);

} // namespace squall
