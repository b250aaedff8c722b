#include "viewer/navigation/TopView.h"

#include "bsp/base/Limits.h"
#include "weather/analysis/Survey.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace squall::viewer {
namespace {

float unitsPerPixel(const TopView& view, glm::ivec2 size) {
    const glm::vec2 scale = view.span / glm::vec2(glm::max(size, 1));
    return std::max(scale.x, scale.y);
}

} // namespace

Camera TopView::camera(glm::ivec2 size) const {
    const float width = unitsPerPixel(*this, size) * static_cast<float>(std::max(size.x, 1));
    // A little perspective shows the walls, and so tells a yard from a roof.
    const float height = std::max(cut, centre.z) + std::max(1.5F * width, 1024.0F);
    return {{centre.x, centre.y, height},
            90,
            90,
            glm::degrees(2 * std::atan(width / 2 / (height - centre.z))),
            height - cut};
}

void TopView::pan(glm::vec2 pixels, glm::ivec2 size) {
    const auto limit = static_cast<float>(limits::coordinate);
    centre = glm::clamp(centre - glm::vec3(pixels.x, -pixels.y, 0) * unitsPerPixel(*this, size), -limit, limit);
}

void TopView::zoom(float factor, glm::vec2 pixel, glm::ivec2 size) {
    const glm::vec2 offset = pixel - glm::vec2(size) / 2.0F;
    const float longer = std::max(span.x, span.y);
    pan(-offset, size);
    span *= std::clamp(longer / factor, 128.0F, 131072.0F) / longer;
    pan(offset, size);
}

TopView topViewOf(const weather::Survey& survey) {
    std::vector<glm::vec3> places;
    for (const weather::Floor& floor : survey.places()) {
        if (floor.isReached) {
            places.emplace_back(survey.grid().centre(floor.cell), floor.z);
        }
    }
    if (places.empty()) {
        places = {survey.extent().min, survey.extent().max};
    }
    const auto heightOver = [&places](std::size_t percent) {
        const auto place = places.begin() + static_cast<std::ptrdiff_t>((places.size() - 1) * percent / 100);
        std::ranges::nth_element(places, place, {}, [](glm::vec3 point) { return point.z; });
        return place->z;
    };
    constexpr float headroom = 80;
    const bsp::Box box = bsp::boundsOf(places);
    return {{glm::vec2(box.centre()), heightOver(50)},
            glm::vec2(box.max - box.min) * 1.08F + 256.0F,
            std::round(heightOver(85) + headroom)};
}

} // namespace squall::viewer
