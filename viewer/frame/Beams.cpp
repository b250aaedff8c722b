#include "viewer/frame/Beams.h"

#include "bsp/Trace.h"
#include "bsp/game/EntityBox.h"
#include "viewer/frame/Animation.h"
#include "viewer/frame/BeamStrip.h"
#include "viewer/frame/Shapes.h"
#include "weather/systems/Random.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace squall::viewer {
namespace {

/// The engine draws no more beams than this at once.
constexpr std::size_t maxBeamsInView = 256;
/// The game shakes a beam anew in each frame.
constexpr double shakesPerSecond = 60;
/// The game's server strikes at most once in each of its frames.
constexpr double shortestPeriod = 0.01;

enum class Chance : std::uint8_t { Pause, Ends, Noise };

weather::Random randomFor(std::size_t beam, Chance chance, std::uint64_t occasion) {
    return weather::Random((occasion << 20U) + (beam << 2U) + static_cast<std::uint64_t>(chance));
}

glm::vec3 originOfOne(const bsp::Map& map, const bsp::EntityStates& states, std::span<const std::uint32_t> entities,
                      weather::Random& random) {
    const auto picked = static_cast<std::size_t>(random.uniform(0, static_cast<float>(entities.size())));
    const std::uint32_t entity = entities[std::min(picked, entities.size() - 1)];
    const std::optional<std::uint32_t> brush = brushEntityOf(map, entity);
    return brush ? states.brushes[*brush].pose.origin : entityOrigin(map.entities()[entity]);
}

/// Where a strike in a random direction meets the world, unless that is too near or out of reach.
std::optional<glm::vec3> randomSurface(const bsp::Map& map, glm::vec3 from, float radius, weather::Random& random) {
    constexpr int tries = 10;
    for (int tried = 0; tried < tries; ++tried) {
        const glm::vec3 direction{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)};
        const bsp::Trace trace =
            bsp::traceWorld(map, from, from + direction * (radius / std::max(glm::length(direction), 1e-3F)));
        if (trace.hit() && !trace.startsSolid && trace.fraction >= 0.1F) {
            return trace.end;
        }
    }
    return std::nullopt;
}

/// A laser is cut short by the solid brush entities on its way, so a door that closes stops it.
glm::vec3 laserEnd(const bsp::Map& map, const bsp::EntityStates& states, BeamEnds ends) {
    ends.end = bsp::traceWorld(map, ends.start, ends.end).end;
    for (std::uint32_t index = 0; index < states.brushes.size(); ++index) {
        const bsp::BrushState& state = states.brushes[index];
        if (stopsTrace(state.contents) && state.bounds.touches(bsp::boundsOf(std::array{ends.start, ends.end}))) {
            ends.end = bsp::traceBrushEntity(map, states, index, ends.start, ends.end).end;
        }
    }
    return ends.end;
}

std::optional<BeamEnds> endsOf(const bsp::Map& map, const bsp::EntityStates& states, const bsp::BeamEntity& beam,
                               weather::Random random) {
    const glm::vec3 origin = originOfOne(map, states, beam.starts, random);
    if (!beam.ends.empty()) {
        return BeamEnds{origin, originOfOne(map, states, beam.ends, random)};
    }
    const std::optional<glm::vec3> start =
        beam.strikesAnywhere ? randomSurface(map, origin, beam.radius, random) : origin;
    const std::optional<glm::vec3> end = randomSurface(map, origin, beam.radius, random);
    if (!start || !end || bsp::traceWorld(map, *start, *end).fraction < 0.99F) {
        return std::nullopt;
    }
    return BeamEnds{*start, *end};
}

/// The ends of one beam through a brush, unless it needs a solid in its way and finds none.
std::optional<BeamEnds> endsOf(const bsp::Map& map, const bsp::EntityStates& states, const bsp::BeamBrush& brush,
                               weather::Random& random) {
    using enum bsp::BeamBrush::Extent;
    const bsp::Box& box = brush.starts;
    const glm::vec3 top{random.uniform(box.min.x, box.max.x), random.uniform(box.min.y, box.max.y),
                        random.uniform(box.min.z, box.max.z)};
    const glm::vec3 bottom = top + brush.span;
    if (brush.extent == Ignores) {
        return BeamEnds{bottom, top};
    }
    const bool isFromTop = brush.extent == Stops || brush.extent == Arcs;
    const glm::vec3 stop = laserEnd(map, states, isFromTop ? BeamEnds{top, bottom} : BeamEnds{bottom, top});
    if (brush.extent != Stops && brush.extent != StopsFromBelow &&
        glm::distance(stop, isFromTop ? bottom : top) < 0.1F) {
        return std::nullopt;
    }
    return isFromTop ? BeamEnds{stop, top} : BeamEnds{bottom, brush.extent == ArcsThrough ? top : stop};
}

} // namespace

