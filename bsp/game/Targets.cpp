#include "bsp/game/Targets.h"

#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"

#include <algorithm>
#include <array>
#include <set>

namespace squall::bsp {
namespace {

/// Mods add keys of their own, and nearly all have "target" or "fire" in their names.
bool isFiringKey(const EntityClass& entityClass, std::string_view key) {
    const std::string lower = lowerCase(key);
    if (!lower.empty() && std::ranges::count(entityClass.targetKeys, lower) > 0) {
        return true;
    }
    return (contains(lower, "target") || contains(lower, "fire")) && lower != "targetname" && !contains(lower, "kill");
}

bool hasEntityNamed(const Map& map, std::string_view name) {
    return std::ranges::any_of(map.entities(), [name](const Entity& one) { return one.value("targetname") == name; });
}

bool fires(const Map& map, const Entity& entity, std::string_view name, const TargetSyntax& syntax) {
    // The class is looked up last, since few entities mention the name at all.
    const auto keysAreTargets = [&] {
        const Role role = classOf(map, entity).role;
        return role == Role::MultiManager || role == Role::Sequence;
    };
    return std::ranges::any_of(entity.pairs, [&](const KeyValue& pair) {
        const std::string_view key = pair.key;
        return (firesName(map, managerTarget(key), name, syntax) && keysAreTargets()) ||
               (firesName(map, pair.value, name, syntax) && isFiringKey(classOf(map, entity), key));
    });
}

char prefixOf(std::string_view reference, const TargetSyntax& syntax) {
    return !reference.empty() && contains(syntax.prefixes, reference.substr(0, 1)) ? reference.front() : '\0';
}

/// Whether the text after a name is a value or a locus.
bool isArgument(std::string_view rest, const TargetSyntax& syntax,
                const std::function<bool(std::string_view)>& isName) {
    return (syntax.takesValue && rest.starts_with('.')) ||
           (rest.starts_with('(') && rest.ends_with(')') &&
            (rest[1] == '*' || isName(rest.substr(1, rest.size() - 2))));
}

} // namespace

TargetParts splitTarget(std::string_view reference, const TargetSyntax& syntax,
                        const std::function<bool(std::string_view)>& isName) {
    // A name can have dots and brackets of its own. The limit keeps a text that is full of them cheap.
    constexpr int maxCuts = 8;
    const char prefix = prefixOf(reference, syntax);
    const std::string_view text = reference.substr(prefix != 0 ? 1 : 0);
    // The game cuts the text short only if no entity has all of it for a name.
    if (isName(text)) {
        return {prefix, text};
    }
    std::size_t end = text.find_first_of("(.");
    for (int cut = 0; cut < maxCuts && end != std::string_view::npos; ++cut, end = text.find_first_of("(.", end + 1)) {
        if (isName(text.substr(0, end)) && isArgument(text.substr(end), syntax, isName)) {
            return {prefix, text.substr(0, end)};
        }
    }
    return {prefix, text};
}

std::string_view managerTarget(std::string_view key) {
    return key.substr(0, key.find('#'));
}

bool firesName(const Map& map, std::string_view reference, std::string_view name, const TargetSyntax& syntax) {
    if (reference != name && prefixOf(reference, syntax) != 0) {
        reference.remove_prefix(1);
    }
    const auto isName = [&](std::string_view text) { return hasEntityNamed(map, text); };
    return reference == name || (reference.starts_with(name) &&
                                 isArgument(reference.substr(name.size()), syntax, isName) && !isName(reference));
}

std::vector<std::size_t> entitiesTargeting(const Map& map, std::string_view name, const TargetSyntax& syntax) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < map.entities().size() && !name.empty(); ++index) {
        if (fires(map, map.entities()[index], name, syntax)) {
            found.push_back(index);
        }
    }
    return found;
}

std::vector<std::size_t> entitiesTargetedBy(const Map& map, const Entity& entity, const TargetSyntax& syntax) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < map.entities().size(); ++index) {
        if (const std::string_view name = map.entities()[index].value("targetname");
            !name.empty() && fires(map, entity, name, syntax)) {
            found.push_back(index);
        }
    }
    return found;
}

bool usesName(const Map& map, std::string_view name) {
    return hasEntityNamed(map, name) || !entitiesTargeting(map, name, {"+-<>&!", true}).empty();
}

bool isFiredByGame(std::string_view name) {
    static constexpr std::array<std::string_view, 5> events = {playerSpawnName, playerJoinName, "game_playerdie",
                                                               "game_playerkill", "game_playerleave"};
    return std::ranges::find(events, name) != events.end();
}

std::string nextMapName(const Entity& entity) {
    std::string_view name = withoutFolders(trimmed(entity.value("map")));
    if (lowerCase(name).ends_with(".bsp")) {
        name.remove_suffix(4);
    }
    return name.find_first_not_of('.') != std::string_view::npos ? std::string(name) : std::string();
}

std::vector<LevelChange> findLevelChanges(const Map& map) {
    std::vector<LevelChange> changes;
    std::set<std::pair<std::string, std::string>> seen;
    for (std::size_t index = 0; index < map.entities().size(); ++index) {
        if (classOf(map, map.entities()[index]).role != Role::LevelChange) {
            continue;
        }
        LevelChange change{index, nextMapName(map.entities()[index]),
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
