#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "viewer/Frame.h"
#include "viewer/Projection.h"
#include "viewer/frame/BeamStrip.h"
#include "viewer/frame/PvsMarks.h"
#include "viewer/frame/Sprites.h"
#include "viewer/frame/TranslucentOrder.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace squall::viewer {

/// Turns the map's beams into triangles. What the game leaves to chance follows here from the beam and the time, so
/// the same scene always gives the same picture. The map must outlive it.
class Beams {
public:
    explicit Beams(const bsp::Map& map) : map_(map), strikes_(map.beamEntities.size()) {}

    /// Adds the beams in view to `order`. Returns whether the view's beams would look otherwise at a later time.
    bool add(const bsp::EntityStates& states, const Projection& view, const PvsMarks& marks, Sprites& sprites,
             TranslucentOrder& order, Frame& frame);

private:
    /// A beam's latest strike. `begin` counts from BeamState::startTime.
    struct Strike {
        std::uint64_t number = 0;
        double begin = 0;
    };

    /// A beam that shows now.
    struct Shown {
        BeamEnds ends;
        Strike strike;
    };

    void findShown(std::size_t beam, double elapsed, const bsp::EntityStates& states);
    void findBursts(std::size_t beam, double elapsed, const bsp::EntityStates& states);
    /// The strike that shows `elapsed` seconds after the beam's start, if one does.
    std::optional<Strike> strikeAt(std::size_t beam, double elapsed);

    const bsp::Map& map_;
    /// Random pauses must be summed one by one, so each beam remembers how far it has come.
    std::vector<Strike> strikes_;
    /// The beams of one entity, and how many more the brushes may try in this frame.
    std::vector<Shown> shown_;
    int triesLeft_ = 0;
};

} // namespace squall::viewer
