#pragma once

#include "bsp/Entity.h"
#include "weather/entities/EntityKeys.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace squall::weather {

/// A rain entity that a text holds.
struct StoredEntity {
    /// An index in the text's entities.
    std::size_t index = 0;
    glm::vec3 origin{0};
    EntityKeys keys;
};

/// A rain entity that the text is to hold.
struct WantedEntity {
    std::optional<std::size_t> source;
    EntityKeys keys;
    /// Set if `source` is known to be right for this text, as it is for a volume once that is fitted.
    bool isBound = false;
};

/// The entities of one kind that writing `rainEntities` replaces: the profile's, and those of the profile that the rain
/// entities were read under. Their keys bear this profile's class name.
std::vector<StoredEntity> findStoredEntities(std::span<const bsp::Entity> entities, const RainEntities& rainEntities,
                                             const Profile& profile, Owner owner);

/// For each wanted entity, the stored one whose text it takes over, or null. Equal content counts before the source
/// index, which goes stale when a text is written or a map is recompiled.
std::vector<const StoredEntity*> matchEntities(std::span<const WantedEntity> wanted,
                                               std::span<const StoredEntity> stored);

} // namespace squall::weather
