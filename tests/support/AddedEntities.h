#pragma once

#include "bsp/Map.h"

#include <filesystem>
#include <memory>
#include <string_view>

namespace squall::test {

/// Loads a map with more entities after its own, and with one more folder to search for what they name.
std::shared_ptr<const bsp::Map> loadWithEntities(const std::filesystem::path& path, std::string_view added,
                                                 const std::filesystem::path& folder);

} // namespace squall::test
