#include "viewer/soft/MapData.h"

#include "viewer/TextureImage.h"

#include <bit>

namespace squall::viewer::soft {

MapData::MapData(const bsp::Map& drawnMap, const Kernels& chosenKernels, std::size_t surfaceCacheBytes)
    : map(drawnMap), kernels(chosenKernels), tables(tablesFor(map.lightingModel)), textures(map, tables.get()),
      surfaces(map.faces.size() * bsp::Texture::mipCount, surfaceCacheBytes) {
    grids.reserve(map.faces.size());
    for (const bsp::Face& face : map.faces) {
        grids.push_back(gridOf(map, face));
    }
}

void MapData::beginFrame(const Frame& frame, const Rays& rays) {
    fog_ = frame.fog;
    // A surface in a palette has no room to note its light.
    fog_.isTwoPass = fog_.isTwoPass && fog_.isOn() && !tables;
    foggings_ = {foggingOf(fog_, Blend::Additive), foggingOf(fog_, Blend::Opaque, true),
                 foggingOf(fog_, Blend::Opaque)};
    rays_ = rays;
    while (fog_.isTwoPass && meanTexels.size() < map.textures.size()) {
        meanTexels.push_back(meanColour(map.textures[meanTexels.size()], map.lightingModel));
    }
    ++frameNumber_;
    surfaces.beginFrame();
    for (std::size_t i = 0; i < std::min(frame.lights.size(), lights_.size()); ++i) {
        if (lights_[i].light != frame.lights[i]) {
            lights_[i] = {frame.lights[i], frameNumber_};
        }
    }
}

std::uint64_t MapData::lastChangeOf(std::uint32_t lights) const {
    std::uint64_t last = 0;
    for (; lights != 0; lights &= lights - 1) {
        last = std::max(last, lights_[std::countr_zero(lights)].lastChange);
    }
    return last;
}

} // namespace squall::viewer::soft
