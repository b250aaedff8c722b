#pragma once

#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/Scene.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

namespace squall::viewer {

struct FrameStats {
    /// The camera's leaf, as an index in Map::leaves.
    std::uint32_t leaf = 0;
    std::size_t leavesDrawn = 0;
    std::size_t leavesTotal = 0;
    std::size_t facesDrawn = 0;
    std::size_t facesTotal = 0;
    /// False when the same scene would give the same picture at any later time, so that repainting can stop.
    bool isAnimated = false;
};

/// Turns scenes into frames for either renderer. The map must outlive it. Frames point to images that it owns, so
/// give a renderer the frames of one builder only.
class FrameBuilder {
public:
    explicit FrameBuilder(const bsp::Map& map);
    ~FrameBuilder();

    /// The frame stays valid until the next build.
    const Frame& build(const Scene& scene);
    /// The statistics of the last build.
    const FrameStats& stats() const;

private:
    class Steps;
    std::unique_ptr<Steps> steps_;
    std::optional<glm::vec3> skyRoom_;
    std::unique_ptr<Steps> backdropSteps_;
};

} // namespace squall::viewer
