#include "viewer/frame/BeamStrip.h"

#include "viewer/frame/Shapes.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace squall::viewer {
namespace {

constexpr int maxPoints = 64;
/// The sprite repeats after this many units, or stretches once a beam would need more than `maxRepeats` of it.
constexpr float repeatLength = 100;
constexpr float maxRepeats = 256;
/// The noise stays within this many of the beam's lengths, times BeamEntity::noise.
constexpr float noiseReach = 0.32F;

using Noise = std::array<float, maxPoints + 1>;

/// Midpoint displacement: 0 at both ends, and at most `noiseReach` between them.
Noise fractalNoise(weather::Random& random) {
    Noise noise{};
    for (std::size_t span = maxPoints; span >= 2; span /= 2) {
        const float reach = noiseReach / 2 * static_cast<float>(span) / maxPoints;
        for (std::size_t from = 0; from < maxPoints; from += span) {
            noise[from + span / 2] = (noise[from] + noise[from + span]) / 2 + random.uniform(-reach, reach);
        }
    }
    return noise;
}

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    return glm::dot(vector, vector) > 1e-12F ? glm::normalize(vector) : fallback;
}

int pointCount(const bsp::BeamEntity& beam, float length) {
    const float byNoise = length * (beam.noise >= 0.5F ? 0.25F : 0.075F) + 3;
    // Pieces that are shorter than they are wide would overlap at their bends.
    const float byWidth = length / (beam.halfWidth * std::numbers::sqrt2_v<float> / 2) + 1;
    return static_cast<int>(std::clamp(std::min(byNoise, byWidth), 2.0F, float{maxPoints}));
}

/// A line across the strip.
struct Rung {
    glm::vec3 middle{0};
    glm::vec3 side{0};
    /// How many of the sprite's lengths lie before it.
    float along = 0;
};

/// Images are clamped, so a piece is cut wherever the sprite repeats.
void addPiece(std::vector<TriangleVertex>& triangles, const Rung& from, const Rung& to, bsp::Rgba colour) {
    const auto vertexAt = [&](float along, float repeat, float across) {
        const float share = (along - from.along) / (to.along - from.along);
        return TriangleVertex{glm::mix(from.middle, to.middle, share) +
                                  glm::mix(from.side, to.side, share) * (1 - 2 * across),
                              {across, along - repeat},
                              colour};
    };
    for (float begin = from.along; begin < to.along;) {
        const float repeat = std::floor(begin);
        const float end = std::min(to.along, repeat + 1);
        const std::array corners{vertexAt(begin, repeat, 0), vertexAt(begin, repeat, 1), vertexAt(end, repeat, 1),
                                 vertexAt(end, repeat, 0)};
        triangles.insert(triangles.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
        begin = end;
    }
}

} // namespace

float beamReach(const bsp::BeamEntity& beam, const BeamEnds& ends) {
    return glm::distance(ends.start, ends.end) * (0.5F + beam.noise * noiseReach) + beam.halfWidth;
}

void addBeamStrip(std::vector<TriangleVertex>& triangles, const bsp::BeamEntity& beam, const BeamEnds& ends,
                  bsp::Rgba colour, float scroll, const Projection& view, weather::Random random) {
    const glm::vec3 span = ends.end - ends.start;
    const float length = glm::length(span);
    const float pathLength = beam.isRing ? length * std::numbers::pi_v<float> : length;
    const int count = beam.isRing ? maxPoints : pointCount(beam, length);
    const Noise noise = fractalNoise(random);
    const glm::vec3 shake = unitOr(glm::cross(view.forward(), span), view.right()) * (length * beam.noise);
    const glm::vec3 ringSide = unitOr({-span.y, span.x, 0}, {1, 0, 0}) * (length / 2);

    std::array<Rung, maxPoints> rungs;
    for (int point = 0; point < count; ++point) {
        const float share = static_cast<float>(point) / static_cast<float>(count - 1);
        const float turn = share * 2 * std::numbers::pi_v<float>;
        const glm::vec3 offset =
            beam.isRing ? span * ((1 - std::cos(turn)) / 2) + ringSide * std::sin(turn) : span * share;
        rungs[point] = {.middle = ends.start + offset + shake * noise[point * maxPoints / (count - 1)],
                        .along = scroll + share * std::min(pathLength / repeatLength, maxRepeats)};
    }
    for (int point = 0; point < count; ++point) {
        Rung& rung = rungs[point];
        const glm::vec3 ahead = rungs[std::min(point + 1, count - 1)].middle - rungs[std::max(point - 1, 0)].middle;
        rung.side = unitOr(glm::cross(rung.middle - view.eye(), ahead), view.right()) * beam.halfWidth;
        if (point > 0) {
            const float share = (static_cast<float>(point) - 0.5F) / static_cast<float>(count - 1);
            const float strength = (beam.fadesIn ? share : 1) * (beam.fadesOut ? 1 - share : 1);
            addPiece(triangles, rungs[point - 1], rung, withAlpha(colour, strength * colour.a / 255));
        }
    }
}

} // namespace squall::viewer
