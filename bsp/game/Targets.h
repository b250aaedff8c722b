#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <cstddef>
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

/// Whether firing `reference`, such as the value of a key `target`, fires the entities called `name`.
bool firesName(const Map& map, std::string_view reference, std::string_view name, const TargetSyntax& syntax);

/// The indices of the entities that fire this name: by `target`, as a multi_manager, on passing a path corner and
/// the like.
std::vector<std::size_t> entitiesTargeting(const Map& map, std::string_view name, const TargetSyntax& syntax = {});

/// The indices of the entities that this one fires.
std::vector<std::size_t> entitiesTargetedBy(const Map& map, const Entity& entity, const TargetSyntax& syntax = {});

/// Whether an entity has this name or, in any mod's syntax, fires it.
bool usesName(const Map& map, std::string_view name);

/// Names such as game_playerspawn, which the game fires with no entity's help.
bool isFiredByGame(std::string_view name);

struct LevelChange {
    /// The index of the first trigger_changelevel that leads to this map and landmark.
    std::size_t entity = 0;
    /// The next map's name as the file's bytes, with no folder and no extension: safe to use as a file name.
    std::string map;
    std::string landmark;
};

/// Returns one level change for each pair of map and landmark.
std::vector<LevelChange> findLevelChanges(const Map& map);

/// The origin of the info_landmark of this name. A level change keeps the offset of the player from it.
std::optional<glm::vec3> findLandmark(const Map& map, std::string_view name);

} // namespace squall::bsp
