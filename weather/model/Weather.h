#pragma once

namespace squall::weather {

/// The eight values that the game's client holds. What a file leaves out is 0.
struct Weather {
    int drips = 0;
    float distance = 0;
    float windX = 0;
    float windY = 0;
    float randX = 0;
    float randY = 0;
    int mode = 0;
    float height = 0;

    bool isSnow() const { return mode != 0; }
    float fallSpeed() const { return isSnow() ? 200.0F : 900.0F; }

    bool operator==(const Weather&) const = default;
};

} // namespace squall::weather
