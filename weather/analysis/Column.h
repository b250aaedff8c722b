#pragma once

#include "bsp/Contents.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"

#include <glm/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace squall::weather {

/// A stretch of a vertical line with one kind of contents.
struct Stratum {
    float top = 0;
    float bottom = 0;
    /// The z of the surface normal at the stratum's top.
    float normalZ = 1;
    /// An index in Map::brushEntities; -1 for the world.
    std::int32_t brushEntity = -1;
    bsp::Contents contents = bsp::Contents::Empty;
};

/// What a vertical line through a map passes, from the top down. The work for one line is bounded: in a tree too
/// tangled for it, the rest reads as solid.
class Column {
public:
    /// `extent` is the box of the world's faces.
    Column(const bsp::Map& map, const bsp::Box& extent) : map_(map), extent_(extent) {}

    /// The strata at a point, from the world and those of the solid and liquid `brushEntities` that the line meets.
    std::span<const Stratum> cut(glm::vec2 point, std::span<const std::uint32_t> brushEntities);

private:
    void slice(const bsp::Model& model, const bsp::Pose& pose, glm::vec2 point, Stratum whole,
               std::vector<Stratum>& out);
    void overlay(const Stratum& brush);

    struct Part {
        bsp::Child child;
        Stratum stratum;
    };

    const bsp::Map& map_;
    bsp::Box extent_;
    int stepsLeft_ = 0;
    std::vector<Part> parts_;
    std::vector<Stratum> strata_;
    std::vector<Stratum> brushes_;
    std::vector<Stratum> merged_;
};

} // namespace squall::weather
