#pragma once

#include <filesystem>
#include <initializer_list>
#include <vector>

namespace squall::test {

/// Every map in tests/fixtures, sorted, and then the demo map.
std::vector<std::filesystem::path> ownMaps();
/// Every map in the shared folder, sorted. Throws if there is none, so that a test cannot pass on no rows.
std::vector<std::filesystem::path> sharedMaps();
/// The paths of maps that are named relative to the shared folder's "maps".
std::vector<std::filesystem::path> sharedMaps(std::initializer_list<const char*> names);

/// Fills a _data function's table with a row for each map, in the one column "path".
void addMapRows(const std::vector<std::filesystem::path>& maps);

} // namespace squall::test
