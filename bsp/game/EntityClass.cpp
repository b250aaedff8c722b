#include "bsp/game/EntityClass.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "bsp/game/ClassTable.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace squall::bsp {

namespace {

/// Finds a classname's row in the table.
class ClassIndex {
public:
    ClassIndex() {
        for (const std::span<const ClassRow> rows : {modelClassRows(), mapClassRows()}) {
            for (const ClassRow& row : rows) {
                (row.name.ends_with('*') ? families_ : classes_[row.name]).push_back(&row);
            }
        }
    }

    const ClassRow* find(std::string_view name, Game game) const {
        const auto isForGame = [game](const ClassRow* row) { return (row->games & bitOf(game)) != 0; };
        if (const auto named = classes_.find(name); named != classes_.end()) {
            if (const auto row = std::ranges::find_if(named->second, isForGame); row != named->second.end()) {
                return *row;
            }
        }
        const auto family = std::ranges::find_if(families_, [&](const ClassRow* row) {
            return name.starts_with(row->name.substr(0, row->name.size() - 1)) && isForGame(row);
        });
        return family != families_.end() ? *family : nullptr;
    }

private:
    std::unordered_map<std::string_view, std::vector<const ClassRow*>> classes_;
    std::vector<const ClassRow*> families_;
};

/// Mods name their own teleports and spawn points freely, so the words in a name are all there is to go by.
void guessFromName(std::string_view name, EntityClass& entityClass) {
    entityClass.teleports = contains(name, "teleport");
    if (entityClass.playerSpawn == PlayerSpawn::None && (contains(name, "spawn") || contains(name, "start")) &&
        (name.starts_with("info_") || contains(name, "player"))) {
        entityClass.playerSpawn = PlayerSpawn::Guessed;
    }
}

void applyTreatment(Treatment treatment, EntityClass& entityClass) {
    entityClass.drawing = treatment == Treatment::Hidden ? Drawing::Never : Drawing::UnlessVolume;
    entityClass.solidity = treatment == Treatment::Solid ? Solidity::Solid : Solidity::Passable;
    entityClass.flags.passable = entityClass.flags.solid = 0;
}

} // namespace

EntityClass classOf(const Map& map, const Entity& entity) {
    const std::string_view name = entity.className();
    static const ClassIndex index;
    const ClassRow* row = index.find(name, map.game);
    EntityClass entityClass = row != nullptr ? row->entityClass : EntityClass();
    guessFromName(name, entityClass);
    // Spirit's env_rain shares only its name with the weather's.
    if (name == "env_rain" && entity.value("model").starts_with('*')) {
        entityClass.role = Role::BeamBrush;
        entityClass.flags.startsOff = 1;
        entityClass.play.behaviour = Behaviour::Beam;
    }
    if (const auto& classes = map.overrides.classes; !classes.empty()) {
        if (const auto set = classes.find(displayText(name)); set != classes.end()) {
            applyTreatment(set->second, entityClass);
        }
    }
    return entityClass;
}

bool hasRole(const Map& map, Role role) {
    return std::ranges::any_of(map.entities(), [&](const Entity& entity) { return classOf(map, entity).role == role; });
}

bool hasFlag(const Entity& entity, int bits) {
    return bits != 0 && (entity.integer("spawnflags") & bits) != 0;
}

} // namespace squall::bsp
