#pragma once

#include "bsp/Contents.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace squall::bsp {

/// The leaf of a model's tree that holds a point in model space. A point on a plane is in front of it.
std::uint32_t leafAt(const Map& map, const Model& model, glm::vec3 point);
/// The leaf of the world's tree that holds a point.
std::uint32_t leafAt(const Map& map, glm::vec3 point);
Contents contentsAt(const Map& map, glm::vec3 point);
std::int32_t clusterAt(const Map& map, glm::vec3 point);
/// Whether a point in the world lies inside one of a brush entity's brushes, whatever they are made of.
bool isInside(const Map& map, const EntityStates& states, std::uint32_t brushEntity, glm::vec3 point);

/// The liquid at a point, the world's or an entity's; else the world's contents.
Contents surroundings(const Map& map, const EntityStates& states, glm::vec3 point);

/// The clusters whose PVS rows apply to an eye: its own, and the one across a waterline within 16 units.
struct EyeClusters {
    std::int32_t own = -1;
    std::int32_t acrossWater = -1;

    bool operator==(const EyeClusters&) const = default;
};

EyeClusters eyeClusters(const Map& map, glm::vec3 eye);

/// A potentially visible set. A new one holds everything; reading into a used one allocates nothing.
class Pvs {
public:
    /// Reads one cluster's own row. Cluster -1, or one without a row, sees everything.
    void read(const Map& map, std::int32_t cluster);
    void read(const Map& map, EyeClusters eye);

    bool isEverything() const { return isEverything_; }
    /// Cluster -1 is in the set only when everything is.
    bool has(std::int32_t cluster) const {
        return isEverything_ || (cluster >= 0 && (row_[cluster >> 3] >> (cluster & 7) & 1) != 0);
    }
    /// Given BrushState::clusters, tells whether the entity is in the PVS.
    bool hasAny(std::span<const std::int32_t> clusters) const;
    /// The number of clusters in the set; nothing when it holds everything for lack of a row.
    std::optional<std::uint32_t> count() const;

private:
    void merge(const VisData& vis, std::int32_t cluster);

    std::vector<std::uint8_t> row_;
    bool isEverything_ = true;
};

} // namespace squall::bsp
