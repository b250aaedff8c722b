#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

// What the simulations of all weather systems share.

namespace squall::weather {

inline constexpr int stepsPerSecond = 100;
inline constexpr float stepSeconds = 1.0F / stepsPerSecond;

/// Cuts the time that passes into fixed steps.
class StepClock {
public:
    /// Returns the steps that fit, and keeps the remainder for the next call.
    std::int64_t advance(double seconds) {
        remainder_ += std::max(seconds, 0.0);
        const double steps = std::floor(remainder_ * stepsPerSecond + 1e-6);
        remainder_ = std::max(remainder_ - steps / stepsPerSecond, 0.0);
        return static_cast<std::int64_t>(steps);
    }

    float remainder() const { return static_cast<float>(remainder_); }

private:
    double remainder_ = 0;
};

/// What the game's cl_raininfo prints, apart from the numbers of live drips and rings.
struct Statistics {
    /// The attempts that were traced, and those of them that gave no drip.
    std::int64_t attempted = 0;
    std::int64_t dropped = 0;
    /// The sum of the lives of the drips born, in seconds.
    double lives = 0;
    /// An attempt met the drip limit.
    bool overflow = false;

    double acceptedShare() const {
        return attempted > 0 ? static_cast<double>(attempted - dropped) / static_cast<double>(attempted) : 0;
    }
    double meanLife() const { return attempted > dropped ? lives / static_cast<double>(attempted - dropped) : 0; }
};

} // namespace squall::weather
