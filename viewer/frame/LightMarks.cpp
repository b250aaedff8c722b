#include "viewer/frame/LightMarks.h"

#include "bsp/Trace.h"
#include "viewer/Boxes.h"

#include <algorithm>

namespace squall::viewer {

namespace {

constexpr float luxelsAtCentre = 220;

} // namespace

void addFlashlightBeam(glm::vec3 eye, const DynamicLight& spot, const bsp::Box& bounds, bsp::ModelLight& light) {
    const float length = glm::distance(eye, spot.origin);
    if (length < 1) {
        return;
    }
    const glm::vec3 direction = (spot.origin - eye) / length;
    const float along = std::clamp(glm::dot(bounds.centre() - eye, direction), 1.0F, length);
    const float radius = spot.radius * along / length;
    const float added = luxelsAtCentre * (1 - distanceTo(bounds, eye + direction * along) / radius);
    if (added <= 0) {
        return;
    }
    const float own = light.ambient + light.shade;
    const glm::vec3 sum = light.direction * light.shade + direction * added;
    light.direction = glm::length(sum) > 0 ? glm::normalize(sum) : direction;
    light.colour = glm::mix(light.colour, glm::vec3(1), added / (own + added));
    light.shade = std::min(light.shade + added, 255 - light.ambient);
}

LightMarks::LightMarks(const bsp::Map& map, const FaceTable& table) : map_(map), table_(table) {}

void LightMarks::addFlashlight(const bsp::EntityStates& states, std::span<const std::uint32_t> opaqueEntities,
                               const Camera& camera, std::vector<DynamicLight>& lights) const {
    constexpr float range = 4096;
    const bsp::Trace beam = bsp::trace(map_, states, opaqueEntities, camera.eye, camera.eye + camera.axes()[0] * range,
                                       {bsp::Contents::Solid, bsp::Contents::SolidSky, bsp::Contents::Sky});
    // The game's spot is 80 units wide at any distance, too small to look around by. This one spreads like a beam.
    const float radius = 96 + 0.3F * range * beam.fraction;
    lights.push_back({beam.end, radius, glm::vec3(luxelsAtCentre / radius)});
}

void LightMarks::mark(const bsp::EntityStates& states, Frame& frame) {
    frame.faceLights.resize(map_.faces.size());
    for (const std::uint32_t face : markedFaces_) {
        frame.faceLights[face] = 0;
    }
    markedFaces_.clear();

    for (std::uint32_t bit = 1; const DynamicLight& light : frame.lights) {
        markTree(map_.world().root, light.origin, light.radius, bit, frame);
        for (std::size_t index = 0; index < states.brushes.size(); ++index) {
            const bsp::BrushState& state = states.brushes[index];
            if (state.isDrawn() && distanceTo(state.bounds, light.origin) < light.radius) {
                markTree(map_.models[map_.brushEntities[index].model].root, state.pose.toModel(light.origin),
                         light.radius, bit, frame);
            }
        }
        bit <<= 1U;
    }
}

void LightMarks::markTree(bsp::Child child, glm::vec3 origin, float radius, std::uint32_t bit, Frame& frame) {
    while (!bsp::isLeaf(child)) {
        const bsp::Node& node = map_.nodes[child];
        const float distance = node.plane.distanceTo(origin);
        if (std::abs(distance) < radius) {
            for (std::uint32_t face = node.faces.first; face < node.faces.first + node.faces.count; ++face) {
                if (distanceTo(table_[face].bounds, origin) < radius &&
                    map_.faces[face].surface == bsp::SurfaceType::Lit) {
                    markedFaces_.push_back(face);
                    frame.faceLights[face] |= bit;
                }
            }
            markTree(node.children[distance < 0 ? 0 : 1], origin, radius, bit, frame);
        }
        child = node.children[distance < 0 ? 1 : 0];
    }
}

} // namespace squall::viewer
