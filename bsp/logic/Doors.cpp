#include "bsp/game/GameRules.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/MovingEdict.h"
#include "bsp/logic/SpawnFunctions.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace squall::bsp {
namespace {

class HalfLifeDoor : public MovingEdict {
public:
    explicit HalfLifeDoor(const SpawnArgs& args)
        : MovingEdict(args), travel_(travelFor(args)), onClose_(args.target("netname")), speed_(args.speed()),
          wait_(args.wait()), startsOpen_(args.has(&SpawnFlags::startsOpen)), toggles_(args.has(&SpawnFlags::toggles)),
          swingsAway_(args.entityClass.flags.oneWay != 0 && !args.has(&SpawnFlags::oneWay) &&
                      turningAxis(args.entity, args.entityClass).y != 0) {
        if (startsOpen_) {
            std::swap(travel_.built, travel_.moved);
            // The game loses a rotating door's open angles here, so it stays shut once it has shut.
            travel_.built.angles = travel_.moved.angles;
        }
        if (!args.isNamed() && !args.has(&SpawnFlags::ignoresTouch) && brush().contents == Contents::Solid) {
            setContact(Contact::Bump);
        }
    }

    void use(const Firing& firing) override {
        if (isReady() && !isLocked()) {
            activate(firing.activator);
        }
    }

    void touch(bool enters) override {
        if (isReady() && !isLocked(enters)) {
            report(LogicEvent::Kind::Touched);
            activate(byPlayer);
        }
    }

private:
    bool isReady() const { return phase_ == Phase::AtRest || (toggles_ && phase_ == Phase::Away); }

    void activate(Activator activator) {
        activator_ = activator;
        if (phase_ == Phase::Away) {
            close();
            return;
        }
        Placement end = travel_.moved;
        if (swingsAway_ && isPushedBackwards()) {
            end.angles = -end.angles;
        }
        phase_ = Phase::Leaving;
        moveTo(end, speed_, [this] {
            // The game never wakes a door whose wait is 0.
            if (!toggles_ && wait_ > 0) {
                thinkIn(wait_, [this] { close(); });
            }
            arrive(Phase::Away);
        });
    }

    void close() {
        phase_ = Phase::Returning;
        moveTo(travel_.built, speed_, [this] { arrive(Phase::AtRest); });
    }

    void arrive(Phase phase) {
        phase_ = phase;
        if (phase == Phase::Away && startsOpen_) {
            fire(onClose_, activator_);
        }
        useTargets(activator_);
        if (phase == Phase::AtRest && !startsOpen_) {
            fire(onClose_, activator_);
        }
    }

    /// Whether the activator faces clockwise about the hinge. The player is taken to face the door's middle.
    bool isPushedBackwards() const {
        glm::vec3 origin(0);
        glm::vec3 heading(0);
        if (activator_.isPlayer && level().player) {
            origin = *level().player;
            heading = brush().bounds.centre() - origin;
        } else if (activator_.edict != nullptr) {
            origin = activator_.edict->home().origin;
            heading = activator_.edict->home().rotation[0];
        }
        return glm::cross(origin - travel_.built.origin, heading).z < 0;
    }

    Travel travel_;
    Target onClose_;
    float speed_;
    float wait_;
    bool startsOpen_;
    bool toggles_;
    bool swingsAway_;
    Phase phase_ = Phase::AtRest;
    Activator activator_;
};

/// Doors of one team open together, and its first door opens them for a player who comes near any.
class QuakeDoor : public MovingEdict {
public:
    explicit QuakeDoor(const SpawnArgs& args)
        : MovingEdict(args), travel_(travelFor(args)), teamName_(args.entity.value("team")), speed_(args.speed()),
          wait_(args.wait()),
          toggles_(args.has(&SpawnFlags::toggles) || (args.entityClass.role == Role::Water && wait_ < 0)),
          linksByTouch_(args.entityClass.flags.unlinked != 0 && !args.has(&SpawnFlags::unlinked)) {
        if (args.has(&SpawnFlags::startsOpen)) {
            std::swap(travel_.built, travel_.moved);
        }
        // The use key stands in for a shot.
        const bool isShot = args.entity.number("health") > 0;
        setUsable(isUsable() || isShot);
        opensForPlayer_ =
            args.entityClass.role == Role::Door && !args.isNamed() && !isShot && !args.has(&SpawnFlags::ignoresTouch);
    }

