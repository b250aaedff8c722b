#pragma once

#include "bsp/Contents.h"
#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <initializer_list>
#include <span>

namespace squall::bsp {

class ContentsSet {
public:
    constexpr ContentsSet(std::initializer_list<Contents> members) {
        for (const Contents member : members) {
            bits_ |= 1U << static_cast<unsigned>(member);
        }
    }
    constexpr bool has(Contents contents) const { return (bits_ >> static_cast<unsigned>(contents) & 1U) != 0; }

private:
    unsigned bits_ = 0;
};

/// What stops the game's own traces.
inline constexpr ContentsSet solidContents{Contents::Solid, Contents::Window, Contents::SolidSky};
inline constexpr ContentsSet allButEmpty{Contents::Solid, Contents::Window, Contents::SolidSky, Contents::Sky,
                                         Contents::Water, Contents::Slime,  Contents::Lava};

/// A trace ends this far from the plane it hits, measured along the normal.
inline constexpr float traceMargin = 1.0F / 32;

struct Trace {
    glm::vec3 end{0};
    /// The share of the segment that the trace covered.
    float fraction = 1;
    /// The normal faces the start. It is zero when nothing was hit or the start is in solid.
    glm::vec3 normal{0};
    /// What stopped the trace; Empty if nothing did.
    Contents contents = Contents::Empty;
    /// An index in Map::brushEntities; -1 for the world or for no hit.
    std::int32_t brushEntity = -1;
    /// A trace that starts in solid ends where it starts.
    bool startsSolid = false;

    bool hit() const { return contents != Contents::Empty; }
};

// Point traces. They allocate nothing and may run on any number of threads.

Trace traceModel(const Map& map, const Model& model, const Pose& pose, glm::vec3 start, glm::vec3 end,
                 ContentsSet stops = solidContents);

Trace traceWorld(const Map& map, glm::vec3 start, glm::vec3 end, ContentsSet stops = solidContents);

/// Traces against one brush entity, whether or not its class is solid.
Trace traceBrushEntity(const Map& map, const EntityStates& states, std::uint32_t brushEntity, glm::vec3 start,
                       glm::vec3 end, ContentsSet stops = solidContents);

/// The nearest hit on the world and `brushEntities`, which the caller picks by BrushState::contents and the PVS.
Trace trace(const Map& map, const EntityStates& states, std::span<const std::uint32_t> brushEntities, glm::vec3 start,
            glm::vec3 end, ContentsSet stops = solidContents);

} // namespace squall::bsp
