#pragma once

#include "bsp/Entity.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/game/ModelRules.h"
#include "bsp/game/PlayRules.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace squall::bsp {

/// What a class is for, where Squall treats it specially.
enum class Role : std::uint8_t {
    None,
    /// The map itself, whose keys "model" and "origin" place nothing.
    World,
    /// A wall that stays unless something fires it by name. Any other solid may open, break or be removed.
    Wall,
    /// A door gives way to a player who walks into it.
    Door,
    Ladder,
    /// A body of liquid, whose kind is in the key "skin".
    Water,
    /// A conveyor scrolls its textures at the speed in the key "speed".
    Conveyor,
    /// A trigger that damages a player by the key "dmg".
    Hurt,
    /// A light owns the light style in the key "style".
    Light,
    /// An entity that shows the sprite in the key "model".
    Sprite,
    /// A beam between the entities in the keys "LightningStart" and "LightningEnd".
    Beam,
    /// A beam from the entity towards the one in the key "LaserTarget".
    Laser,
    /// Spirit's env_rain: a brush that bursts of beams cross.
    BeamBrush,
    /// The point from which the sky room is seen.
    SkyRoom,
    /// The point that two maps share across a level change.
    Landmark,
    LevelChange,
    /// Each key of a multi_manager is a name to fire, and the value is the delay.
    MultiManager,
    /// Each key of a multi_sequence is a name to fire, and it fires the next one each time.
    Sequence
};

/// The kinds of place where a player appears, the best for a first view first.
enum class PlayerSpawn : std::uint8_t { None, Start, Deathmatch, Other, Guessed };

/// Whether the server sends a brush entity to the client, before its flags are taken into account.
enum class Drawing : std::uint8_t {
    /// Mods have invisible volumes of their own, which only their faces give away.
    Guessed,
    Always,
    /// The entity is sent, but not drawn if its faces are those of a volume.
    UnlessVolume,
    Never
};

enum class Solidity : std::uint8_t {
    Solid,
    /// The entity is passable if the key "skin" is set, which then gives the contents.
    SolidWithoutSkin,
    Passable,
    Water
};

/// What the key "angles" does to a brush entity. For many classes it is a direction to move in, or is cleared.
enum class Turning : std::uint8_t {
    /// Without an origin brush the model would swing about the world's origin, so the angles must mean something else.
    IfItHasOrigin,
    Never,
    ByAngles,
    /// The yaw is the direction in which the pieces fly.
    WithoutYaw
};

/// How a brush entity moves, which also decides where it stands when the map starts.
enum class Mover : std::uint8_t { None, Door, RotatingDoor, Platform, RotatingPlatform, Train, TrackTrain };

/// How a brush entity takes a player to a higher floor.
enum class Lift : std::uint8_t {
    None,
    /// The player rises to the entity's top, and further by the key "height".
    ToHeight,
    /// The entity rises by its own height, and is a lift if it is wide enough to stand on.
    Slides,
    /// The entity follows a path, and is a lift if it is wide enough to stand on.
    Carries,
    Pushes
};

/// The bits of the key "spawnflags", by meaning. 0 stands for a flag that the class does not have.
struct SpawnFlags {
    int startsOpen = 0;
    /// The entity starts hidden or harmless.
    int startsOff = 0;
    /// startsOn overrules startsOff, and shows a named sprite, which otherwise waits to be fired.
    int startsOn = 0;
    /// A light starts switched off.
    int startsDark = 0;
    int passable = 0;
    /// The flag that makes an otherwise passable class solid.
    int solid = 0;
    /// What rotates turns the other way.
    int reversed = 0;
    /// What rotates turns about the x or the y axis, instead of z.
    int rolls = 0;
    int pitches = 0;
    /// A track train does not pitch along its track.
    int staysLevel = 0;
    /// Firing the entity again undoes the first firing.
    int toggles = 0;
    /// The entity fires, or a sprite plays, only once.
    int once = 0;
    /// The use key works the entity, or only a touch does.
    int usable = 0;
    int touchOnly = 0;
    /// The player's touch does nothing.
    int ignoresTouch = 0;
    /// A button does not move.
    int staysPut = 0;
    /// A rotating door that has this flag, and does not set it, opens away from whoever opens it.
    int oneWay = 0;
    /// A door that has this flag, and does not set it, moves with the doors that it touches.
    int unlinked = 0;
    /// A multi_manager can be fired while it runs.
    int threaded = 0;
    /// A fan gathers speed.
    int accelerates = 0;
    /// A pendulum goes back to its start when it is stopped.
    int returns = 0;
    /// A train waits at this corner until it is fired, or jumps to it.
    int holdsTrain = 0;
    int teleportsTrain = 0;
    /// A track train takes its speed from its track.
    int uncontrolled = 0;
    /// A track's branch is only for trains that go backwards.
    int branchesBack = 0;
};

/// What a classname means in one game. The defaults describe a mod's class that Squall does not know.
struct EntityClass {
    Role role = Role::None;
    Drawing drawing = Drawing::Guessed;
    Solidity solidity = Solidity::Solid;
    Turning turning = Turning::IfItHasOrigin;
    Mover mover = Mover::None;
    Lift lift = Lift::None;
    SpawnFlags flags;
    /// What a mover takes for a missing "lip" or "distance".
    float defaultLip = 0;
    float defaultDistance = 0;
    /// False for a platform that ignores the key "lip", and always uses the default.
    bool readsLip = true;
    /// Set for a sprite that takes its yaw for a roll, since level editors only offer a yaw.
    bool rollsByYaw = false;
    /// Keys that name something to fire, though their own names do not say so.
    std::array<std::string_view, 2> targetKeys{};
    PlayerSpawn playerSpawn = PlayerSpawn::None;
    /// Set for an entity that stands where a player is meant to get to.
    bool marksPlayerPlace = false;
    /// Set for an entity that sends a player to its target.
    bool teleports = false;
    /// The box that level editors draw around a point entity's origin.
    Box size{{-8, -8, -8}, {8, 8, 8}};
    ModelRules model;
    PlayRules play;
};

/// Looks the entity's classname up in the class table, for the map's game, and applies Map::overrides.
EntityClass classOf(const Map& map, const Entity& entity);

/// Whether some entity of the map has this role.
bool hasRole(const Map& map, Role role);

/// Whether the entity's spawnflags have any of these bits, which come from its class's SpawnFlags.
bool hasFlag(const Entity& entity, int bits);

} // namespace squall::bsp
