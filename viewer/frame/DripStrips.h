#pragma once

#include "bsp/Texture.h"

#include <glm/vec2.hpp>

#include <vector>

namespace squall::viewer {

/// A rectangle of texture coordinates.
struct DripStrip {
    glm::vec2 min{0};
    glm::vec2 max{0};
};

/// A rain sprite is mostly black, which adds nothing to the picture and costs as much as any colour. A strip is the
/// part of a drip's triangle that can show. There is one for each mip level that leaves much of the triangle black.
class DripStrips {
public:
    /// Does nothing if the image is the one already set.
    void setImage(const bsp::Image& image);

    /// The strip for a drip of which no pixel spans more than `uvPerPixel`. Null if the drip needs its whole triangle.
    const DripStrip* find(glm::vec2 uvPerPixel) const;

private:
    const bsp::Image* image_ = nullptr;
    std::vector<DripStrip> levels_;
};

} // namespace squall::viewer
