#include "viewer/frame/FaceTable.h"

#include "viewer/Material.h"

#include <algorithm>
#include <optional>

namespace squall::viewer {

FaceTable tabulateFaces(const bsp::Map& map) {
    const auto flickers = [&](std::uint8_t style) {
        const std::string& pattern = map.spawnStates.lightStyles[style];
        return pattern.find_first_not_of(pattern.front()) != std::string::npos;
    };
    FaceTable table;
    table.reserve(map.faces.size());
    for (const bsp::Face& face : map.faces) {
        if (face.surface == bsp::SurfaceType::Hidden) {
            table.push_back({.isHidden = true});
            continue;
        }
        const std::optional<std::uint32_t> alternate = map.textures[face.texture].alternate;
        table.push_back(
            {.plane = face.plane,
             .bounds = bsp::boundsOf(face.vertices.of(map.vertices)),
             .isTranslucent = face.opacity < 255 && face.surface != bsp::SurfaceType::Sky,
             .hasMovingTexture = map.textures[face.texture].frames.size() > 1 || textureMoves(map, face, {}),
             .hasAnimatedAlternate = alternate && map.textures[*alternate].frames.size() > 1,
             .flickers = std::ranges::any_of(std::span(face.styles).first(face.styleCount), flickers),
             .scrolls = face.scrolls});
    }
    return table;
}

} // namespace squall::viewer
