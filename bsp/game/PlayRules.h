#pragma once

#include <cstdint>

namespace squall::bsp {

/// What an entity does while its map plays. docs/play.md describes each.
enum class Behaviour : std::uint8_t {
    /// Squall does not know, and says so when the entity is fired or used.
    NotPlayed,
    /// It also says so when the player walks into the entity.
    NotPlayedTrigger,
    /// Firing the entity has no effect in the game. A train can stop at it.
    Inert,
    /// The weather plays the entity, so the logic passes over it.
    Weather,

    Auto,
    Relay,
    Counter,
    Manager,
    MultiSource,
    ChangeTarget,
    Global,

    TriggerOnce,
    TriggerMultiple,
    LevelChange,
    Hurt,

    Door,
    Button,
    Platform,
    Train,
    TrackTrain,
    PathTrack,
    Rotating,
    Pendulum,

    /// A wall that changes its texture.
    Wall,
    /// A wall that comes and goes.
    ToggledWall,
    ButtonTarget,
    Conveyor,
    Breakable,
    Light,
    Sprite,
    Beam,
    Render
};

struct PlayRules {
    Behaviour behaviour = Behaviour::NotPlayed;
    /// What the entity takes for a missing "speed" or "wait".
    float defaultSpeed = 100;
    float defaultWait = 0;
    /// When an entity that starts by itself does so, in seconds since the map started.
    float startTime = 0;
    /// Whether the use key reaches the entity, whatever its flags.
    bool isUsable = false;
};

} // namespace squall::bsp
