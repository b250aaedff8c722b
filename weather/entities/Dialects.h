#pragma once

#include "bsp/Entity.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/GameFiles.h"
#include "weather/model/Effect.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace squall::weather {

/// Which of the profile's two rain entities this is, if either.
std::optional<Owner> rainRole(const bsp::Entity& entity, const Profile& profile);

/// Whether the entity is fog, rain or snow of a kind that some profile edits, and has no rainRole in this one.
bool isEffect(const bsp::Entity& entity, const Profile& profile);
/// Reads an entity as an effect, whatever its class.
Effect effectOf(const bsp::Entity& entity);
bool isWorldFogKey(std::string_view key);

/// The profile of a game that its files give away, else null.
const Profile* profileOfMod(const bsp::GameFiles& files);
/// The profile whose effects the entities look like, else null. Rain with no keys is taken for Counter-Strike's.
const Profile* profileOfEffects(std::span<const bsp::Entity> entities);
/// The diffusion or the xashxt profile if the entities are that code's, else null: the other profiles cannot be told
/// apart.
const Profile* guessProfile(std::span<const bsp::Entity> entities);

struct OtherWeather {
    std::size_t entity = 0;
    /// The explanation fits on one line.
    Text explanation;
};

/// The weather entities that Squall does not edit under this profile.
std::vector<OtherWeather> findOtherWeather(std::span<const bsp::Entity> entities, const Profile& profile);

} // namespace squall::weather
