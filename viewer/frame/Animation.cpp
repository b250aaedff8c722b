#include "viewer/frame/Animation.h"

#include <cmath>

namespace squall::viewer {

std::size_t frameAt(double time, double framesPerSecond, std::size_t count) {
    // The margin keeps a time such as 0.3, which binary cannot represent, from showing the frame before.
    const double frames = std::abs(time * framesPerSecond) + 1e-6;
    return count > 1 && frames < 1e15 ? static_cast<std::size_t>(static_cast<std::uint64_t>(frames) % count) : 0;
}

void animate(const bsp::Map& map, const bsp::EntityStates& states, Frame& frame) {
    constexpr double lettersPerSecond = 10;
    for (std::size_t style = 0; style < frame.styleWeights.size(); ++style) {
        const std::string& pattern = states.lightStyles[style];
        const char letter = pattern[frameAt(frame.time, lettersPerSecond, pattern.size())];
        frame.styleWeights[style] = static_cast<float>(letter - 'a') / ('m' - 'a');
    }

    frame.shownTextures.resize(map.textures.size());
    for (std::uint32_t index = 0; const bsp::Texture& texture : map.textures) {
        const std::vector<std::uint32_t>& frames = texture.frames;
        frame.shownTextures[index] =
            frames.empty() ? index
                           : frames[frameAt(frame.time, map.lightingModel.animationFramesPerSecond, frames.size())];
        ++index;
    }
}

} // namespace squall::viewer
