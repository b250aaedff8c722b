#include "tests/support/MapRows.h"

#include "bsp/base/Encoding.h"
#include "tests/support/TestPaths.h"

#include <QTest>

#include <algorithm>
#include <stdexcept>

namespace squall::test {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> mapsUnder(const fs::path& folder) {
    std::vector<fs::path> maps;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".bsp") {
            maps.push_back(entry.path());
        }
    }
    if (maps.empty()) {
        throw std::runtime_error("There are no maps in " + toUtf8(folder));
    }
    std::ranges::sort(maps);
    return maps;
}

} // namespace

std::vector<fs::path> ownMaps() {
    std::vector<fs::path> maps = mapsUnder(fixturePath(""));
    maps.push_back(demoPath());
    return maps;
}

std::vector<fs::path> sharedMaps() {
    return mapsUnder(sharedPath("maps"));
}

std::vector<fs::path> sharedMaps(std::initializer_list<const char*> names) {
    std::vector<fs::path> maps;
    for (const char* name : names) {
        maps.push_back(sharedPath("maps") / name);
    }
    return maps;
}

void addMapRows(const std::vector<fs::path>& maps) {
    QTest::addColumn<fs::path>("path");
    for (const fs::path& map : maps) {
        const fs::path folder = map.parent_path();
        const fs::path game = folder.filename() == "maps" ? folder.parent_path() : folder;
        QTest::newRow(toUtf8(map.lexically_relative(game.parent_path())).c_str()) << map;
    }
}

} // namespace squall::test
