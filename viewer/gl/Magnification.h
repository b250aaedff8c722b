#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"

#include <glm/vec3.hpp>

#include <cstdint>

namespace squall::viewer {

/// Tells which faces of one entity are so near that every pixel shows their texture's first mip level. Without mip
/// levels they look the same, and a software driver draws them a sixth faster. The arguments must outlive it.
class Magnification {
public:
    Magnification(const bsp::Map& map, const Frame& frame, std::uint32_t entity);

    /// May be false of a face that is only just near enough.
    bool showsFirstMipOnly(const bsp::Face& face) const;

private:
    const bsp::Map& map_;
    const Frame& frame_;
    const FrameEntity& entity_;
    // The eye and its axes are in the entity's space.
    glm::vec3 eye_{0};
    glm::vec3 forward_{0};
    glm::vec3 right_{0};
    glm::vec3 up_{0};
    float focalLength_ = 1;
};

} // namespace squall::viewer
