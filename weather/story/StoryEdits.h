#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Story.h"
#include "weather/story/Timeline.h"
#include "weather/systems/EffectClass.h"

#include <cstddef>
#include <string>
#include <vector>

namespace squall::weather {

/// Edits the story that a timeline was made from. Times are in seconds since the cue, and are held to what is possible.
/// A firing must be one of the timeline's, and not locked.
class StoryEdit {
public:
    explicit StoryEdit(const Timeline& timeline) : timeline_(timeline), story_(timeline.story()) {}

    /// Returns the time that the clip got. A repeating clip goes into a track with that period.
    float add(const Cue& cue, const std::string& target, float time, float period = 0);
    void remove(const Firing& firing);
    /// Returns the time that the firing got.
    float move(const Row& row, const Firing& firing, float time);
    /// Makes the track of a firing that has a clip come round after this many seconds, or with 0 only once.
    void repeat(const Firing& firing, float seconds);

    /// Has the mapper's keys follow a modifier to its new name, unless another entity has a part in either name.
    void rename(const std::string& name, const std::string& newName);
    /// Throws Error if the story has grown past its limit.
    Story result() const;

private:
    KeyChange& changeKey(std::size_t entity, const bsp::KeyValue& current, const bsp::KeyValue& now);

    const Timeline& timeline_;
    Story story_;
    /// The cues of the tracks that have been added.
    std::vector<Cue> addedCues_;
};

/// Whether clips can be added to this cue's row.
bool takesClips(const Timeline& timeline, const Cue& cue);

/// Has the mapper's keys that fire the only modifier or effect called `old` fire `name`. Call it before the renaming.
void rewireName(RainEntities& rainEntities, const Timeline& timeline, const std::string& old, const std::string& name);
/// Renames a modifier so that what fired it still does. The timeline is that of `rainEntities`.
void renameWithWiring(RainEntities& rainEntities, const Timeline& timeline, std::size_t modifier,
                      const std::string& name);

/// Gives a constant modifier a name and no flag, so that it can be fired.
void makeTriggered(RainEntities& rainEntities, std::size_t modifier, const bsp::Map& map);

/// Gives an effect that has no name one, and makes it wait to be fired.
void makeTriggered(RainEntities& rainEntities, std::size_t effect, const EffectClass& own, const bsp::Map& map);
/// A constant modifier would override the story, so this has the map's start fire it instead. False if there is none.
bool startConstantsByClips(RainEntities& rainEntities, const bsp::Map& map);

/// The weather and story of another file, for `map`. What that file's own entities fire, and the map's do not, becomes
/// clips. `warnings` tells of what could not.
RainEntities importWeather(const EntityFile& file, const bsp::Map& map, const Profile& profile,
                           std::vector<Text>& warnings);

} // namespace squall::weather
