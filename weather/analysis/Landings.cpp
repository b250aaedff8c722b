#include "weather/analysis/Landings.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace squall::weather {
namespace {

/// A drip that dies less than half a player from the right height is in its place.
constexpr float heightTolerance = 36;
/// A trace that strays less than a player's width from the drip's path only blurs the edge of the rain.
constexpr float noticedStray = 32;
/// Nobody follows a drip that is higher than this over the floor.
constexpr float watchedHeight = 128;
constexpr int samples = 8;

} // namespace

bool isSeenMisplaced(const Survey& survey, const Obstacles& obstacles, const Profile& profile, const Attempt& attempt) {
    const auto& [start, velocity, birth] = attempt;
    const glm::vec3 traced = birth.trace.end - start;
    if (!birth.isBorn() || traced.z >= 0) {
        return false;
    }
    const Birth truth = decideTrueBirth(obstacles, profile, start, velocity);
    const auto [low, high] =
        std::ranges::minmax({birth.deathHeight, truth.isBorn() ? truth.deathHeight : truth.trace.end.z});
    // The slants are the horizontal distances that the drip and the trace cover for each unit of depth.
    const glm::vec2 slant = glm::vec2(velocity) / -velocity.z;
    const float strayPerUnit = glm::distance(slant, glm::vec2(traced) / -traced.z);
    for (int sample = 0; sample < samples && high - low > heightTolerance; ++sample) {
        const float z = glm::mix(low, high, (static_cast<float>(sample) + 0.5F) / samples);
        const float depth = start.z - z;
        const Floor* const floor = survey.floors().under({glm::vec2(start) + slant * depth, z});
        if (strayPerUnit * depth > noticedStray && floor != nullptr && floor->isReached &&
            z - floor->surface < watchedHeight) {
            return true;
        }
    }
    return false;
}

} // namespace squall::weather
