#include "bsp/logic/Logic.h"

#include "bsp/game/GameRules.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/MoverLinks.h"
#include "bsp/logic/PlayerTouch.h"
#include "bsp/logic/SpawnFunctions.h"

#include <utility>

namespace squall::bsp {
namespace {

Level& withEdicts(Level& level) {
    spawnEdicts(level);
    return level;
}

} // namespace

class Logic::World {
public:
    World(const Map& map, EntityStates& states, const LogicSetup& setup)
        : level(map, states, setup), links(withEdicts(level)), player(level), isDeathmatch_(setup.isDeathmatch) {
        level.schedule().runUntil(0);
    }

    void advanceTo(Tick end) {
        Schedule& schedule = level.schedule();
        if (end <= schedule.now()) {
            return;
        }
        while (schedule.now() < end && !player.isIdle()) {
            schedule.runUntil(schedule.now() + 1);
            if (player.hasMoved()) {
                announcePlayer();
                updatePlaces();
            }
            player.step();
            finishStep();
        }
        schedule.runUntil(end);
        updatePlaces();
    }

    bool fire(std::string_view text) {
        Name* name = level.names().find(text);
        if (name == nullptr || (name->listeners == 0 && level.first(name) == nullptr)) {
            return false;
        }
        level.fire({name}, {.activator = byPlayer}, nullptr);
        finishStep();
        return true;
    }

    /// Runs what has become due with no delay.
    void finishStep() { level.schedule().runUntil(level.schedule().now()); }

    bool takeMovement() { return std::exchange(hasMoved_, false); }

    Level level;
    MoverLinks links;
    PlayerTouch player;

private:
    void updatePlaces() { hasMoved_ = links.update() || hasMoved_; }

    void announcePlayer() {
        if (std::exchange(hasAnnounced_, true) || !rulesOf(level.map()).hasUseTypes) {
            return;
        }
        if (isDeathmatch_) {
            fire(playerJoinName);
        }
        fire(playerSpawnName);
    }

    bool isDeathmatch_;
    bool hasAnnounced_ = false;
    bool hasMoved_ = false;
};

Logic::Logic(const Map& map, EntityStates& states, const LogicSetup& setup)
    : world_(std::make_unique<World>(map, states, setup)) {}

Logic::~Logic() = default;

void Logic::movePlayer(glm::vec3 origin, bool jumps) {
    world_->player.moveTo(origin, jumps);
}

void Logic::advanceTo(double time) {
    world_->advanceTo(tickAt(time));
}

double Logic::time() const {
    return world_->level.time();
}

bool Logic::fire(std::string_view name) {
    return world_->fire(name);
}

std::optional<std::uint32_t> Logic::usableFrom(glm::vec3 eye, glm::vec3 forward) const {
    return world_->player.usableFrom(eye, forward);
}

void Logic::use(std::uint32_t entity) {
    Level& level = world_->level;
    if (entity < level.edicts().size() && !level.edicts()[entity]->isRemoved()) {
        level.log().add(LogicEvent::Kind::Used, std::nullopt, entity);
        level.edicts()[entity]->use({.activator = byPlayer});
        world_->finishStep();
    }
}

std::vector<LogicEvent> Logic::takeEvents() {
    return world_->level.log().take();
}

bool Logic::takeBrushChange() {
    const bool hasMoved = world_->takeMovement();
    return world_->level.takePresenceChange() || hasMoved;
}

std::vector<MoverPlace> Logic::movers() const {
    return world_->links.places();
}

} // namespace squall::bsp
