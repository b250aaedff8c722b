#include "bsp/logic/Logic.h"

#include "bsp/game/GameRules.h"
#include "bsp/logic/Cast.h"
#include "bsp/logic/Rig.h"
#include "bsp/logic/Stage.h"
#include "bsp/logic/Visitor.h"

#include <utility>

namespace squall::bsp {
namespace {

Stage& withActors(Stage& stage) {
    castActors(stage);
    return stage;
}

} // namespace

class Logic::World {
public:
    World(const Map& map, EntityStates& states, const LogicSetup& setup)
        : stage(map, states, setup), rig(withActors(stage)), visitor(stage), isDeathmatch_(setup.isDeathmatch) {
        stage.schedule().runUntil(0);
    }

    void advanceTo(Tick end) {
        Schedule& schedule = stage.schedule();
        if (end <= schedule.now()) {
            return;
        }
        while (schedule.now() < end && !visitor.isIdle()) {
            schedule.runUntil(schedule.now() + 1);
            if (visitor.hasMoved()) {
                greetPlayer();
                updatePlaces();
            }
            visitor.step();
            finishStep();
        }
        schedule.runUntil(end);
        updatePlaces();
    }

    bool fire(std::string_view text) {
        Name* name = stage.names().find(text);
        if (name == nullptr || (name->listeners == 0 && stage.first(name) == nullptr)) {
            return false;
        }
        stage.fire({name}, {.activator = byPlayer}, nullptr);
        finishStep();
        return true;
    }

    /// Runs what has become due with no delay.
    void finishStep() { stage.schedule().runUntil(stage.schedule().now()); }

    bool takeMovement() { return std::exchange(hasMoved_, false); }

    Stage stage;
    Rig rig;
    Visitor visitor;

private:
    void updatePlaces() { hasMoved_ = rig.update() || hasMoved_; }

    void greetPlayer() {
        if (std::exchange(hasGreeted_, true) || !rulesOf(stage.map()).hasUseTypes) {
            return;
        }
        if (isDeathmatch_) {
            fire(playerJoinName);
        }
        fire(playerSpawnName);
    }

    bool isDeathmatch_;
    bool hasGreeted_ = false;
    bool hasMoved_ = false;
};

Logic::Logic(const Map& map, EntityStates& states, const LogicSetup& setup)
    : world_(std::make_unique<World>(map, states, setup)) {}

Logic::~Logic() = default;

void Logic::movePlayer(glm::vec3 origin, bool jumps) {
    world_->visitor.moveTo(origin, jumps);
}

void Logic::advanceTo(double time) {
    world_->advanceTo(tickAt(time));
}

double Logic::time() const {
    return world_->stage.time();
}

bool Logic::fire(std::string_view name) {
    return world_->fire(name);
}

std::optional<std::uint32_t> Logic::usableFrom(glm::vec3 eye, glm::vec3 forward) const {
    return world_->visitor.usableFrom(eye, forward);
}

void Logic::use(std::uint32_t entity) {
    Stage& stage = world_->stage;
    if (entity < stage.actors().size() && !stage.actors()[entity]->isRemoved()) {
        stage.log().add(LogicEvent::Kind::Used, std::nullopt, entity);
        stage.actors()[entity]->use({.activator = byPlayer});
        world_->finishStep();
    }
}

std::vector<LogicEvent> Logic::takeEvents() {
    return world_->stage.log().take();
}

bool Logic::takeBrushChange() {
    const bool hasMoved = world_->takeMovement();
    return world_->stage.takePresenceChange() || hasMoved;
}

std::vector<MoverPlace> Logic::movers() const {
    return world_->rig.places();
}

} // namespace squall::bsp
