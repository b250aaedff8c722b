#pragma once

#include "viewer/Camera.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace squall::weather {
class Survey;
}

namespace squall::viewer {

/// The map from straight above, with +X to the right and +Y up. Sizes and pixels are those of the picture.
struct TopView {
    /// The point in the middle of the picture. Panning and zooming are exact at its height.
    glm::vec3 centre{0};
    /// At least this much of the map is in the picture.
    glm::vec2 span{1024};
    /// All that lies above this height is cut away.
    float cut = 0;

    /// A camera high above with a narrow field of view, whose near plane makes the cut.
    Camera camera(glm::ivec2 size) const;
    /// Moves the map by this many pixels to the right and down.
    void pan(glm::vec2 pixels, glm::ivec2 size);
    /// Enlarges the map, and keeps what is at the pixel in its place.
    void zoom(float factor, glm::vec2 pixel, glm::ivec2 size);

    bool operator==(const TopView&) const = default;
};

/// Frames the floors that players reach, and cuts a little above the heads of those on most of them.
TopView topViewOf(const weather::Survey& survey);

} // namespace squall::viewer
