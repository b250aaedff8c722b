#pragma once

#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/model/Effect.h"
#include "weather/model/Presets.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/systems/EffectClass.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// The edits of effects that the window and the commands share.

namespace squall::weather {

enum class EffectKind : std::uint8_t { Precipitation, Fog };

/// The indices of the effects of one kind that the profile's game has code for.
std::vector<std::size_t> effectsOf(const std::vector<Effect>& effects, const Profile& profile, EffectKind kind);
/// The one of those that a player sees as the map starts, or else the first.
EffectIndex firstShownEffect(const std::vector<Effect>& effects, const Profile& profile, EffectKind kind);

/// The class that new fog gets on this map.
const EffectClass& usualFogClass(const Profile& profile, const bsp::Map& map);

struct FogPreset {
    Text (*label)() = nullptr;
    /// The depth at which things are lost.
    float visibility = 0;
};

/// From thin to thick. New fog is the middle one.
std::span<const FogPreset> fogPresets();

/// An effect of a point class with no place yet: fog that hides the distance in grey, or the game's own rain or snow.
Effect newEffect(const EffectClass& own);
/// Adds a new effect beside the player start, if the map is not an empty one, and returns its index. Worldspawn's comes
/// first, and only once.
std::size_t addEffect(RainEntities& rainEntities, const EffectClass& own, const bsp::Map& map);

/// Fog of the class `to` with the colour and the visibility of `fog`. From one env_fog to another it also keeps the
/// name, the place, the fades that `to` has, and the keys that no fog reads.
Effect convertedFog(const Effect& fog, const EffectClass& from, const EffectClass& to);

/// Makes an effect rain or snow. The keys that it has for the other are kept.
void setSnow(Effect& effect, const Profile& profile, bool isSnow);
/// Removes all the rain and snow that the profile's game has code for.
void removePrecipitation(RainEntities& rainEntities, const Profile& profile);
/// Gives a preset to one effect, or to a new one. In Counter-Strike that only chooses rain or snow, for the whole map.
/// Returns the effect's index. The profile must not be one of BUzer's.
std::size_t applyPreset(RainEntities& rainEntities, EffectIndex effect, const Preset& preset, const Profile& profile,
                        const bsp::Map& map);

/// Whether some effect in some game has a key that --set calls so.
bool isEffectKey(std::string_view key);
/// Sets a key of the rain, the snow or the fog that the map shows, which is added if there is none. "fog.KEY" is the
/// fog's where both have the key, "fog" can be none, and "mode" is rain, snow or none. Throws Error.
void assignEffectKey(RainEntities& rainEntities, std::string_view key, std::string_view value, const Profile& profile,
                     const bsp::Map& map);

} // namespace squall::weather
