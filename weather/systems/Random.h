#pragma once

#include <cstdint>

namespace squall::weather {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same rain everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    float uniform(float from, float to) {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state_;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        return from + (to - from) * (static_cast<float>(static_cast<std::int32_t>(bits >> 40U)) * 0x1p-24F);
    }

private:
    std::uint64_t state_;
};

} // namespace squall::weather
