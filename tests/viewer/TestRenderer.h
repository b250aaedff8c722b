#pragma once

#include "bsp/Map.h"
#include "tests/support/Pictures.h"
#include "viewer/Camera.h"
#include "viewer/Renderer.h"
#include "viewer/Scene.h"
#include "viewer/frame/FrameBuilder.h"
#include "weather/systems/Random.h"

#include <QImage>

#include <glm/vec3.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace squall::test {

enum class RendererKind : std::uint8_t { Gl, SmoothGl, Soft };

/// Takes pictures of one map, of up to 1280 by 720. For OpenGL, the test's `static void initMain()` must call
/// viewer::prepareHeadlessGl, and no TestRenderer may outlive the test's last slot.
class TestRenderer {
public:
    TestRenderer(std::shared_ptr<const bsp::Map> map, RendererKind kind);

    QImage take(const viewer::Scene& scene) { return draw(frameOf(scene)); }
    QImage draw(const viewer::Frame& frame);
    /// Draws without reading the picture back.
    void submit(const viewer::Frame& frame) { renderer_->draw(frame); }
    viewer::Renderer& renderer() { return *renderer_; }
    const viewer::Frame& frameOf(const viewer::Scene& scene) { return builder_.build(scene); }
    const bsp::Map& map() const { return *map_; }
    /// The statistics of the last frame that was built.
    const viewer::FrameStats& stats() const { return builder_.stats(); }

private:
    std::shared_ptr<const bsp::Map> map_;
    RendererKind kind_;
    /// One context serves all the TestRenderers that exist at a time.
    std::shared_ptr<void> gl_;
    viewer::FrameBuilder builder_;
    std::unique_ptr<viewer::Renderer> renderer_;
};

/// The frame with its opaque faces moved among the translucent ones, which OpenGL never culls by occlusion.
viewer::Frame withoutOcclusion(viewer::Frame frame);

viewer::Camera cameraTowards(glm::vec3 eye, glm::vec3 target, float horizontalFov = 90);
/// A random camera in an empty leaf, clear of the walls, looking any way.
viewer::Camera openCamera(const bsp::Map& map, weather::Random& random);

/// The mean absolute difference of the RGB values, with both pictures box-scaled to 320 by 180, over the reference's
/// mean value. Their sizes must be multiples of that.
double pictureError(const QImage& picture, const QImage& reference);

/// A picture from a real engine, with no weather.
struct ReferenceView {
    std::filesystem::path map;
    viewer::Camera camera;
    std::filesystem::path picture;
    /// A file of entities to append to the map's, if any.
    std::filesystem::path added;
};

/// The views in the shared folder's reference/views.json that have no weather. Throws an Error without that file.
std::vector<ReferenceView> dryReferenceViews();
/// The views in the shared folder's reference/models/views.json.
std::vector<ReferenceView> modelReferenceViews();
/// Loads a view's map, with its added entities and the model files.
std::shared_ptr<const bsp::Map> loadWithModels(const ReferenceView& view);
/// Fills a _data function's table, in the one column "view". Fails the test if there are no views.
void addViewRows(const std::vector<ReferenceView>& views);
/// The pictureError of a renderer's picture of the view's map against the engine's.
double errorAgainstEngine(std::shared_ptr<const bsp::Map> map, RendererKind kind, const ReferenceView& view);

} // namespace squall::test
