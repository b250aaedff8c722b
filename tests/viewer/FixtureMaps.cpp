#include "tests/viewer/FixtureMaps.h"

#include "bsp/base/Limits.h"
#include "bsp/load/LoadMap.h"
#include "tests/support/TestPaths.h"

#include <cstring>
#include <map>

namespace squall::test {

namespace {

constexpr int visLump = 4;
constexpr int faceLump = 7;
constexpr int lightLump = 8;

std::size_t lengthField(int lump) {
    return 8 + 8 * static_cast<std::size_t>(lump);
}

std::uint32_t lumpLength(const std::string& map, int lump) {
    std::uint32_t length = 0;
    std::memcpy(&length, &map[lengthField(lump)], sizeof length);
    return length;
}

template <typename T>
std::string bytesOf(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

void appendBspx(std::string& map, const std::map<std::string, std::string>& lumps) {
    map.resize((map.size() + 3) / 4 * 4);
    map += "BSPX" + bytesOf(static_cast<std::uint32_t>(lumps.size()));
    std::string contents;
    const std::size_t start = map.size() + 32 * lumps.size();
    for (const auto& [name, bytes] : lumps) {
        map += name + std::string(24 - name.size(), '\0');
        map += bytesOf(
            std::array{static_cast<std::uint32_t>(start + contents.size()), static_cast<std::uint32_t>(bytes.size())});
        contents += bytes;
    }
    map += contents;
}

/// An RGBLIGHTING lump for a Quake map. Even luxels are 128 64 0, and odd ones `odd`.
std::string colouredLight(const std::string& map, std::string_view odd) {
    std::string light;
    for (std::uint32_t i = 0; i < lumpLength(map, lightLump); ++i) {
        light += i % 2 == 0 ? std::string_view("\x80\x40\x00", 3) : odd;
    }
    return light;
}

/// A DECOUPLED_LM lump in which every face takes the first 2 by 2 luxels, stretched from y -1024 to 1024.
std::string decoupledLightmaps(const std::string& map) {
    constexpr std::uint32_t faceSize = 28;
    std::string lump;
    for (std::uint32_t face = 0; face < lumpLength(map, faceLump) / faceSize; ++face) {
        lump += bytesOf(std::array<std::uint16_t, 4>{2, 2, 0, 0});
        lump += bytesOf(std::array<float, 8>{0, 1.0F / 2048, 0, 0.5F, 0, 0, 0, 0.5F});
    }
    return lump;
}

std::shared_ptr<const bsp::Map> loadFixtureMap(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
        {"looks", "looks/maps/looks.bsp"},
        {"no light", "looks/maps/looks.bsp"},
        {"yard", "yard/maps/yard.bsp"},
        {"no vis", "yard/maps/yard.bsp"},
        {"no textures", "yard/maps/yard_wad.bsp"},
        {"wad", "yard/maps/yard_wad.bsp"},
        {"pak", "formats/quake2pak/maps/loose.bsp"},
        {"blue shift", "formats/halflife/maps/yard_blueshift.bsp"},
        {"bsp30ext", "formats/halflife/maps/yard_ext.bsp"},
        {"quake", "formats/quake/maps/yard29.bsp"},
        {"rgb light", "formats/quake/maps/yard_bsp2.bsp"},
        {"decoupled light", "formats/quake/maps/yard_bsp2.bsp"},
        {"quake2", "formats/quake2/maps/yard38.bsp"}};
    const std::filesystem::path path = fixturePath(files.at(name));
    std::string bytes = readFile(path, limits::mapBytes);
    if (name == "no light" || name == "no vis") {
        bytes.replace(lengthField(name == "no vis" ? visLump : lightLump), 4, 4, '\0');
    } else if (name == "rgb light") {
        appendBspx(bytes, {{"RGBLIGHTING", colouredLight(bytes, {"\x80\x40\x00", 3})}});
    } else if (name == "decoupled light") {
        appendBspx(bytes, {{"RGBLIGHTING", colouredLight(bytes, {"\x00\x40\x80", 3})},
                           {"DECOUPLED_LM", decoupledLightmaps(bytes)}});
    }
    // looks.bsp names the yard's sky, which is not in its own folder.
    const std::array skyFolder{fixturePath("yard")};
    return bsp::loadMapFromBytes("maps/" + path.filename().string(), bytes,
                                 name == "no textures" ? bsp::GameFiles() : bsp::GameFiles(path, skyFolder))
        .map;
}

} // namespace

std::shared_ptr<const bsp::Map> fixtureMap(std::string_view name) {
    static std::map<std::string, std::shared_ptr<const bsp::Map>> loaded;
    std::shared_ptr<const bsp::Map>& map = loaded[std::string(name)];
    if (!map) {
        map = loadFixtureMap(name);
    }
    return map;
}

} // namespace squall::test
