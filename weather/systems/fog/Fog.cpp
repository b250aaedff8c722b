#include "weather/systems/fog/Fog.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {

float Fog::clarityAt(float depth) const {
    switch (law) {
    case FogLaw::Linear:
        return std::clamp((end - depth) / (end - start), 0.0F, 1.0F);
    case FogLaw::Exp:
    case FogLaw::Radial:
        return std::exp(-density * depth);
    case FogLaw::Exp2:
        return std::exp(-density * depth * density * depth);
    case FogLaw::Split:
        return std::min(1.0F, std::exp(splitMargin - density * depth));
    case FogLaw::None:
        break;
    }
    return 1;
}

std::optional<float> Fog::depthOf(float clarity) const {
    const float thickness = -std::log(clarity);
    switch (law) {
    case FogLaw::Linear:
        return end - clarity * (end - start);
    case FogLaw::Exp:
    case FogLaw::Radial:
        return thickness / density;
    case FogLaw::Exp2:
        return std::sqrt(thickness) / density;
    case FogLaw::Split:
        return (thickness + splitMargin) / density;
    case FogLaw::None:
        break;
    }
    return std::nullopt;
}

float Fog::shareOfSky() const {
    return isOn() ? std::max(skyShare, skyDepth > 0 ? 1 - clarityAt(skyDepth) : 0) : 0;
}

} // namespace squall::weather
