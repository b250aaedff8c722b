#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"

#include <vector>

namespace squall::bsp {

struct SpawnedBeam {
    /// BeamEntity::sprite is left for the loader, which finds the file in the key "texture".
    BeamEntity entity;
    BeamState state;
};

/// The map's beams and lasers as the game spawns them. One that names an end which the map lacks is left out.
std::vector<SpawnedBeam> spawnBeams(const Map& map);

} // namespace squall::bsp
