#include "weather/analysis/Column.h"

#include <algorithm>

namespace squall::weather {
namespace {

using bsp::Contents;

constexpr int maxSteps = 4096;
/// The world's extent ends at the sky's faces, and its brushes go on beyond them.
constexpr float skyThickness = 4096;

} // namespace

std::span<const Stratum> Column::cut(glm::vec2 point, std::span<const std::uint32_t> brushEntities) {
    stepsLeft_ = maxSteps;
    slice(map_.world(), {}, point, {extent_.max.z + skyThickness, extent_.min.z - skyThickness}, strata_);
    for (const std::uint32_t index : brushEntities) {
        const bsp::BrushState& state = map_.spawnStates.brushes[index];
        if (stepsLeft_ <= 0 || !state.bounds.contains({point, state.bounds.min.z})) {
            continue;
        }
        slice(map_.models[map_.brushEntities[index].model], state.pose, point, {state.bounds.max.z, state.bounds.min.z},
              brushes_);
        for (Stratum brush : brushes_) {
            if (bsp::isLiquid(state.contents) ? brush.contents != Contents::Empty : bsp::stopsTrace(brush.contents)) {
                brush.contents = state.contents;
                brush.brushEntity = static_cast<std::int32_t>(index);
                overlay(brush);
            }
        }
    }
    return strata_;
}

void Column::slice(const bsp::Model& model, const bsp::Pose& pose, glm::vec2 point, Stratum whole,
                   std::vector<Stratum>& out) {
    const glm::vec3 base = pose.toModel({point, 0});
    const glm::vec3 up = glm::vec3(0, 0, 1) * pose.rotation;
    out.clear();
    parts_.assign(1, {model.root, whole});
    while (!parts_.empty()) {
        auto [child, stratum] = parts_.back();
        parts_.pop_back();
        for (--stepsLeft_; !bsp::isLeaf(child) && stepsLeft_ > 0; --stepsLeft_) {
            const bsp::Node& node = map_.nodes[child];
            const float atBase = node.plane.distanceTo(base);
            const float slope = glm::dot(node.plane.normal, up);
            const bool topIsBehind = atBase + slope * stratum.top < 0;
            const bool bottomIsBehind = atBase + slope * stratum.bottom < 0;
            if (topIsBehind != bottomIsBehind) {
                const float z = std::min(stratum.top, std::max(stratum.bottom, -atBase / slope));
                parts_.push_back({node.children[bottomIsBehind ? 1 : 0], {z, stratum.bottom, std::abs(slope)}});
                stratum.bottom = z;
            }
            child = node.children[topIsBehind ? 1 : 0];
        }
        stratum.contents = bsp::isLeaf(child) ? map_.leaves[bsp::leafIndex(child)].contents : Contents::Solid;
        if (!out.empty() && out.back().contents == stratum.contents) {
            out.back().bottom = stratum.bottom;
        } else if (stratum.top > stratum.bottom) {
            out.push_back(stratum);
        }
    }
}

void Column::overlay(const Stratum& brush) {
    stepsLeft_ -= static_cast<int>(strata_.size());
    merged_.clear();
    for (const Stratum& stratum : strata_) {
        const float top = std::min(stratum.top, brush.top);
        const float bottom = std::max(stratum.bottom, brush.bottom);
        if (top <= bottom || bsp::stopsTrace(stratum.contents)) {
            merged_.push_back(stratum);
            continue;
        }
        for (const Stratum& piece : {Stratum{stratum.top, top, stratum.normalZ, stratum.brushEntity, stratum.contents},
                                     Stratum{top, bottom, brush.normalZ, brush.brushEntity, brush.contents},
                                     Stratum{bottom, stratum.bottom, 1, stratum.brushEntity, stratum.contents}}) {
            if (piece.top > piece.bottom) {
                merged_.push_back(piece);
            }
        }
    }
    strata_.swap(merged_);
}

} // namespace squall::weather
