#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/soft/kernels/Kernels.h"
#include "viewer/soft/kernels/Raster.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace squall::viewer::soft {

/// Sums a face's light styles and dynamic lights into the luxels of a LitSurface.
class LuxelMixer {
public:
    explicit LuxelMixer(const bsp::Map& map);

    /// The face must be Lit. The result is valid until the next call.
    Bitmap mix(const Frame& frame, std::uint32_t face, const bsp::Pose& pose);

private:
    void sumStyles(const Frame& frame, const bsp::Face& face);
    void addLight(const bsp::Face& face, const DynamicLight& light);
    Pixel pack(glm::vec3 sum) const;

    const bsp::Map& map_;
    /// The summed luxels, from 0 to 255 for one light style at the letter 'm'. In 256 colours the channels are equal.
    std::vector<glm::vec3> sums_;
    std::vector<Pixel> luxels_;
};

} // namespace squall::viewer::soft
