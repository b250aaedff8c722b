#include "viewer/navigation/Picking.h"

#include "bsp/ModelPose.h"
#include "bsp/Trace.h"
#include "bsp/game/EntityBox.h"
#include "viewer/Boxes.h"
#include "viewer/Material.h"
#include "viewer/SpawnSquare.h"
#include "viewer/TextureImage.h"
#include "viewer/frame/Shapes.h"
#include "viewer/models/SkinnedModel.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace squall::viewer {

namespace {

constexpr float missed = std::numeric_limits<float>::infinity();

float distanceToFace(const bsp::Map& map, const bsp::Face& face, const Ray& ray) {
    const float height = face.plane.distanceTo(ray.origin);
    const float approach = -glm::dot(face.plane.normal, ray.direction);
    if (face.surface == bsp::SurfaceType::Hidden || height <= 0 || approach <= 0) {
        return missed;
    }
    return isWithinEdges(map, face, ray.at(height / approach), 0.01F) ? height / approach : missed;
}

struct Hit {
    float distance = missed;
    std::optional<std::uint32_t> face;
};

/// Tests faces rather than tracing, so that the result agrees with the picture from outside the map too.
Hit hitWall(const bsp::Map& map, const Ray& ray) {
    Hit nearest;
    const bsp::Range faces = map.world().faces;
    for (std::uint32_t face = faces.first; face < faces.first + faces.count; ++face) {
        const float distance = distanceToFace(map, map.faces[face], ray);
        if (distance < nearest.distance && materialOf(map, map.faces[face], {}).blend == Blend::Opaque) {
            nearest = {distance, face};
        }
    }
    return nearest;
}

/// A ray that starts inside a box misses it, or the box would take every click.
float distanceToBox(const bsp::Box& box, const Ray& ray) {
    float enter = 0;
    float leave = missed;
    for (int axis = 0; axis < 3; ++axis) {
        const float speed = std::abs(ray.direction[axis]) < 1e-9F ? 1e-9F : ray.direction[axis];
        const float toMin = (box.min[axis] - ray.origin[axis]) / speed;
        const float toMax = (box.max[axis] - ray.origin[axis]) / speed;
        enter = std::max(enter, std::min(toMin, toMax));
        leave = std::min(leave, std::max(toMin, toMax));
    }
    return enter > 0 && enter <= leave ? enter : missed;
}

Hit hitBrushes(const bsp::Map& map, const bsp::Model& model, const bsp::BrushState& state, const Ray& ray) {
    if (!state.isDrawn()) {
        // Compilers often strip the faces of what is never drawn.
        const float length = distanceTo(state.bounds, ray.origin) + glm::distance(state.bounds.min, state.bounds.max);
        const bsp::Trace trace = traceModel(map, model, state.pose, ray.origin, ray.at(length), bsp::allButEmpty);
        return {trace.hit() && !trace.startsSolid ? trace.fraction * length : missed};
    }
    const Ray local{state.pose.toModel(ray.origin), ray.direction * state.pose.rotation};
    Hit nearest;
    for (std::uint32_t face = model.faces.first; face < model.faces.first + model.faces.count; ++face) {
        if (const float distance = distanceToFace(map, map.faces[face], local); distance < nearest.distance) {
            nearest = {distance, face};
        }
    }
    return nearest;
}

/// A ray passes through a triangle's back and through the holes of its skin.
float distanceToTriangle(const ModelVertex& a, const ModelVertex& b, const ModelVertex& c, const bsp::Texture& skin,
                         const Ray& ray) {
    const glm::vec3 first = b.position - a.position;
    const glm::vec3 second = c.position - a.position;
    const glm::vec3 inwards = glm::cross(first, second);
    const float approach = glm::dot(inwards, ray.direction);
    if (approach <= 0) {
        return missed;
    }
    const glm::vec3 offset = a.position - ray.origin;
    const glm::vec3 across = glm::cross(offset, ray.direction);
    const float towardsB = glm::dot(second, across) / approach;
    const float towardsC = -glm::dot(first, across) / approach;
    const float distance = glm::dot(inwards, offset) / approach;
    const bool isInside = towardsB >= 0 && towardsC >= 0 && towardsB + towardsC <= 1 && distance > 0;
    const glm::vec2 uv = a.uv + (b.uv - a.uv) * towardsB + (c.uv - a.uv) * towardsC;
    return isInside && (!skin.hasHoles || texelAt(skin, uv).a != 0) ? distance : missed;
}

float distanceToModel(const bsp::Map& map, FrameModel posed, const Ray& ray) {
    const bsp::MeshModel& model = meshModelOf(map, posed.entity);
    std::vector<bsp::Pose> bones(model.boneParents.size());
    bsp::poseBones(model, model.sequences[posed.sequence], posed.frame, bones);
    posed.bones = rangeFrom(0, bones);
    SkinnedModel skinned(map, posed.entity);
    skinned.update(posed, bones, {ray.origin});
    const std::span vertices = skinned.vertices();
    float nearest = missed;
    for (const ShownMesh& mesh : skinned.meshes()) {
        skinned.forEachTriangle(mesh, [&](const std::array<std::uint32_t, 3>& corners) {
            nearest = std::min(nearest, distanceToTriangle(vertices[corners[0]], vertices[corners[1]],
                                                           vertices[corners[2]], skinned.skinOf(mesh).texture, ray));
        });
    }
    return nearest;
}

} // namespace

