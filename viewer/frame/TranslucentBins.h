#pragma once

#include "bsp/Geometry.h"
#include "viewer/Projection.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace squall::viewer {

/// Bins the panes (translucent surfaces that dim what lies behind them) by where they are on the screen. Finds a
/// particle's slot in the drawing order, at a cost that does not grow with the panes elsewhere.
class TranslucentBins {
public:
    /// The view must outlive the calls that follow. `lastSlot` is the slot of particles that no pane covers.
    void reset(const Projection& view, glm::ivec2 size, std::uint32_t lastSlot);
    /// Add panes from back to front. The plane must face the eye.
    void add(std::uint32_t slot, const bsp::Plane& plane, const bsp::Box& bounds);

    std::uint32_t lastSlot() const { return lastSlot_; }
    /// The slot of the farthest pane that may cover a particle, which must be drawn just before that pane.
    std::uint32_t slotOf(glm::vec3 particle) const { return panes_.empty() ? lastSlot_ : search(particle); }

private:
    static constexpr int strips = 32;
    static constexpr std::size_t panesPerBlock = 64;

    struct Pane {
        bsp::Plane plane;
        float depth = 0;
        std::uint32_t slot = 0;
    };
    /// For each strip of the screen, a bit for each pane of the block that touches it.
    struct Block {
        std::array<std::uint64_t, strips> columns{};
        std::array<std::uint64_t, strips> rows{};
    };

    glm::ivec2 stripsAt(glm::vec2 pixel) const;
    std::uint32_t search(glm::vec3 particle) const;

    const Projection* view_ = nullptr;
    glm::vec2 stripsPerPixel_{0};
    std::uint32_t lastSlot_ = 0;
    std::vector<Pane> panes_;
    std::vector<Block> blocks_;
};

} // namespace squall::viewer
