#include "bsp/game/FloorLight.h"

#include <cmath>
#include <optional>

namespace squall::bsp {

namespace {

struct Hit {
    Luxel luxel;
    float fraction = 1;
};

struct Line {
    glm::vec3 start;
    glm::vec3 end;
};

/// As in the games, a face counts wherever its lightmap's rectangle reaches, and from either side.
std::optional<Luxel> luxelAt(const Map& map, const Node& node, glm::vec3 point) {
    for (const Face& face : node.faces.of(map.faces)) {
        const glm::vec2 luxel = face.toLuxels(point);
        const glm::vec2 last(face.lightWidth - 1, face.lightHeight - 1);
        if (face.surface == SurfaceType::Lit && luxel.x >= 0 && luxel.y >= 0 && luxel.x <= last.x &&
            luxel.y <= last.y) {
            const glm::uvec2 nearest(glm::round(luxel));
            return Luxel{&face, nearest.y * face.lightWidth + nearest.x};
        }
    }
    return std::nullopt;
}

/// The first lit face between two fractions of the line, which passes through solids.
std::optional<Hit> firstHit(const Map& map, Child child, const Line& line, float enter, float leave) {
    while (!isLeaf(child)) {
        const Node& node = map.nodes[child];
        const float atStart = node.plane.distanceTo(line.start);
        const float slope = node.plane.distanceTo(line.end) - atStart;
        const bool entersBehind = atStart + slope * enter < 0;
        const bool leavesBehind = atStart + slope * leave < 0;
        if (entersBehind != leavesBehind) {
            const float crossing = glm::clamp(-atStart / slope, enter, leave);
            if (const auto hit = firstHit(map, node.children[entersBehind ? 1 : 0], line, enter, crossing)) {
                return hit;
            }
            if (const auto luxel = luxelAt(map, node, line.start + (line.end - line.start) * crossing)) {
                return Hit{*luxel, crossing};
            }
            enter = crossing;
        }
        child = node.children[leavesBehind ? 1 : 0];
    }
    return std::nullopt;
}

glm::vec3 storedColour(const Map& map, Luxel luxel, std::size_t style) {
    const Face& face = *luxel.face;
    const std::uint8_t* rgb =
        &map.lighting[face.lightOffset + 3 * (style * face.lightWidth * face.lightHeight + luxel.index)];
    return {rgb[0], rgb[1], rgb[2]};
}

bool isBlack(const Map& map, Luxel luxel) {
    for (std::size_t i = 0; luxel.face != nullptr && i < luxel.face->styleCount; ++i) {
        if (storedColour(map, luxel, i) != glm::vec3(0)) {
            return false;
        }
    }
    return true;
}

/// Where the world is black, a solid brush entity that lies nearer takes its place.
Luxel luxelAlong(const Map& map, const EntityStates& states, const Line& line) {
    Hit nearest = firstHit(map, map.world().root, line, 0, 1).value_or(Hit());
    const Box swept = boxAround(line.start, line.end);
    for (std::size_t i = 0; i < states.brushes.size() && isBlack(map, nearest.luxel); ++i) {
        const BrushState& brush = states.brushes[i];
        if (brush.contents == Contents::Solid && brush.bounds.touches(swept)) {
            const Line inModel{brush.pose.toModel(line.start), brush.pose.toModel(line.end)};
            nearest = firstHit(map, map.models[map.brushEntities[i].model].root, inModel, 0, nearest.fraction)
                          .value_or(nearest);
        }
    }
    return nearest.luxel;
}

/// The letter 'm' weighs a little more than 1, except in Quake II. The game gives styles 13 to 31 no letters.
float normalWeight(const Map& map, std::uint8_t style) {
    return map.game == Game::Quake2 || (style >= 13 && style <= 31) ? 1 : 264.0F / 256;
}

} // namespace

Luxel luxelBelow(const Map& map, const EntityStates& states, glm::vec3 point) {
    const glm::vec3 below = point - glm::vec3(0, 0, 2048);
    const Luxel luxel = luxelAlong(map, states, {point, below});
    return map.game == Game::HalfLife && isBlack(map, luxel) ? luxelAlong(map, states, {below, point}) : luxel;
}

glm::vec3 colourOf(const Map& map, Luxel luxel, std::span<const float, 256> styleWeights) {
    glm::vec3 sum(0);
    for (std::size_t i = 0; luxel.face != nullptr && i < luxel.face->styleCount; ++i) {
        const std::uint8_t style = luxel.face->styles[i];
        sum += glm::floor(storedColour(map, luxel, i) * styleWeights[style] * normalWeight(map, style));
    }
    return glm::min(sum, 255.0F);
}

} // namespace squall::bsp