std::optional<Beams::Strike> Beams::strikeAt(std::size_t beam, double elapsed) {
    const bsp::BeamEntity& entity = map_.beamEntities[beam];
    if (elapsed < 0) {
        return std::nullopt;
    }
    if (entity.life == 0) {
        return Strike{};
    }
    Strike& strike = strikes_[beam];
    if (!entity.pausesAtRandom) {
        const double period = std::max<double>(entity.life + entity.pause, shortestPeriod);
        strike = {static_cast<std::uint64_t>(elapsed / period), elapsed - std::fmod(elapsed, period)};
    } else {
        const auto nextBegin = [&] {
            const float pause = randomFor(beam, Chance::Pause, strike.number).uniform(0, entity.pause);
            return strike.begin + std::max<double>(entity.life + pause, shortestPeriod);
        };
        for (strike = elapsed < strike.begin ? Strike{} : strike; nextBegin() <= elapsed;) {
            strike = {strike.number + 1, nextBegin()};
        }
    }
    return elapsed - strike.begin < entity.life ? std::optional(strike) : std::nullopt;
}

void Beams::findBursts(std::size_t beam, double elapsed, const bsp::EntityStates& states) {
    const bsp::BeamEntity& entity = map_.beamEntities[beam];
    const double period = std::max<double>(entity.pause, shortestPeriod);
    // The newest burst comes first, so that the limit drops the oldest.
    for (double burst = entity.pause > 0 ? std::floor(elapsed / period) : 0;
         elapsed >= 0 && burst >= 0 && triesLeft_-- > 0 && (entity.life == 0 || elapsed - burst * period < entity.life);
         --burst) {
        weather::Random random = randomFor(beam, Chance::Ends, static_cast<std::uint64_t>(burst));
        const int count = entity.brush->count;
        for (int tried = 0, made = 0; made < count && tried < 3 * count && triesLeft_-- > 0; ++tried) {
            if (const std::optional<BeamEnds> ends = endsOf(map_, states, *entity.brush, random)) {
                shown_.push_back({*ends, {static_cast<std::uint64_t>(made++), burst * period}});
            }
        }
    }
}

void Beams::findShown(std::size_t beam, double elapsed, const bsp::EntityStates& states) {
    shown_.clear();
    if (map_.beamEntities[beam].brush) {
        findBursts(beam, elapsed, states);
    } else if (const std::optional<Strike> strike = strikeAt(beam, elapsed)) {
        if (const auto ends =
                endsOf(map_, states, map_.beamEntities[beam], randomFor(beam, Chance::Ends, strike->number))) {
            shown_.push_back({*ends, *strike});
        }
    }
}

bool Beams::add(const bsp::EntityStates& states, const Projection& view, const PvsMarks& marks, Sprites& sprites,
                TranslucentOrder& order, Frame& frame) {
    bool isAnimated = false;
    std::size_t inView = 0;
    triesLeft_ = 4 * maxBeamsInView;
    for (std::size_t index = 0; index < states.beams.size() && inView < maxBeamsInView; ++index) {
        const bsp::BeamEntity& beam = map_.beamEntities[index];
        const bsp::BeamState& state = states.beams[index];
        if (!state.isOn || state.colour.a == 0 || beam.halfWidth == 0) {
            continue;
        }
        const double elapsed = frame.time - state.startTime;
        // The next strike may come into view.
        isAnimated = isAnimated || elapsed < beam.life || (beam.life > 0 && std::isfinite(beam.pause));
        findShown(index, elapsed, states);
        for (auto& [ends, strike] : shown_) {
            const glm::vec3 middle = (ends.start + ends.end) / 2.0F;
            if (const float reach = beamReach(beam, ends);
                inView == maxBeamsInView || !view.sees(middle, reach) || !marks.touches(middle, reach)) {
                continue;
            }
            if (beam.stopsAtSolids) {
                ends.end = laserEnd(map_, states, ends);
            }
            // Each beam of a brush scrolls up to a quarter faster or slower than the rest.
            const std::uint64_t own = beam.brush ? strike.number : 0;
            const float speed =
                beam.scrollSpeed * (beam.brush ? randomFor(index, Chance::Pause, own).uniform(0.75F, 1.25F) : 1);
            const std::size_t first = frame.triangleVertices.size();
            addBeamStrip(
                frame.triangleVertices, beam, ends, state.colour, static_cast<float>(std::fmod(elapsed * speed, 1)),
                view,
                randomFor(index, Chance::Noise, static_cast<std::uint64_t>(elapsed * shakesPerSecond) + (own << 32U)));
            const std::size_t frameCount = map_.sprites[beam.sprite].frames.size();
            const std::size_t shown = (static_cast<std::size_t>(beam.firstFrame) +
                                       frameAt(elapsed - strike.begin, beam.framesPerSecond, frameCount)) %
                                      frameCount;
            order.add({.triangles = {&sprites.imageOf(beam.sprite, shown), Blend::Additive, true,
                                     rangeFrom(first, frame.triangleVertices)}},
                      bsp::boundsOf(std::array{ends.start, ends.end}));
            isAnimated = isAnimated || beam.noise > 0 || beam.scrollSpeed > 0 || beam.framesPerSecond > 0;
            ++inView;
        }
    }
    return isAnimated;
}

} // namespace squall::viewer