    static void link(std::span<QuakeDoor* const> doors) {
        // Editors write the leaves of one door close together, so a short search finds them.
        constexpr std::size_t searched = 256;
        std::unordered_map<std::string_view, QuakeDoor*> leaders;
        for (std::size_t i = 0; i < doors.size(); ++i) {
            QuakeDoor& door = *doors[i];
            if (!door.teamName_.empty()) {
                door.leader_ = leaders.try_emplace(door.teamName_, &door).first->second;
            }
            for (std::size_t j = i - std::min(i, searched); j < i && door.linksByTouch_ && door.leader_ == &door; ++j) {
                if (doors[j]->linksByTouch_ && doors[j]->brush().bounds.touches(door.brush().bounds)) {
                    door.leader_ = doors[j]->leader_;
                }
            }
            door.leader_->team_.push_back(&door);
        }
    }

    void start() override {
        const glm::vec3 reach(60, 60, 8);
        if (!team_.empty() && std::ranges::all_of(team_, &QuakeDoor::opensForPlayer_)) {
            Box bounds = brush().bounds;
            for (const QuakeDoor* door : team_) {
                bounds = joined(bounds, door->brush().bounds);
            }
            setContact(Contact::Field, {bounds.min - reach, bounds.max + reach});
        }
    }

    void use(const Firing& firing) override {
        // A firing of a name that the whole team shares must not toggle it once for each door.
        const Tick now = level().schedule().now();
        if (std::exchange(leader_->lastUse_, now) == now || !level().spend(leader_->team_.size())) {
            return;
        }
        const bool closes = leader_->toggles_ && (leader_->phase_ == Phase::Leaving || leader_->phase_ == Phase::Away);
        for (QuakeDoor* door : leader_->team_) {
            if (closes) {
                door->close();
            } else if (!door->isRemoved()) {
                door->open(firing.activator);
            }
        }
    }

    void touch(bool enters) override {
        if (enters) {
            report(LogicEvent::Kind::Touched);
        }
        if (const Tick now = level().schedule().now(); now >= nextTouch_) {
            nextTouch_ = now + ticksFor(1);
            use({.activator = byPlayer});
        }
    }

private:
    void open(Activator activator) {
        if (phase_ == Phase::Away) {
            awaitClosing();
        } else if (phase_ != Phase::Leaving) {
            phase_ = Phase::Leaving;
            moveTo(travel_.moved, speed_, [this] { awaitClosing(); });
            useTargets(activator);
        }
    }

    void awaitClosing() {
        phase_ = Phase::Away;
        if (!toggles_ && wait_ > 0) {
            thinkIn(wait_, [this] { close(); });
        }
    }

    void close() {
        phase_ = Phase::Returning;
        moveTo(travel_.built, speed_, [this] { phase_ = Phase::AtRest; });
    }

    Travel travel_;
    std::string_view teamName_;
    float speed_;
    float wait_;
    bool toggles_;
    bool linksByTouch_;
    bool opensForPlayer_;
    Phase phase_ = Phase::AtRest;
    QuakeDoor* leader_ = this;
    /// Only the leader lists the team.
    std::vector<QuakeDoor*> team_;
    std::optional<Tick> lastUse_;
    Tick nextTouch_ = 0;
};

} // namespace

std::unique_ptr<Edict> spawnDoor(const SpawnArgs& args) {
    if (args.entityClass.play.behaviour != Behaviour::Door) {
        return nullptr;
    }
    if (rulesOf(args.level.map()).hasQuakeDoors) {
        return std::make_unique<QuakeDoor>(args);
    }
    return std::make_unique<HalfLifeDoor>(args);
}

void linkDoors(Level& level) {
    std::vector<QuakeDoor*> doors;
    for (const std::unique_ptr<Edict>& edict : level.edicts()) {
        if (auto* door = dynamic_cast<QuakeDoor*>(edict.get())) {
            doors.push_back(door);
        }
    }
    QuakeDoor::link(doors);
}

} // namespace squall::bsp