bool isWithinEdges(const bsp::Map& map, const bsp::Face& face, glm::vec3 point, float margin) {
    const std::span corners = face.vertices.of(map.vertices);
    glm::vec3 previous = corners.back();
    return std::ranges::all_of(corners, [&](glm::vec3 corner) {
        const glm::vec3 edge = corner - previous;
        const float outside = glm::dot(glm::cross(edge, point - std::exchange(previous, corner)), face.plane.normal);
        return outside <= 0 || outside * outside < margin * margin * glm::dot(edge, edge);
    });
}

Pick pick(const bsp::Map& map, const bsp::EntityStates& states, const Ray& ray, const ViewOptions& options,
          double time) {
    std::optional<std::uint32_t> picked;
    Hit nearest = hitWall(map, ray);
    const auto consider = [&](std::uint32_t entity, const Hit& hit) {
        // An entity flush with a wall is drawn over it.
        if (hit.distance < nearest.distance + (picked ? 0 : 0.1F)) {
            nearest = hit;
            picked = entity;
        }
    };
    const auto considerBox = [&](std::uint32_t entity) {
        if (const std::optional<bsp::Box> box = entityBox(map, states, entity)) {
            consider(entity, {distanceToBox(*box, ray)});
        }
    };

    for (std::size_t index = 0; index < states.brushes.size(); ++index) {
        const bsp::BrushEntity& brushEntity = map.brushEntities[index];
        const bsp::BrushState& state = states.brushes[index];
        if (state.isDrawn() || options.showsTriggers) {
            consider(brushEntity.entity, hitBrushes(map, map.models[brushEntity.model], state, ray));
        }
    }
    for (std::size_t index = 0; index < states.sprites.size(); ++index) {
        if (states.sprites[index].isDrawn()) {
            considerBox(map.spriteEntities[index].entity);
        }
    }
    for (std::uint32_t index = 0; index < states.models.size(); ++index) {
        const bsp::Box& bounds = states.models[index].bounds;
        if (isModelShown(map, states, index, options) &&
            (bounds.contains(ray.origin) || distanceToBox(bounds, ray) < nearest.distance)) {
            consider(map.modelEntities[index].entity,
                     {distanceToModel(map, frameModelOf(map, states, index, time), ray)});
        }
    }
    for (std::uint32_t entity = 0; options.showsEntities && entity < map.entities().size(); ++entity) {
        if (!brushEntityOf(map, entity) && !hasShownModel(map, states, entity, options)) {
            considerBox(entity);
        }
    }
    return {picked, nearest.face, nearest.distance < missed ? std::optional(ray.at(nearest.distance)) : std::nullopt};
}

std::optional<HeightDrag> HeightDrag::grab(const bsp::Map& map, const Camera& camera, const weather::Weather& weather,
                                           const Ray& ray) {
    const float distance = distanceToBox(spawnSquare(camera, weather), ray);
    if (distance >= hitWall(map, ray).distance) {
        return std::nullopt;
    }
    return HeightDrag({glm::vec2(ray.at(distance)), weather.height}, ray);
}

float HeightDrag::heightAt(const Ray& ray) const {
    return handle_.z + riseAlong(ray) - riseAlong(firstRay_);
}

/// The height at which the ray meets the vertical plane through the handle that faces the camera.
float HeightDrag::riseAlong(const Ray& ray) const {
    const glm::vec2 toHandle = glm::vec2(handle_) - glm::vec2(firstRay_.origin);
    const float reach = glm::length(toHandle);
    // The limits keep the height from running away when the ray is nearly vertical.
    const float approach = reach > 0 ? glm::dot(glm::vec2(ray.direction), toHandle) / reach : 0;
    return ray.origin.z + reach * ray.direction.z / std::max(approach, 0.05F);
}

} // namespace squall::viewer
