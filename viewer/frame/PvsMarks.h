#pragma once

#include "bsp/Map.h"
#include "bsp/Visibility.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace squall::viewer {

/// Marks the world's leaves and nodes that are in a PVS. The map must outlive it.
class PvsMarks {
public:
    explicit PvsMarks(const bsp::Map& map);

    /// Does nothing while the clusters stay the same. The default clusters mark everything.
    void mark(bsp::EyeClusters eye);

    const bsp::Pvs& pvs() const { return pvs_; }
    /// Whether a leaf is marked or, for a node, any leaf under it.
    bool has(bsp::Child child) const {
        return (bsp::isLeaf(child) ? leaves_[bsp::leafIndex(child)] : nodes_[static_cast<std::size_t>(child)]) != 0;
    }
    bool touches(glm::vec3 centre, float radius) const { return touches(map_.world().root, centre, radius); }
    /// The number of the world's leaves that are not solid.
    std::size_t openLeafCount() const { return openLeaves_.size(); }

private:
    struct OpenLeaf {
        std::uint32_t leaf = 0;
        std::int32_t cluster = -1;
        bsp::Child parent = -1;
    };

    void link(bsp::Child child, bsp::Child parent);
    bool touches(bsp::Child child, glm::vec3 centre, float radius) const;

    const bsp::Map& map_;
    std::vector<OpenLeaf> openLeaves_;
    /// Each node's parent; -1 for the root.
    std::vector<bsp::Child> parents_;
    std::optional<bsp::EyeClusters> eye_;
    bsp::Pvs pvs_;
    std::vector<std::uint8_t> leaves_;
    std::vector<std::uint8_t> nodes_;
};

} // namespace squall::viewer
