#include "viewer/gl/Magnification.h"

#include "viewer/Projection.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace squall::viewer {

Magnification::Magnification(const bsp::Map& map, const Frame& frame, std::uint32_t entity)
    : map_(map), frame_(frame), entity_(frame.entities[entity]) {
    const Projection view(frame.camera, frame.size);
    eye_ = entity_.pose.toModel(view.eye());
    forward_ = view.forward() * entity_.pose.rotation;
    right_ = view.right() * entity_.pose.rotation;
    up_ = view.up() * entity_.pose.rotation;
    focalLength_ = view.focalLength();
}

bool Magnification::showsFirstMipOnly(const bsp::Face& face) const {
    // OpenGL goes to the second level at a step of √2 texels a pixel. The margin is for pixels just outside the face.
    constexpr float longestStep = 1.35F;
    if (face.surface == bsp::SurfaceType::Sky || face.surface == bsp::SurfaceType::Liquid) {
        return false;
    }
    const bsp::Texture& texture = map_.textures[frame_.shownTexture(map_, face, entity_)];
    const bsp::Image& image = texture.trueColour;
    const glm::vec2 scale = (image.pixels.empty() ? glm::vec2(texture.pixelWidth, texture.pixelHeight)
                                                  : glm::vec2(image.width, image.height)) /
                            glm::vec2(texture.width, texture.height);
    const auto texelsAlong = [&](glm::vec3 offset) {
        return glm::vec2(glm::dot(glm::vec3(face.toTexels.s), offset), glm::dot(glm::vec3(face.toTexels.t), offset)) *
               scale;
    };

    // One pixel along an axis moves a point by depth / focal length × (axis + ray × slant), where the ray runs from the
    // eye to the point. The depth and the bracket are linear in the point, so each is greatest at a corner.
    const glm::vec2 slant =
        glm::vec2(glm::dot(face.plane.normal, right_), glm::dot(face.plane.normal, up_)) / face.plane.distanceTo(eye_);
    const glm::vec2 alongRight = texelsAlong(right_);
    const glm::vec2 alongUp = texelsAlong(up_);
    float depth = 0;
    float squaredStep = 0;
    for (const glm::vec3 corner : face.vertices.of(map_.vertices)) {
        const glm::vec2 alongRay = texelsAlong(corner - eye_);
        const glm::vec2 across = alongRight + alongRay * slant.x;
        const glm::vec2 down = alongUp + alongRay * slant.y;
        depth = std::max(depth, glm::dot(corner - eye_, forward_));
        squaredStep = std::max({squaredStep, glm::dot(across, across), glm::dot(down, down)});
    }
    return depth * std::sqrt(squaredStep) < longestStep * focalLength_;
}

} // namespace squall::viewer
