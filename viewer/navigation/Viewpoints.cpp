#include "viewer/navigation/Viewpoints.h"

#include "bsp/game/Player.h"
#include "bsp/game/SpawnPoints.h"
#include "viewer/navigation/Body.h"
#include "viewer/navigation/Outlook.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace squall::viewer {

namespace {

/// The current camera, then copies of it turned in steps, the smallest turn first.
std::vector<Camera> turnsOf(const Camera& current) {
    std::vector<Camera> turns{current};
    for (const float pitch : {15.0F, -15.0F, 45.0F, -45.0F, 80.0F, -80.0F}) {
        for (int yaw = 0; yaw < 360; yaw += 15) {
            turns.push_back({current.eye, pitch, static_cast<float>(yaw), current.horizontalFov});
        }
    }
    const glm::vec3 forward = current.axes()[0];
    std::ranges::stable_sort(turns.begin() + 1, turns.end(), std::greater(),
                             [&](const Camera& turned) { return glm::dot(turned.axes()[0], forward); });
    return turns;
}

} // namespace

Camera startCamera(const bsp::Map& map) {
    const bsp::SpawnPoint start = bsp::findStart(map);
    const glm::vec3 eye = start.origin + glm::vec3(0, 0, bsp::eyeHeight);
    return {.eye = Body(map, map.spawnStates).isFree(eye) ? eye : start.origin, .yaw = start.yaw};
}

Camera cameraLookingAt(const bsp::Map& map, const bsp::EntityStates& states, const bsp::Box& target,
                       const Camera& current) {
    const Body body(map, states);
    const glm::vec3 centre = target.centre();
    const float radius = glm::distance(centre, target.max);
    const float fullDistance = std::max(160.0F, 1.8F * radius / std::tan(glm::radians(current.horizontalFov) / 2));
    const auto backedOff = [&](Camera camera, float distance) {
        camera.eye = centre - camera.axes()[0] * distance;
        return camera;
    };

    const std::vector<Camera> turns = turnsOf(current);
    for (const bool needsClearView : {true, false}) {
        for (const float share : {1.0F, 0.6F, 0.3F, 0.12F}) {
            for (const Camera& turned : turns) {
                const Camera camera = backedOff(turned, fullDistance * share);
                // Room behind the eye keeps a wall out of the near plane.
                if (body.isFree(camera.eye) && body.isFree(backedOff(turned, fullDistance * share + 8).eye) &&
                    (!needsClearView || widened(target, 8).contains(body.reach(camera.eye, centre)))) {
                    return camera;
                }
            }
        }
    }
    return backedOff(current, fullDistance);
}

float openestYaw(const bsp::Map& map, const bsp::EntityStates& states, glm::vec3 eye) {
    return Outlook(map, states).bestFrom(eye).camera.yaw;
}

} // namespace squall::viewer
