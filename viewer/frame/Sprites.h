#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/frame/PvsMarks.h"
#include "viewer/frame/TranslucentOrder.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace squall::viewer {

/// Turns the map's sprite entities into triangles. The map must outlive it.
class Sprites {
public:
    explicit Sprites(const bsp::Map& map);

    /// Alpha-tested sprites go to the start of Frame::translucent, glows to Frame::overlays and the rest to `order` for
    /// sorting. Returns whether any sprite in view is animated.
    bool add(const bsp::EntityStates& states, std::span<const std::uint32_t> opaqueEntities, const Projection& view,
             const PvsMarks& marks, TranslucentOrder& order, Frame& frame);
    /// A frame of one of Map::sprites, as it is drawn. It stays in place.
    const bsp::Image& imageOf(std::uint32_t sprite, std::size_t frame);

private:
    bool isGlowSeen(const bsp::EntityStates& states, std::span<const std::uint32_t> opaqueEntities,
                    const Projection& view, glm::vec3 origin) const;

    const bsp::Map& map_;

    /// For each sprite, its frames as they are drawn; each is empty until first seen.
    std::vector<std::vector<bsp::Image>> images_;
};

} // namespace squall::viewer
