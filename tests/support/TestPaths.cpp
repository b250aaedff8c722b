#include "tests/support/TestPaths.h"

#include <cstdlib>

namespace squall::test {

namespace fs = std::filesystem;

fs::path sourcePath(const fs::path& relative) {
    return (fs::path(SOURCE_DIR) / relative).make_preferred();
}

fs::path fixturePath(const fs::path& relative) {
    return sourcePath("tests/fixtures") / relative;
}

fs::path demoPath() {
    return sourcePath("resources/demo/maps/demo.bsp");
}

fs::path programFolder() {
    return PROGRAM_DIR;
}

fs::path sharedPath(const fs::path& relative) {
    const char* folder = std::getenv("SQUALL_SHARED");
    return (folder != nullptr ? fs::path(folder) : sourcePath("../shared").lexically_normal()) / relative;
}

} // namespace squall::test
