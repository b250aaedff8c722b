#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// A quad's corners run top left, top right, bottom right, bottom left of its image.
using Quad = std::array<glm::vec3, 4>;

/// The colour of highlighted weather.
inline constexpr bsp::Rgba highlightColour{70, 230, 255, 230};

inline constexpr std::uint32_t quadVertexCount = 6;

inline void writeQuad(TriangleVertex* out, const Quad& quad, bsp::Rgba colour) {
    out[0] = out[3] = {quad[0], {0, 0}, colour};
    out[1] = {quad[1], {1, 0}, colour};
    out[2] = out[4] = {quad[2], {1, 1}, colour};
    out[5] = {quad[3], {0, 1}, colour};
}

inline Quad quadAround(glm::vec3 centre, glm::vec3 right, glm::vec3 down) {
    return {centre - right - down, centre + right - down, centre + right + down, centre - right + down};
}

inline bsp::Rgba withAlpha(bsp::Rgba colour, float alpha) {
    colour.a = static_cast<std::uint8_t>(glm::clamp(alpha, 0.0F, 1.0F) * 255 + 0.499F);
    return colour;
}

/// The range of the items added to a list since it had `first` items.
template <typename T>
bsp::Range rangeFrom(std::size_t first, const std::vector<T>& items) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(items.size() - first)};
}

void addQuad(std::vector<TriangleVertex>& triangles, const Quad& quad, bsp::Rgba colour);
/// Adds only the sides of the box that face the eye.
void addBoxSides(std::vector<TriangleVertex>& triangles, const bsp::Box& box, glm::vec3 eye, bsp::Rgba colour);
void addPolygon(std::vector<TriangleVertex>& triangles, std::span<const glm::vec3> corners, const bsp::Pose& pose,
                bsp::Rgba colour);

void addLine(std::vector<TriangleVertex>& lines, glm::vec3 from, glm::vec3 to, bsp::Rgba colour);
void addOutline(std::vector<TriangleVertex>& lines, std::span<const glm::vec3> corners, const bsp::Pose& pose,
                bsp::Rgba colour);
void addBoxEdges(std::vector<TriangleVertex>& lines, const bsp::Box& box, bsp::Rgba colour);

} // namespace squall::viewer
