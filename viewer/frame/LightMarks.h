#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/game/ModelLight.h"
#include "viewer/Camera.h"
#include "viewer/Frame.h"
#include "viewer/frame/FaceTable.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// Maintains Frame::faceLights. The map and the face table must outlive it.
class LightMarks {
public:
    LightMarks(const bsp::Map& map, const FaceTable& table);

    /// Adds the spot that a flashlight held at the eye casts.
    void addFlashlight(const bsp::EntityStates& states, std::span<const std::uint32_t> opaqueEntities,
                       const Camera& camera, std::vector<DynamicLight>& lights) const;
    /// Marks the faces that each of the frame's lights reaches, through the BSP trees of the world and brush entities.
    void mark(const bsp::EntityStates& states, Frame& frame);

private:
    void markTree(bsp::Child child, glm::vec3 origin, float radius, std::uint32_t bit, Frame& frame);

    const bsp::Map& map_;
    const FaceTable& table_;

    std::vector<std::uint32_t> markedFaces_;
};

/// Adds to a model's light what falls on its box from a flashlight's beam, a cone from the eye to its spot.
void addFlashlightBeam(glm::vec3 eye, const DynamicLight& spot, const bsp::Box& bounds, bsp::ModelLight& light);

} // namespace squall::viewer
