#include "bsp/game/ClassTable.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace squall::bsp {

namespace {

/// A box around the origin's vertical.
constexpr Box upright(float radius, float bottom, float top) {
    return {{-radius, -radius, bottom}, {radius, radius, top}};
}

constexpr Box human = upright(16, 0, 72);
constexpr Box large = upright(32, 0, 64);
constexpr Box lying{{-32, -12, 0}, {32, 12, 12}};
constexpr Box quakeHuman = upright(16, -24, 40);
constexpr Box quakeLarge = upright(32, -24, 64);
constexpr Box quake2Human = upright(16, -24, 32);

/// A class whose code sets its model.
constexpr EntityClass fixture(std::string_view file, Box size, std::string_view sequences = {}) {
    return {.size = size,
            .model = {.file = file,
                      .readsKey = false,
                      .posing = Posing::Idle,
                      .sequences = sequences,
                      .readsScale = false,
                      .collides = true}};
}

constexpr EntityClass dropping(EntityClass entityClass) {
    entityClass.model.drops = true;
    return entityClass;
}

constexpr EntityClass withBody(std::uint8_t body, EntityClass entityClass) {
    entityClass.model.body = body;
    return entityClass;
}

constexpr EntityClass withSkin(std::uint8_t skin, EntityClass entityClass) {
    entityClass.model.skin = skin;
    return entityClass;
}

constexpr EntityClass asPoint(EntityClass entityClass) {
    entityClass.model.collides = false;
    return entityClass;
}

constexpr EntityClass pickedBy(std::string_view key, std::span<const std::string_view> files, EntityClass entityClass) {
    entityClass.model.fileKey = key;
    entityClass.model.files = files;
    return entityClass;
}

/// Spirit and most later mods let the key "model" replace a monster's own.
constexpr EntityClass flier(std::string_view file, Box size, std::string_view sequences = {}) {
    EntityClass entityClass = fixture(file, size, sequences);
    entityClass.model.readsKey = true;
    return entityClass;
}

constexpr EntityClass monster(std::string_view file, Box size, std::string_view sequences = {}) {
    return dropping(flier(file, size, sequences));
}

constexpr EntityClass corpse(std::string_view file, std::string_view poses) {
    return asPoint(monster(file, lying, poses));
}

constexpr EntityClass item(std::string_view file, Box size = upright(16, 0, 16)) {
    EntityClass entityClass = dropping(fixture(file, size));
    entityClass.marksPlayerPlace = true;
    return entityClass;
}

constexpr EntityClass weapon(std::string_view file, std::string_view sequence = {}) {
    EntityClass entityClass = asPoint(item(file, {{-16, -6, 0}, {16, 6, 6}}));
    entityClass.model.sequences = sequence;
    return entityClass;
}

constexpr EntityClass quakeFlier(std::string_view file, Box size) {
    EntityClass entityClass = fixture(file, size);
    entityClass.model.isSinglePlayerOnly = true;
    return entityClass;
}

constexpr EntityClass quakeMonster(std::string_view file, Box size) {
    return dropping(quakeFlier(file, size));
}

constexpr EntityClass standing(std::uint8_t firstFrame, std::uint8_t frameCount, EntityClass entityClass) {
    entityClass.model.firstFrame = firstFrame;
    entityClass.model.frameCount = frameCount;
    return entityClass;
}

constexpr EntityClass quakeItem(std::string_view file) {
    return item(file, upright(16, 0, 56));
}

constexpr EntityClass quakePowerUp(std::string_view file) {
    return item(file, upright(16, -24, 32));
}

constexpr EntityClass flame(std::string_view file, std::string_view sequence = {}) {
    EntityClass entityClass = asPoint(fixture(file, upright(4, -12, 12), sequence));
    entityClass.role = Role::Light;
    entityClass.play.behaviour = Behaviour::Light;
    return entityClass;
}

/// With `flag`, the entity appears only when it is fired.
constexpr EntityClass waiting(int flag, EntityClass entityClass) {
    entityClass.flags.startsOff = flag;
    return entityClass;
}

constexpr EntityClass quake2Flier(std::string_view file, Box size) {
    return waiting(2, quakeFlier(file, size));
}

constexpr EntityClass quake2Monster(std::string_view file, Box size) {
    return dropping(quake2Flier(file, size));
}

constexpr EntityClass quake2Item(std::string_view file) {
    return waiting(1, item(file, upright(15, -15, 15)));
}

constexpr auto armoury = std::to_array<std::string_view>(
    {"models/w_mp5.mdl", "models/w_tmp.mdl", "models/w_p90.mdl", "models/w_mac10.mdl", "models/w_ak47.mdl",
     "models/w_sg552.mdl", "models/w_m4a1.mdl", "models/w_aug.mdl", "models/w_scout.mdl", "models/w_g3sg1.mdl",
     "models/w_awp.mdl", "models/w_m3.mdl", "models/w_xm1014.mdl", "models/w_m249.mdl", "models/w_flashbang.mdl",
     "models/w_hegrenade.mdl", "models/w_kevlar.mdl", "models/w_assault.mdl", "models/w_smokegrenade.mdl"});
constexpr auto silverKeys =
    std::to_array<std::string_view>({"progs/w_s_key.mdl", "progs/m_s_key.mdl", "progs/b_s_key.mdl"});
constexpr auto goldKeys =
    std::to_array<std::string_view>({"progs/w_g_key.mdl", "progs/m_g_key.mdl", "progs/b_g_key.mdl"});

constexpr EntityClass pickup{.marksPlayerPlace = true};
constexpr EntityClass marker{.model = noModel};
constexpr EntityClass place{.model = noModel, .play = {.behaviour = Behaviour::Inert}};
constexpr EntityClass cycler{.size = human, .model = {.posing = Posing::Cycler, .readsScale = false, .collides = true}};

// clang-format off
constexpr auto rows = std::to_array<ClassRow>({
    // Props.
    {"cycler", anyGame, cycler},
    {"cycler_weapon", halfLife, {.model = {.posing = Posing::ByFramerate, .readsScale = false}}},
    {"monster_generic", halfLife, monster({}, human)},
    {"monster_furniture", halfLife, {.model = {.posing = Posing::Idle, .readsScale = false, .drops = true}}},
    {"env_model", halfLife, {.model = {.posing = Posing::Switched, .dropFlag = 2}}},
    {"env_static", halfLife, {.model = {.dropFlag = 2}}},
    {"item_generic", halfLife, {.model = {.dropFlag = 1}}},
    {"monstermaker", anyGame, marker},
    {"squadmaker", anyGame, marker},
    {"scripted_sequence", anyGame, marker},
    {"aiscripted_sequence", anyGame, marker},
    {"info_target", anyGame, place},
    {"info_teleport_destination", anyGame, place},
    {"info_node*", anyGame, place},

    // Half-Life's monsters.
    {"monster_alien_controller", halfLife, flier("models/controller.mdl", large)},
    {"monster_alien_grunt", halfLife, monster("models/agrunt.mdl", large)},
    {"monster_alien_slave", halfLife, monster("models/islave.mdl", human)},
    {"monster_vortigaunt", halfLife, monster("models/islave.mdl", human)},
    {"monster_apache", halfLife, flier("models/apache.mdl", upright(32, -64, 0))},
    {"monster_babycrab", halfLife, monster("models/baby_headcrab.mdl", upright(12, 0, 24))},
    {"monster_barnacle", halfLife, flier("models/barnacle.mdl", upright(16, -32, 0))},
    {"monster_barney", halfLife, withBody(0, monster("models/barney.mdl", human))},
    {"monster_bigmomma", halfLife, monster("models/big_mom.mdl", large)},
    {"monster_bloater", halfLife, flier("models/floater.mdl", human)},
    {"monster_bullchicken", halfLife, monster("models/bullsquid.mdl", large)},
    {"monster_cockroach", halfLife, monster("models/roach.mdl", upright(1, 0, 2))},
    {"monster_flyer", halfLife, flier("models/boid.mdl", upright(5, 0, 2))},
    {"monster_gargantua", halfLife, monster("models/garg.mdl", large)},
    {"monster_gman", halfLife, monster("models/gman.mdl", human)},
    {"monster_headcrab", halfLife, monster("models/headcrab.mdl", upright(12, 0, 24))},
    {"monster_houndeye", halfLife, monster("models/houndeye.mdl", upright(16, 0, 36))},
    {"monster_human_assassin", halfLife, monster("models/hassassin.mdl", human)},
    {"monster_human_grunt", halfLife, monster("models/hgrunt.mdl", human)},
    {"monster_ichthyosaur", halfLife, flier("models/icky.mdl", upright(32, -32, 32))},
    {"monster_leech", halfLife, flier("models/leech.mdl", upright(1, 0, 2))},
    {"monster_miniturret", halfLife, flier("models/miniturret.mdl", upright(16, -16, 16))},
    {"monster_nihilanth", halfLife, flier("models/nihilanth.mdl", large)},
    {"monster_osprey", halfLife, flier("models/osprey.mdl", upright(400, -100, 32))},
    {"monster_rat", halfLife, asPoint(monster("models/bigrat.mdl", upright(4, 0, 6)))},
    {"monster_scientist", halfLife, monster("models/scientist.mdl", human)},
    {"monster_sentry", halfLife, flier("models/sentry.mdl", upright(16, 0, 64))},
    {"monster_sitting_scientist", halfLife, monster("models/scientist.mdl", upright(14, 0, 36), "sitting2")},
    {"monster_snark", halfLife, monster("models/w_squeak.mdl", upright(4, 0, 8))},
    {"monster_tentacle", halfLife, flier("models/tentacle2.mdl", large)},
    {"monster_tripmine", halfLife, withBody(3, fixture("models/v_tripmine.mdl", upright(8, -8, 8), "world"))},
    {"monster_turret", halfLife, flier("models/turret.mdl", upright(32, -16, 16))},
    {"monster_zombie", halfLife, monster("models/zombie.mdl", human)},
    {"monster_barney_dead", halfLife, corpse("models/barney.mdl", "lying_on_back lying_on_side lying_on_stomach")},
    {"monster_hevsuit_dead", halfLife,
        withBody(1, corpse("models/player.mdl", "deadback deadsitting deadstomach deadtable"))},
    {"monster_hgrunt_dead", halfLife, corpse("models/hgrunt.mdl", "deadstomach deadside deadsitting")},
    {"monster_scientist_dead", halfLife, corpse("models/scientist.mdl",
        "lying_on_back lying_on_stomach dead_sitting dead_hang dead_table1 dead_table2 dead_table3")},
    {"xen_hair", halfLife, fixture("models/hair.mdl", upright(4, 0, 32))},
    {"xen_plantlight", halfLife, fixture("models/light.mdl", upright(80, 0, 32))},
    {"xen_spore_small", halfLife, fixture("models/fungus(small).mdl", upright(16, 0, 64))},
    {"xen_spore_medium", halfLife, fixture("models/fungus.mdl", upright(40, 0, 120))},
    {"xen_spore_large", halfLife, fixture("models/fungus(large).mdl", upright(48, 0, 240))},
    {"xen_tree", halfLife, fixture("models/tree.mdl", upright(30, 0, 188))},

    // Half-Life's items, weapons and ammunition.
    {"item_airtank", halfLife, fixture("models/w_oxygen.mdl", upright(16, 0, 36))},
    {"item_antidote", halfLife, item("models/w_antidote.mdl")},
    {"item_battery", halfLife, item("models/w_battery.mdl")},
    {"item_healthkit", halfLife, item("models/w_medkit.mdl")},
    {"item_longjump", halfLife, item("models/w_longjump.mdl")},
    {"item_security", halfLife, item("models/w_security.mdl")},
    {"item_suit", halfLife, item("models/w_suit.mdl")},
    {"weapon_357", halfLife, weapon("models/w_357.mdl")},
    {"weapon_python", halfLife, weapon("models/w_357.mdl")},
    {"weapon_9mmAR", halfLife, weapon("models/w_9mmAR.mdl")},
    {"weapon_mp5", halfLife, weapon("models/w_9mmAR.mdl")},
    {"weapon_9mmhandgun", halfLife, weapon("models/w_9mmhandgun.mdl")},
    {"weapon_glock", halfLife, weapon("models/w_9mmhandgun.mdl")},
    {"weapon_crossbow", halfLife, weapon("models/w_crossbow.mdl")},
    {"weapon_crowbar", halfLife, weapon("models/w_crowbar.mdl")},
    {"weapon_egon", halfLife, weapon("models/w_egon.mdl")},
    {"weapon_gauss", halfLife, weapon("models/w_gauss.mdl")},
    {"weapon_handgrenade", halfLife, weapon("models/w_grenade.mdl")},
    {"weapon_hornetgun", halfLife, weapon("models/w_hgun.mdl")},
    {"weapon_rpg", halfLife, weapon("models/w_rpg.mdl")},
    {"weapon_satchel", halfLife, weapon("models/w_satchel.mdl")},
    {"weapon_shotgun", halfLife, weapon("models/w_shotgun.mdl")},
    {"weapon_snark", halfLife, weapon("models/w_sqknest.mdl")},
    {"weapon_tripmine", halfLife, withBody(3, weapon("models/v_tripmine.mdl", "ground"))},
    {"weaponbox", halfLife, weapon("models/w_weaponbox.mdl")},
    {"ammo_357", halfLife, item("models/w_357ammobox.mdl")},
    {"ammo_9mmAR", halfLife, item("models/w_9mmARclip.mdl")},
    {"ammo_mp5clip", halfLife, item("models/w_9mmARclip.mdl")},
    {"ammo_9mmbox", halfLife, item("models/w_chainammo.mdl")},
    {"ammo_9mmclip", halfLife, item("models/w_9mmclip.mdl")},
    {"ammo_glockclip", halfLife, item("models/w_9mmclip.mdl")},
    {"ammo_ARgrenades", halfLife, item("models/w_ARgrenade.mdl")},
    {"ammo_mp5grenades", halfLife, item("models/w_ARgrenade.mdl")},
    {"ammo_buckshot", halfLife, item("models/w_shotbox.mdl")},
    {"ammo_crossbow", halfLife, item("models/w_crossbow_clip.mdl")},
    {"ammo_egonclip", halfLife, item("models/w_chainammo.mdl")},
    {"ammo_gaussclip", halfLife, item("models/w_gaussammo.mdl")},
    {"ammo_rpgclip", halfLife, item("models/w_rpgammo.mdl")},

    // Counter-Strike.
    {"hostage_entity", halfLife, monster("models/scientist.mdl", upright(10, 0, 62))},
    {"armoury_entity", halfLife, pickedBy("item", armoury, weapon({}))},

    // Quake. Its health and ammunition are brush models in files of their own, and are not shown.
    {"monster_army", quake, standing(0, 8, quakeMonster("progs/soldier.mdl", quakeHuman))},
    {"monster_demon1", quake, standing(0, 13, quakeMonster("progs/demon.mdl", quakeLarge))},
    {"monster_dog", quake, standing(69, 9, quakeMonster("progs/dog.mdl", upright(32, -24, 40)))},
    {"monster_enforcer", quake, standing(0, 7, quakeMonster("progs/enforcer.mdl", quakeHuman))},
    {"monster_fish", quake, standing(39, 18, quakeFlier("progs/fish.mdl", upright(16, -24, 24)))},
    {"monster_hell_knight", quake, standing(0, 9, quakeMonster("progs/hknight.mdl", quakeHuman))},
    {"monster_knight", quake, standing(0, 9, quakeMonster("progs/knight.mdl", quakeHuman))},
    {"monster_ogre", quake, standing(0, 9, quakeMonster("progs/ogre.mdl", quakeLarge))},
    {"monster_ogre_marksman", quake, standing(0, 9, quakeMonster("progs/ogre.mdl", quakeLarge))},
    {"monster_oldone", quake,
        standing(0, 46, quakeFlier("progs/oldone.mdl", {{-160, -128, -24}, {160, 128, 256}}))},
    {"monster_shalrath", quake, standing(23, 12, quakeMonster("progs/shalrath.mdl", quakeLarge))},
    {"monster_shambler", quake, standing(0, 17, quakeMonster("progs/shambler.mdl", quakeLarge))},
    {"monster_tarbaby", quake, standing(0, 25, quakeMonster("progs/tarbaby.mdl", quakeHuman))},
    {"monster_wizard", quake, standing(0, 15, quakeFlier("progs/wizard.mdl", quakeHuman))},
    {"monster_zombie", quake, standing(0, 15, quakeMonster("progs/zombie.mdl", quakeHuman))},
    {"item_armor1", quake, withSkin(0, quakeItem("progs/armor.mdl"))},
    {"item_armor2", quake, withSkin(1, quakeItem("progs/armor.mdl"))},
    {"item_armorInv", quake, withSkin(2, quakeItem("progs/armor.mdl"))},
    {"item_artifact_envirosuit", quake, quakePowerUp("progs/suit.mdl")},
    {"item_artifact_invisibility", quake, quakePowerUp("progs/invisibl.mdl")},
    {"item_artifact_invulnerability", quake, quakePowerUp("progs/invulner.mdl")},
    {"item_artifact_super_damage", quake, quakePowerUp("progs/quaddama.mdl")},
    {"item_key1", quake, pickedBy("worldtype", silverKeys, quakePowerUp({}))},
    {"item_key2", quake, pickedBy("worldtype", goldKeys, quakePowerUp({}))},
    {"item_sigil", quake, quakePowerUp("progs/end1.mdl")},
    {"weapon_grenadelauncher", quake, quakeItem("progs/g_rock.mdl")},
    {"weapon_lightning", quake, quakeItem("progs/g_light.mdl")},
    {"weapon_nailgun", quake, quakeItem("progs/g_nail.mdl")},
    {"weapon_rocketlauncher", quake, quakeItem("progs/g_rock2.mdl")},
    {"weapon_supernailgun", quake, quakeItem("progs/g_nail2.mdl")},
    {"weapon_supershotgun", quake, quakeItem("progs/g_shot.mdl")},
    {"light_flame_large_yellow", quake, flame("progs/flame2.mdl", "flameb")},
    {"light_flame_small_white", quake, flame("progs/flame2.mdl")},
    {"light_flame_small_yellow", quake, flame("progs/flame2.mdl")},
    {"light_torch_small_walltorch", quake, flame("progs/flame.mdl")},

    // Quake II.
    {"monster_berserk", quake2, quake2Monster("models/monsters/berserk/tris.md2", quake2Human)},
    {"monster_boss2", quake2, quake2Flier("models/monsters/boss2/tris.md2", upright(56, 0, 80))},
    {"monster_brain", quake2, quake2Monster("models/monsters/brain/tris.md2", quake2Human)},
    {"monster_chick", quake2, quake2Monster("models/monsters/bitch/tris.md2", upright(16, 0, 56))},
    {"monster_flipper", quake2, quake2Flier("models/monsters/flipper/tris.md2", upright(16, 0, 32))},
    {"monster_floater", quake2, quake2Flier("models/monsters/float/tris.md2", upright(24, -24, 32))},
    {"monster_flyer", quake2, quake2Flier("models/monsters/flyer/tris.md2", quake2Human)},
    {"monster_gladiator", quake2, quake2Monster("models/monsters/gladiatr/tris.md2", quakeLarge)},
    {"monster_gunner", quake2, quake2Monster("models/monsters/gunner/tris.md2", quake2Human)},
    {"monster_hover", quake2, quake2Flier("models/monsters/hover/tris.md2", upright(24, -24, 32))},
    {"monster_infantry", quake2, quake2Monster("models/monsters/infantry/tris.md2", quake2Human)},
    {"monster_medic", quake2, quake2Monster("models/monsters/medic/tris.md2", upright(24, -24, 32))},
    {"monster_mutant", quake2, quake2Monster("models/monsters/mutant/tris.md2", upright(32, -24, 48))},
    {"monster_parasite", quake2, quake2Monster("models/monsters/parasite/tris.md2", upright(16, -24, 24))},
    {"monster_soldier_light", quake2, withSkin(0, quake2Monster("models/monsters/soldier/tris.md2", quake2Human))},
    {"monster_soldier", quake2, withSkin(2, quake2Monster("models/monsters/soldier/tris.md2", quake2Human))},
    {"monster_soldier_ss", quake2, withSkin(4, quake2Monster("models/monsters/soldier/tris.md2", quake2Human))},
    {"monster_supertank", quake2, quake2Monster("models/monsters/boss1/tris.md2", upright(64, 0, 112))},
    {"monster_tank", quake2, quake2Monster("models/monsters/tank/tris.md2", upright(32, -16, 72))},
    {"monster_tank_commander", quake2,
        withSkin(2, quake2Monster("models/monsters/tank/tris.md2", upright(32, -16, 72)))},
    {"misc_banner", quake2, asPoint(fixture("models/objects/banner/tris.md2", {{-2, -24, -128}, {2, 24, 0}}))},
    {"misc_explobox", quake2, quakeMonster("models/objects/barrels/tris.md2", upright(16, 0, 40))},
    {"item_adrenaline", quake2, quake2Item("models/items/adrenal/tris.md2")},
    {"item_ancient_head", quake2, quake2Item("models/items/c_head/tris.md2")},
    {"item_armor_body", quake2, quake2Item("models/items/armor/body/tris.md2")},
    {"item_armor_combat", quake2, quake2Item("models/items/armor/combat/tris.md2")},
    {"item_armor_jacket", quake2, quake2Item("models/items/armor/jacket/tris.md2")},
    {"item_armor_shard", quake2, quake2Item("models/items/armor/shard/tris.md2")},
    {"item_bandolier", quake2, quake2Item("models/items/band/tris.md2")},
    {"item_breather", quake2, quake2Item("models/items/breather/tris.md2")},
    {"item_enviro", quake2, quake2Item("models/items/enviro/tris.md2")},
    {"item_health", quake2, quake2Item("models/items/healing/medium/tris.md2")},
    {"item_health_large", quake2, quake2Item("models/items/healing/large/tris.md2")},
    {"item_health_mega", quake2, quake2Item("models/items/mega_h/tris.md2")},
    {"item_health_small", quake2, quake2Item("models/items/healing/stimpack/tris.md2")},
    {"item_invulnerability", quake2, quake2Item("models/items/invulner/tris.md2")},
    {"item_pack", quake2, quake2Item("models/items/pack/tris.md2")},
    {"item_power_screen", quake2, quake2Item("models/items/armor/screen/tris.md2")},
    {"item_power_shield", quake2, quake2Item("models/items/armor/shield/tris.md2")},
    {"item_quad", quake2, quake2Item("models/items/quaddama/tris.md2")},
    {"item_silencer", quake2, quake2Item("models/items/silencer/tris.md2")},
    {"key_airstrike_target", quake2, quake2Item("models/items/keys/target/tris.md2")},
    {"key_blue_key", quake2, quake2Item("models/items/keys/key/tris.md2")},
    {"key_commander_head", quake2, quake2Item("models/monsters/commandr/head/tris.md2")},
    {"key_data_cd", quake2, quake2Item("models/items/keys/data_cd/tris.md2")},
    {"key_data_spinner", quake2, quake2Item("models/items/keys/spinner/tris.md2")},
    {"key_pass", quake2, quake2Item("models/items/keys/pass/tris.md2")},
    {"key_power_cube", quake2, quake2Item("models/items/keys/power/tris.md2")},
    {"key_pyramid", quake2, quake2Item("models/items/keys/pyramid/tris.md2")},
    {"key_red_key", quake2, quake2Item("models/items/keys/red_key/tris.md2")},
    {"weapon_bfg", quake2, quake2Item("models/weapons/g_bfg/tris.md2")},
    {"weapon_chaingun", quake2, quake2Item("models/weapons/g_chain/tris.md2")},
    {"weapon_grenadelauncher", quake2, quake2Item("models/weapons/g_launch/tris.md2")},
    {"weapon_hyperblaster", quake2, quake2Item("models/weapons/g_hyperb/tris.md2")},
    {"weapon_machinegun", quake2, quake2Item("models/weapons/g_machn/tris.md2")},
    {"weapon_railgun", quake2, quake2Item("models/weapons/g_rail/tris.md2")},
    {"weapon_rocketlauncher", quake2, quake2Item("models/weapons/g_rocket/tris.md2")},
    {"weapon_shotgun", quake2, quake2Item("models/weapons/g_shotg/tris.md2")},
    {"weapon_supershotgun", quake2, quake2Item("models/weapons/g_shotg2/tris.md2")},
    {"ammo_bullets", quake2, quake2Item("models/items/ammo/bullets/medium/tris.md2")},
    {"ammo_cells", quake2, quake2Item("models/items/ammo/cells/medium/tris.md2")},
    {"ammo_grenades", quake2, quake2Item("models/items/ammo/grenades/medium/tris.md2")},
    {"ammo_rockets", quake2, quake2Item("models/items/ammo/rockets/medium/tris.md2")},
    {"ammo_shells", quake2, quake2Item("models/items/ammo/shells/medium/tris.md2")},
    {"ammo_slugs", quake2, quake2Item("models/items/ammo/slugs/medium/tris.md2")},

    // Mods' own.
    {"item_*", anyGame, pickup},
    {"weapon_*", anyGame, pickup},
    {"ammo_*", anyGame, pickup},
    {"monster_*", halfLife, monster({}, human)},
    {"monster_*", quakes, {.size = human}},
});
// clang-format on

} // namespace

std::span<const ClassRow> modelClassRows() {
    return rows;
}

} // namespace squall::bsp
