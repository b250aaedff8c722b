#include "viewer/frame/ScreenRect.h"

#include "viewer/Boxes.h"

namespace squall::viewer {

ScreenRect screenRectOf(const bsp::Box& box, const Projection& view) {
    constexpr float huge = 1e30F;
    const glm::vec3 centre = box.centre();
    const float depth = view.depthOf(centre) - glm::dot(glm::abs(view.forward()), box.max - centre);
    if (depth < 1) {
        return {glm::vec2(-huge), glm::vec2(huge), depth};
    }
    ScreenRect rect{glm::vec2(huge), glm::vec2(-huge), depth};
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec2 pixel = view.toPixel(cornerOf(box, corner));
        rect.min = glm::min(rect.min, pixel);
        rect.max = glm::max(rect.max, pixel);
    }
    return rect;
}

} // namespace squall::viewer
