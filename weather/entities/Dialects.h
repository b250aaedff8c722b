#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace squall::weather {

/// Which of the profile's two rain entities this is, if either.
std::optional<Owner> rainRole(const bsp::Entity& entity, const Profile& profile);

/// The diffusion or the xashxt profile if the entities are that code's, else null: the other profiles cannot be told
/// apart.
const Profile* guessProfile(std::span<const bsp::Entity> entities);

struct OtherWeather {
    std::size_t entity = 0;
    /// The explanation fits on one line.
    Text explanation;
};

/// The weather entities that this profile's rain code does not read.
std::vector<OtherWeather> findOtherWeather(std::span<const bsp::Entity> entities, const Profile& profile);

} // namespace squall::weather
