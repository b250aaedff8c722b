#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Effect.h"

#include <vector>

// The effects that are also the mapper's brushes: worldspawn and the volumes. Writing changes their keys in place.

namespace squall::weather {

/// The file with the keys for fog of its worldspawn as `effects` has them.
EntityFile withWorldFog(const EntityFile& file, const std::vector<Effect>& effects);

/// Makes each volume in `effects` stand for one of `stored`, the file's own, and takes that one's brushes. A source
/// neither gains nor loses a volume, and `warnings` says where that keeps it from being as asked.
void fitVolumes(std::vector<Effect>& effects, const std::vector<Effect>& stored, const EntityFile& file,
                const bsp::Map& map, std::vector<Text>& warnings);

} // namespace squall::weather
