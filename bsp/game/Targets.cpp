#include "bsp/game/Targets.h"

#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"

#include <algorithm>
#include <array>
#include <set>

namespace squall::bsp {
namespace {

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Mods add keys of their own, and nearly all have "target" or "fire" in their names.
bool isFiringKey(const EntityClass& entityClass, std::string_view key) {
    const std::string lower = lowerCase(key);
    if (!lower.empty() && std::ranges::count(entityClass.targetKeys, lower) > 0) {
        return true;
    }
    return (contains(lower, "target") || contains(lower, "fire")) && lower != "targetname" && !contains(lower, "kill");
}

/// Spirit writes +name and -name to switch on and off.
bool names(std::string_view reference, std::string_view name) {
    return reference == name ||
           ((reference.starts_with('+') || reference.starts_with('-')) && reference.substr(1) == name);
}

bool fires(const Map& map, const Entity& entity, std::string_view name) {
    // The class is looked up last, since few entities mention the name at all.
    const auto keysAreTargets = [&] {
        const Role role = classOf(map, entity).role;
        return role == Role::MultiManager || role == Role::Sequence;
    };
    return std::ranges::any_of(entity.pairs, [&](const KeyValue& pair) {
        const std::string_view key = pair.key;
        return (names(key.substr(0, key.find('#')), name) && keysAreTargets()) ||
               (names(pair.value, name) && isFiringKey(classOf(map, entity), key));
    });
}

std::string mapName(std::string_view value) {
    std::string_view name = withoutFolders(trimmed(value));
    if (lowerCase(name).ends_with(".bsp")) {
        name.remove_suffix(4);
    }
    return name.find_first_not_of('.') != std::string_view::npos ? std::string(name) : std::string();
}

} // namespace

std::vector<std::size_t> entitiesTargeting(const Map& map, std::string_view name) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < map.entities().size() && !name.empty(); ++index) {
        if (fires(map, map.entities()[index], name)) {
            found.push_back(index);
        }
    }
    return found;
}

bool isFiredByGame(std::string_view name) {
    static constexpr std::array<std::string_view, 5> events = {"game_playerspawn", "game_playerjoin", "game_playerdie",
                                                               "game_playerkill", "game_playerleave"};
    return std::ranges::find(events, name) != events.end();
}

std::vector<LevelChange> findLevelChanges(const Map& map) {
    std::vector<LevelChange> changes;
    std::set<std::pair<std::string, std::string>> seen;
    for (std::size_t index = 0; index < map.entities().size(); ++index) {
        if (classOf(map, map.entities()[index]).role != Role::LevelChange) {
            continue;
        }
        LevelChange change{index, mapName(map.entities()[index].value("map")),
                           std::string(map.entities()[index].value("landmark"))};
        if (!change.map.empty() && seen.emplace(lowerCase(change.map), change.landmark).second) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

std::optional<glm::vec3> findLandmark(const Map& map, std::string_view name) {
    const auto found = std::ranges::find_if(map.entities(), [&](const Entity& entity) {
        return entity.value("targetname") == name && classOf(map, entity).role == Role::Landmark;
    });
    return found != map.entities().end() && !name.empty() ? std::optional(found->vector("origin")) : std::nullopt;
}

} // namespace squall::bsp
