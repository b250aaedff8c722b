#pragma once

#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Frame.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace squall::viewer {

/// Colours the screen by what the camera is in. The map must outlive it.
class Tints {
public:
    explicit Tints(const bsp::Map& map);

    /// Sets the frame's contents and tint.
    void apply(const bsp::EntityStates& states, Frame& frame) const;

private:
    /// A liquid face whose texture's palette gives the colour seen from inside.
    struct Liquid {
        /// An index in Map::brushEntities. Empty for a liquid that is part of the world.
        std::optional<std::uint32_t> brushEntity;
        /// The face's bounds in model space.
        bsp::Box bounds;
        glm::vec3 colour{0};
    };

    void addLiquids(const bsp::Model& model, std::optional<std::uint32_t> brushEntity);
    std::optional<glm::vec3> nearestLiquidColour(const bsp::EntityStates& states, glm::vec3 eye) const;

    const bsp::Map& map_;
    std::vector<Liquid> liquids_;
};

} // namespace squall::viewer
