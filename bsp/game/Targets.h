#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// What a mod's code allows around a name that is fired. All of them take a locus in brackets, as in `storm(*locus)`.
struct TargetSyntax {
    /// The characters of which one may come first, such as `+` to switch on. Spirit's `!` fires nothing, so is not one.
    std::string_view prefixes = "+-";
    /// Whether a value may follow a dot, as in `storm.1`.
    bool takesValue = false;

    bool operator==(const TargetSyntax&) const = default;
};

/// All that any known mod allows.
inline constexpr TargetSyntax anyTargetSyntax{"+-<>&!", true};

struct TargetParts {
    /// One of TargetSyntax::prefixes, or 0.
    char prefix = 0;
    std::string_view name;
};

/// Takes what the syntax allows off a name that is fired. `isName` tells whether some entity has a name.
TargetParts splitTarget(std::string_view reference, const TargetSyntax& syntax,
                        const std::function<bool(std::string_view)>& isName);

/// The name that a key of a multi_manager fires. Level editors number repeated keys, as in `storm#1`.
std::string_view managerTarget(std::string_view key);

/// Whether a multi_manager takes this key for a name to fire. The engine and the mods keep some keys for themselves.
bool isManagerKey(std::string_view key);
/// A multi_manager passes over any further keys.
inline constexpr std::size_t maxManagerTargets = 16;

inline constexpr std::string_view playerSpawnName = "game_playerspawn";
inline constexpr std::string_view playerJoinName = "game_playerjoin";

/// Names such as game_playerspawn, which the game fires with no entity's help.
bool isFiredByGame(std::string_view name);

struct LevelChange {
    /// The index of the first trigger_changelevel that leads to this map and landmark.
    std::size_t entity = 0;
    /// The next map's name as the file's bytes, with no folder and no extension: safe to use as a file name.
    std::string map;
    std::string landmark;
};

/// The map to which an entity leads, as in LevelChange::map.
std::string nextMapName(const Entity& entity);

/// Returns one level change for each pair of map and landmark.
std::vector<LevelChange> findLevelChanges(const Map& map);

/// The origin of the info_landmark of this name. A level change keeps the offset of the player from it.
std::optional<glm::vec3> findLandmark(const Map& map, std::string_view name);

} // namespace squall::bsp
