#include "bsp/game/ClassTable.h"
#include "bsp/game/Player.h"

#include <array>

namespace squall::bsp {

namespace {

constexpr EntityClass invisible{.drawing = Drawing::Never};
constexpr EntityClass stockBrush{.drawing = Drawing::Always};
constexpr ModelRules spriteModel{.posing = Posing::ByFramerate};
constexpr Box playerBox{{-playerRadius, -playerRadius, -standingHeight}, {playerRadius, playerRadius, standingHeight}};

constexpr Drawing always = Drawing::Always;
constexpr Drawing never = Drawing::Never;
constexpr Turning unturned = Turning::Never;
constexpr Turning turned = Turning::ByAngles;

// clang-format off
constexpr auto rows = std::to_array<ClassRow>({
    {"worldspawn", anyGame, {.role = Role::World}},
    {"func_wall", quake2, {.role = Role::Wall, .drawing = always, .flags = {.startsOff = 1 | 2, .startsOn = 4}}},
    {"func_wall", anyGame, {.role = Role::Wall, .drawing = always, .turning = unturned}},
    {"func_wall_toggle", halfLife, {.drawing = always, .turning = unturned, .flags = {.startsOff = 1}}},
    {"func_wall*", anyGame, stockBrush},
    {"func_detail", anyGame, {.role = Role::Wall, .drawing = always}},
    {"func_illusionary", anyGame, {.drawing = always, .solidity = Solidity::Passable, .turning = unturned}},
    {"func_illusionary*", anyGame, stockBrush},
    {"func_breakable", anyGame, {.drawing = always, .turning = Turning::WithoutYaw}},
    {"func_breakable*", anyGame, stockBrush},
    {"func_pushable", anyGame, {.drawing = always, .turning = Turning::WithoutYaw}},
    {"func_explosive", quake2, {.drawing = always, .flags = {.startsOff = 1}}},
    {"func_object", quake2, {.drawing = always, .flags = {.startsOff = 1}}},
    {"func_friction", halfLife, {.drawing = Drawing::UnlessVolume, .solidity = Solidity::Passable}},
    {"func_conveyor", halfLife, {.role = Role::Conveyor, .drawing = always, .turning = unturned,
        .flags = {.passable = 2}}},
    {"func_conveyor*", anyGame, stockBrush},
    {"func_tankcontrols", halfLife, {.drawing = never, .turning = turned}},
    {"func_tankcontrols", quakes, invisible},
    {"func_tank*", halfLife, {.drawing = always, .turning = turned}},
    {"func_healthcharger", halfLife, stockBrush},
    {"func_recharge", halfLife, stockBrush},
    {"func_guntarget", halfLife, stockBrush},
    {"func_trackchange", halfLife, stockBrush},
    {"func_trackautochange", halfLife, stockBrush},
    {"turret_*", quake2, stockBrush},
    {"target_character", quake2, stockBrush},

    // The classes of Spirit, Paranoia and the XashXT line.
    {"func_shine", halfLife, invisible},
    {"func_clock", halfLife, {.drawing = always, .solidity = Solidity::Passable}},
    {"func_portal", halfLife, {.drawing = always, .solidity = Solidity::Passable}},
    {"func_monitor", halfLife, {.drawing = always, .flags = {.passable = 2}}},
    {"func_screenmovie", halfLife, {.drawing = always, .flags = {.passable = 2}}},
    {"func_light", halfLife, stockBrush},
    {"func_physbox", halfLife, stockBrush},
    {"env_mirror", halfLife, stockBrush},
    {"pushablemaker", halfLife, invisible},
    {"physboxmaker", halfLife, invisible},

    // Doors and buttons.
    {"func_door", halfLife, {.role = Role::Door, .drawing = always, .solidity = Solidity::SolidWithoutSkin,
        .turning = unturned, .mover = Mover::Door, .lift = Lift::Slides, .flags = {.startsOpen = 1, .passable = 8},
        .targetKeys = {"netname"}}},
    {"func_door", quakes, {.role = Role::Door, .drawing = always, .mover = Mover::Door, .lift = Lift::Slides,
        .flags = {.startsOpen = 1}, .defaultLip = 8, .targetKeys = {"netname"}}},
    {"func_door_rotating", halfLife, {.role = Role::Door, .drawing = always, .turning = turned,
        .mover = Mover::RotatingDoor,
        .flags = {.startsOpen = 1, .passable = 8, .reversed = 2, .rolls = 64, .pitches = 128},
        .targetKeys = {"netname"}}},
    {"func_door_rotating", quakes, {.role = Role::Door, .drawing = always, .mover = Mover::RotatingDoor,
        .flags = {.startsOpen = 1, .reversed = 2, .rolls = 64, .pitches = 128}, .defaultDistance = 90,
        .targetKeys = {"netname"}}},
    {"func_door*", anyGame, {.role = Role::Door, .drawing = always, .turning = unturned,
        .targetKeys = {"netname"}}},
    {"func_water", halfLife, {.role = Role::Water, .drawing = always, .solidity = Solidity::SolidWithoutSkin,
        .turning = unturned, .mover = Mover::Door, .flags = {.startsOpen = 1, .passable = 8},
        .targetKeys = {"netname"}}},
    {"func_water", quake2, {.role = Role::Water, .drawing = always, .solidity = Solidity::Water,
        .mover = Mover::Door,
        .flags = {.startsOpen = 1}, .targetKeys = {"netname"}}},
    {"func_water", anyGame, {.role = Role::Water, .drawing = always, .mover = Mover::Door,
        .flags = {.startsOpen = 1},
        .targetKeys = {"netname"}}},
    {"func_water*", anyGame, stockBrush},
    {"func_button", halfLife, {.drawing = always, .turning = unturned, .flags = {.passable = 128}}},
    {"func_button", anyGame, {.drawing = always, .turning = unturned}},
    {"func_button*", anyGame, stockBrush},
    {"button_target", halfLife, stockBrush},
    {"func_rot_button", halfLife, {.drawing = always, .turning = turned, .flags = {.passable = 1}}},
    {"momentary_door", halfLife, {.drawing = always, .turning = unturned, .mover = Mover::Door,
        .flags = {.startsOpen = 1}}},
    {"momentary_rot_button", halfLife, {.drawing = always, .solidity = Solidity::Passable, .turning = turned,
        .flags = {.solid = 1}}},
    {"momentary_*", anyGame, stockBrush},

    // Lifts, trains and what spins.
    {"func_ladder", anyGame, {.role = Role::Ladder, .drawing = never, .turning = unturned, .lift = Lift::ToHeight}},
    {"func_plat", quake2, {.drawing = always, .mover = Mover::Platform, .lift = Lift::ToHeight, .defaultLip = 8}},
    {"func_plat", anyGame, {.drawing = always, .turning = unturned, .mover = Mover::Platform,
        .lift = Lift::ToHeight, .defaultLip = 8, .readsLip = false}},
    {"func_platrot", halfLife, {.drawing = always, .turning = turned, .mover = Mover::Platform,
        .lift = Lift::ToHeight, .defaultLip = 8, .readsLip = false}},
    {"func_plat*", anyGame, {.drawing = always, .lift = Lift::ToHeight}},
    {"func_train", halfLife, {.drawing = always, .turning = turned, .mover = Mover::Train, .lift = Lift::Carries,
        .flags = {.passable = 8}}},
    {"func_train", quakes, {.drawing = always, .mover = Mover::Train, .lift = Lift::Carries}},
    {"func_traincontrols", anyGame, invisible},
    {"func_train*", anyGame, stockBrush},
    {"func_tracktrain", anyGame, {.drawing = always, .mover = Mover::TrackTrain,
        .flags = {.passable = 8, .staysLevel = 1}}},
    {"func_vehicle", anyGame, {.drawing = always, .mover = Mover::TrackTrain,
        .flags = {.passable = 8, .staysLevel = 1}}},
    {"func_rotating", halfLife, {.drawing = always, .turning = turned, .flags = {.passable = 64}}},
    {"func_rotating", quakes, {.drawing = always, .turning = turned}},
    {"func_rot*", anyGame, stockBrush},
    {"func_pendulum", halfLife, {.drawing = always, .turning = turned, .flags = {.passable = 8}}},
    {"path_track", anyGame, {.targetKeys = {"message", "netname"}}},
    {"path_*", anyGame, {.targetKeys = {"message"}}},

    // Triggers and other volumes.
    {"trigger_hurt", halfLife, {.role = Role::Hurt, .drawing = never, .turning = unturned,
        .flags = {.startsOff = 2}}},
    {"trigger_hurt", quakes, {.role = Role::Hurt, .drawing = never, .flags = {.startsOff = 1}}},
    {"trigger_push", anyGame, {.drawing = never, .turning = unturned, .lift = Lift::Pushes}},
    {"trigger_auto", anyGame, {.role = Role::FiresAtStart, .drawing = never, .turning = unturned}},
    {"trigger_once", anyGame, {.role = Role::FiresOnce, .drawing = never, .turning = unturned}},
    {"trigger_changelevel", anyGame, {.role = Role::LevelChange, .drawing = never, .turning = unturned}},
    {"trigger_*", anyGame, {.drawing = never, .turning = unturned}},
    {"multi_manager", anyGame, {.role = Role::MultiManager}},
    {"multi_sequence", anyGame, {.role = Role::Sequence}},
    {"func_monsterclip", anyGame, invisible},
    {"func_mortar_field", anyGame, invisible},
    {"func_vehiclecontrols", anyGame, invisible},
    {"func_buyzone", anyGame, invisible},
    {"func_bomb_target", anyGame, invisible},
    {"func_hostage_rescue", anyGame, invisible},
    {"func_escapezone", anyGame, invisible},
    {"func_vip_safetyzone", anyGame, invisible},
    {"game_zone_player", anyGame, invisible},
    {"func_rain", anyGame, invisible},
    {"func_snow", anyGame, invisible},
    {"func_rainvolume", anyGame, invisible},
    {"func_snowvolume", anyGame, invisible},
    {"func_areaportal", anyGame, invisible},
    {"func_killbox", anyGame, invisible},
    {"func_episodegate", anyGame, invisible},

    // Point entities.
    {"light*", anyGame, {.role = Role::Light, .flags = {.startsDark = 1}}},
    {"env_sprite", anyGame, {.role = Role::Sprite, .drawing = never, .flags = {.startsOn = 1}, .rollsByYaw = true,
        .model = spriteModel}},
    {"env_glow", anyGame, {.role = Role::Sprite, .drawing = never, .model = spriteModel}},
    {"cycler_sprite", anyGame, {.role = Role::Sprite, .model = spriteModel}},
    {"env_beam", halfLife, {.role = Role::Beam, .drawing = never, .flags = {.startsOn = 1}}},
    {"env_lightning", halfLife, {.role = Role::Beam, .drawing = never, .flags = {.startsOn = 1}}},
    {"env_laser", halfLife, {.role = Role::Laser, .drawing = never, .flags = {.startsOn = 1}}},
    {"env_sky", halfLife, {.role = Role::SkyRoom, .drawing = never, .flags = {.startsOff = 1}}},
    {"env_*", anyGame, invisible},
    {"info_player_start", anyGame, {.playerSpawn = PlayerSpawn::Start, .marksPlayerPlace = true,
        .size = playerBox}},
    {"info_player_deathmatch", anyGame, {.playerSpawn = PlayerSpawn::Deathmatch, .marksPlayerPlace = true,
        .size = playerBox}},
    {"info_player_intermission", anyGame, {.playerSpawn = PlayerSpawn::Other, .size = playerBox}},
    {"info_player_*", anyGame, {.playerSpawn = PlayerSpawn::Other, .marksPlayerPlace = true, .size = playerBox}},
    {"info_player*", anyGame, {.playerSpawn = PlayerSpawn::Other}},
    {"info_landmark", anyGame, {.role = Role::Landmark, .marksPlayerPlace = true}},
    {"info_landmark*", anyGame, {.marksPlayerPlace = true}},
});
// clang-format on

} // namespace

std::span<const ClassRow> mapClassRows() {
    return rows;
}

} // namespace squall::bsp
