#pragma once

#include "bsp/Contents.h"
#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/Movers.h"
#include "bsp/game/Names.h"
#include "bsp/logic/Edict.h"
#include "bsp/logic/EventLog.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/LoopGuard.h"
#include "bsp/logic/Schedule.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace squall::bsp {

/// A state that env_global sets, and that outlasts a map in the game.
enum class GlobalState : std::uint8_t { Off, On, Dead };

/// What the edicts share, and how they reach each other.
class Level {
public:
    Level(const Map& map, EntityStates& states, const LogicSetup& setup);

    const Map& map() const { return map_; }
    /// The entities that play, which may be more than the map's.
    const std::vector<Entity>& entities() const { return rewired_ ? *rewired_ : map_.entities(); }
    EntityStates& states() const { return states_; }
    const EntitiesByName& spawnNames() const { return spawnNames_; }
    Schedule& schedule() { return schedule_; }
    double time() const { return schedule_.time(); }
    EventLog& log() { return log_; }
    Names& names() { return names_; }
    /// Null for an empty name.
    GlobalState* global(std::string_view name) { return name.empty() ? nullptr : &globals_[name]; }

    /// The edicts are added in the order of the map, one for each entity.
    void add(std::unique_ptr<Edict> edict) { edicts_.push_back(std::move(edict)); }
    std::span<const std::unique_ptr<Edict>> edicts() const { return edicts_; }
    /// The first entity of this name that is still there, or null.
    Edict* first(const Name* name);
    /// Calls `visit` with each such entity, as far as the limit on work allows.
    template <typename Visit>
    void forEach(const Name* name, const Visit& visit) {
        for (std::size_t i = 0; name != nullptr && i < name->entities.size() && loopGuard_.spend(1); ++i) {
            if (Edict& edict = *edicts_[name->entities[i]]; !edict.isRemoved()) {
                visit(edict);
            }
        }
    }
    /// Counts other work against that limit. False if it must be left undone.
    bool spend(std::size_t firings) { return loopGuard_.spend(firings); }

    /// `source` is null for the player and the game.
    void fire(const Target& target, const Firing& firing, const Edict* source);
    void kill(Name* name, const Edict& source);
    /// Runs a job that fires, after this many steps or later in this one. It runs even if its source is removed.
    void putOff(const Edict& source, Tick delay, Schedule::Job job);

    void setPresence(std::uint32_t brush, bool isSentToClient, Contents contents);
    bool takePresenceChange() { return std::exchange(hasPresenceChanged_, false); }

    /// The player's origin, once there is a player.
    std::optional<glm::vec3> player;

private:
    void deliver(Name& name, const Firing& firing, const Edict* source);

    const Map& map_;
    std::shared_ptr<const std::vector<Entity>> rewired_;
    EntityStates& states_;
    EntitiesByName spawnNames_;
    Schedule schedule_;
    EventLog log_;
    Names names_;
    LoopGuard loopGuard_;
    std::unordered_map<std::string_view, GlobalState> globals_;
    std::vector<std::unique_ptr<Edict>> edicts_;
    /// The firings that led to what runs now, and how many of them are on the stack.
    LoopGuard::Chain chain_ = 0;
    int depth_ = 0;
    bool hasPresenceChanged_ = false;
};

} // namespace squall::bsp
