#pragma once

#include <filesystem>

namespace squall::test {

std::filesystem::path sourcePath(const std::filesystem::path& relative);
std::filesystem::path fixturePath(const std::filesystem::path& relative);
std::filesystem::path demoPath();
std::filesystem::path programFolder();

/// Other people's maps and engine measurements: in $SQUALL_SHARED, else in "shared" beside the checkout.
std::filesystem::path sharedPath(const std::filesystem::path& relative);

} // namespace squall::test

#define SKIP_WITHOUT_SHARED_MAPS()                                                                                     \
    if (!std::filesystem::exists(squall::test::sharedPath("maps")))                                                    \
    QSKIP("The real maps are not here: put them in ../shared or set SQUALL_SHARED")
