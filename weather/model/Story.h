#pragma once

#include "bsp/Entity.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace squall::weather {

inline constexpr std::size_t maxClips = 256;
inline constexpr float longestDelay = 3600;
/// Each round of a repeat costs the game a new entity for as long as it runs.
inline constexpr float shortestRepeat = 1;

/// One of the mapper's entities, told by what a compile leaves as it is. The text is the file's bytes.
struct EntityRef {
    /// With no class, this stands for whatever fires `name`.
    std::string className;
    std::string name;
    /// The mapper's own `target`, which tells apart two triggers in one place.
    std::string target;
    /// The box of the entity's brushes, or its origin, in whole units.
    glm::ivec3 min{0};
    glm::ivec3 max{0};

    bool operator==(const EntityRef&) const = default;
};

/// A firing that Squall wires.
struct Clip {
    std::string target;
    float delay = 0;

    bool operator==(const Clip&) const = default;
};

/// What the map's start, or one entity, sets going.
struct Track {
    /// Empty for the map's start.
    std::optional<EntityRef> cue;
    /// The clips are in order of delay, and there is at least one.
    std::vector<Clip> clips;
    /// The seconds after which the clips come round again, or 0.
    float repeat = 0;
    /// Set for wiring that is in the map, but that its cue no longer fires.
    bool isLoose = false;

    bool operator==(const Track&) const = default;
};

/// A change to the mapper's own wiring, which removing the story undoes.
struct KeyChange {
    EntityRef entity;
    /// The key is empty if `now` was added.
    bsp::KeyValue was;
    bsp::KeyValue now;

    bool operator==(const KeyChange&) const = default;
};

/// What Squall adds to a map's wiring, and changes in it, to fire the weather.
struct Story {
    std::vector<Track> tracks;
    std::vector<KeyChange> changes;

    bool isEmpty() const { return tracks.empty() && changes.empty(); }
    std::size_t clipCount() const;
    /// Drops the empty tracks and puts everything in one order, so that equal stories compare equal.
    void tidy();
    /// Makes the clips that fire `name` fire `newName`, or removes them if that is empty.
    void retarget(const std::string& name, const std::string& newName);

    bool operator==(const Story&) const = default;
};

} // namespace squall::weather
