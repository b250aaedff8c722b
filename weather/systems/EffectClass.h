#pragma once

#include "bsp/base/Text.h"
#include "weather/model/Effect.h"
#include "weather/model/Fields.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace squall::weather {

struct Emitter;
struct Fog;

/// Whether an effect is on as the map starts. All but the first kind are switched by triggers.
enum class Switching : std::uint8_t { AlwaysOn, OnUnlessNamed, OnUnlessFlagged };

/// The flag that starts a named effect on, or with Switching::OnUnlessFlagged starts any off.
inline constexpr int startFlag = 1;

/// What a fade changes: only the far end, or the start, the end and the colour from those of the fog before.
enum class FogFade : std::uint8_t { End, Whole };

/// What one game makes of an effect. The panel, the FGD and --set all come from its fields.
struct EffectClass {
    std::string_view className;
    /// The game or the mods, as their makers name them.
    std::string_view owner;
    Caption caption;
    Switching switching = Switching::AlwaysOn;
    std::vector<FieldInfo> fields;
    /// A class has one of these two. An emitter's volume is left to the caller, who knows the map.
    Fog (*fog)(const EffectClass& own, const Effect& effect) = nullptr;
    Emitter (*emitter)(const EffectClass& own, const Effect& effect) = nullptr;
    FogFade fade = FogFade::End;
    /// Without this, a player who joins is sent the fog that is on with no fade.
    bool fadesAtStart = false;
    /// Set if the game heeds only one of a map's entities of this kind.
    bool readsOnlyFirst = false;

    /// The field that FieldInfo::name calls so, in any letter case. Null if there is none.
    const FieldInfo* find(std::string_view name) const;
    /// The value of a field. One that the class lacks reads as 0.
    float number(const Effect& effect, std::string_view name) const;
    bool isSwitched() const { return switching != Switching::AlwaysOn; }
    bool startsOn(const Effect& effect) const;
};

/// A field for one spawnflag.
FieldInfo flagField(int flag, const Caption& caption, Text (*help)(), const Caption* group = nullptr);
/// The flag of a class with Switching::OnUnlessNamed.
FieldInfo startsOnField();
/// The key "rendercolor".
FieldInfo colourField(Text (*help)());

} // namespace squall::weather
