#include "tests/bsp/MapQueries.h"

#include "bsp/base/Text.h"

#include <algorithm>
#include <stdexcept>

namespace squall::test {

bool warns(const bsp::LoadedMap& loaded, std::string_view words) {
    return std::ranges::any_of(loaded.report.warnings,
                               [&](const Text& warning) { return warning.str().find(words) != std::string::npos; });
}

namespace {

template <typename Item, typename Matches>
const Item& firstMatch(const std::vector<Item>& items, std::string_view name, Matches matches) {
    const auto found = std::ranges::find_if(items, matches);
    if (found == items.end()) {
        throw std::out_of_range("Not found: " + std::string(name));
    }
    return *found;
}

} // namespace

const bsp::SoughtAsset& asset(const bsp::LoadedMap& loaded, std::string_view name) {
    return firstMatch(loaded.report.assets, name, [&](const bsp::SoughtAsset& sought) { return sought.name == name; });
}

const bsp::Texture& textureNamed(const bsp::Map& map, std::string_view name) {
    return firstMatch(map.textures, name, [&](const bsp::Texture& texture) { return texture.name == name; });
}

const bsp::Face& faceWith(const bsp::Map& map, std::string_view texture) {
    return firstMatch(map.faces, texture,
                      [&](const bsp::Face& face) { return map.textures[face.texture].name == texture; });
}

QString rgb(bsp::Rgba colour) {
    return QString("%1 %2 %3").arg(colour.r).arg(colour.g).arg(colour.b);
}

QString firstTexel(const bsp::Texture& texture) {
    return rgb(texture.palette[texture.mips[0].at(0)]);
}

QString floorLuxel(const bsp::Map& map, glm::vec2 place) {
    const glm::vec3 point(place, 0);
    const bsp::Face& floor = firstMatch(map.faces, "floor", [&](const bsp::Face& face) {
        return face.plane.normal.z == 1 && bsp::boundsOf(face.vertices.of(map.vertices)).contains(point);
    });
    if (floor.styleCount == 0) {
        return rgb({});
    }
    const glm::ivec2 luxel(glm::round(floor.toLuxels(point)));
    const std::size_t at = floor.lightOffset + 3 * (luxel.y * floor.lightWidth + luxel.x);
    return rgb({map.lighting.at(at), map.lighting.at(at + 1), map.lighting.at(at + 2)});
}

QString text(glm::vec3 point) {
    return QString("%1 %2 %3").arg(qRound(point.x)).arg(qRound(point.y)).arg(qRound(point.z));
}

QString text(const bsp::Box& box) {
    return text(box.min) + " to " + text(box.max);
}

glm::vec3 vectorOf(const QJsonValue& array) {
    return {array[0].toDouble(), array[1].toDouble(), array[2].toDouble()};
}

} // namespace squall::test
