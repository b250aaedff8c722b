#pragma once

#include "viewer/Renderer.h"
#include "viewer/gl/Driver.h"

#include <memory>

namespace squall::bsp {
struct Map;
}

namespace squall::viewer {

/// Draws into the bound framebuffer, which needs a depth buffer. Make it, use it and destroy it with the same
/// OpenGL 3.3 context current; the map must outlive it. Throws Error if the driver cannot take a shader or the map,
/// or reports an error.
class GlRenderer final : public Renderer {
public:
    GlRenderer(const bsp::Map& map, Quality quality);
    ~GlRenderer() override;

    void draw(const Frame& frame) override;
    /// Prepares for every view of the map in the frame's fog, so that none stalls when it is first seen. It costs
    /// nothing the second time. The fast quality leaves all to first sight, since a software driver compiles then
    /// anyway.
    void warmUp(const Frame& frame);

private:
    class Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace squall::viewer
