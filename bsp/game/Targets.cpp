#include "bsp/game/Targets.h"

#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"

#include <algorithm>
#include <array>
#include <set>

namespace squall::bsp {
namespace {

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
    const char prefix = isName(reference) ? '\0' : prefixOf(reference, syntax);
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

bool isManagerKey(std::string_view key) {
    // The fields of the engine's entvars_t, in any letter case, and the settings of Spirit's multi_manager.
    constexpr std::string_view taken =
        " absmax absmin aiment air_finished angle angles animtime armortype armorvalue avelocity basevelocity blending "
        "body button chain classname colormap controller deadflag dmg dmg_inflictor dmg_save dmg_take dmgtime effects "
        "enemy fixangle flags frags frame framerate friction globalname gravity groundentity health ideal_yaw "
        "idealpitch impulse light_level ltime m_iszlocusthread m_iszthreadname master max_health maxs maxwait message "
        "mins mode model modelindex movedir movetype netname nextthink noise noise1 noise2 noise3 oldorigin origin "
        "owner pain_finished pitch_speed punchangle radsuit_finished renderamt rendercolor renderfx rendermode scale "
        "sequence size skin solid spawnflags speed takedamage target targetname team teleport_time triggerstate "
        "v_angle velocity view_ofs viewmodel wait waterlevel watertype weaponmodel weapons yaw_speed ";
    return !key.empty() && !key.starts_with('_') && !contains(taken, ' ' + lowerCase(key) + ' ');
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
