#pragma once

#include "bsp/Map.h"
#include "bsp/load/LoadMap.h"

#include <QJsonDocument>
#include <QStringList>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace squall::test {

inline constexpr const char* halfLifeYard = "yard/maps/yard.bsp";
inline constexpr const char* quakeYard = "formats/quake/maps/yard29.bsp";
inline constexpr const char* quake2Yard = "formats/quake2/maps/yard38.bsp";

/// The bytes of the numbers, back to back.
template <typename... Numbers>
std::string packed(Numbers... numbers) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    return bytes;
}

template <typename Number>
Number numberAt(std::string_view bytes, std::size_t at) {
    Number number{};
    bytes.copy(reinterpret_cast<char*>(&number), sizeof number, at);
    return number;
}

/// Overwrites the bytes at `at` with those of the numbers.
template <typename... Numbers>
void patch(std::string& bytes, std::size_t at, Numbers... numbers) {
    const std::string replacement = packed(numbers...);
    bytes.replace(at, replacement.size(), replacement);
}

std::string padded(std::string text, std::size_t width);
std::string fixtureBytes(const std::filesystem::path& relative);
std::string sharedBytes(const std::filesystem::path& relative);
QJsonDocument sharedJson(const std::filesystem::path& relative);

/// Slots in the directory of a Half-Life or Quake map.
enum Slot : std::uint8_t {
    Entities,
    Planes,
    Textures,
    Vertices,
    Visibility,
    Nodes,
    TexInfos,
    Faces,
    Lighting,
    Leaves = 10,
    MarkSurfaces,
    Edges,
    SurfEdges,
    Models
};

/// A map taken apart without the code under test.
struct MapParts {
    explicit MapParts(std::string_view bytes);
    static MapParts yard(const char* name = "yard");

    std::string bytes() const;
    /// Loads the map with no game files, so WADs and skies are missing.
    bsp::LoadedMap load() const;

    std::string magic;
    std::vector<std::string> lumps;
    /// BSP30ext's second directory.
    std::vector<std::string> extraLumps;
    std::vector<std::pair<std::string, std::string>> bspx;
};

/// A fixture with only these entities, given as entityText takes them.
std::shared_ptr<const bsp::Map> mapWith(const QStringList& entities, const char* fixture = halfLifeYard);

/// The yard with its textures left in WADs, and with these keys in its worldspawn.
std::string yardWithKeys(const std::string& keys, const std::string& otherEntities = {});

} // namespace squall::test
