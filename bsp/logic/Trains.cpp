// Trains, and the corners and tracks that they follow.

#include "bsp/Validation.h"
#include "bsp/game/Spawn.h"
#include "bsp/logic/Level.h"
#include "bsp/logic/MovingEdict.h"
#include "bsp/logic/SpawnFunctions.h"

#include <cmath>
#include <utility>
#include <vector>

namespace squall::bsp {
namespace {

/// The most waypoints that a train passes in one step, which ends a ring of them that has no length.
constexpr int maxWaypointsAtOnce = 64;

class Waypoint : public Edict {
public:
    explicit Waypoint(const SpawnArgs& args)
        : Edict(args), speed(numberOr(args.entity, "speed", 0)), wait(args.wait()),
          holdsTrain(args.has(&SpawnFlags::holdsTrain)), teleportsTrain(args.has(&SpawnFlags::teleportsTrain)),
          onPass_(args.target(args.entityClass.targetKeys[0])), firesOnce_(args.has(&SpawnFlags::once)) {}

    void pass(const Edict& train) { fire(firesOnce_ ? std::exchange(onPass_, {}) : onPass_, {&train}); }

    const float speed;
    const float wait;
    const bool holdsTrain;
    const bool teleportsTrain;

private:
    Target onPass_;
    bool firesOnce_;
};

/// Firing a track sets its points if it has a branch, and else opens or shuts it.
class Track : public Waypoint {
public:
    explicit Track(const SpawnArgs& args)
        : Waypoint(args), branch_(args.target("altpath").name), onDeadEnd_(args.target("netname")),
          branchesBack_(args.has(&SpawnFlags::branchesBack)), isOpen_(!startsOff(args.entity, args.entityClass)) {}

    void use(const Firing& firing) override {
        if (bool& state = branch_ != nullptr ? goesStraight_ : isOpen_; switches(firing.type, state)) {
            state = !state;
        }
    }

    /// Null at a dead end.
    Track* next() const {
        auto* track = dynamic_cast<Track*>(level().first(goesStraight_ || branchesBack_ ? target().name : branch_));
        return track != nullptr && track->isOpen_ ? track : nullptr;
    }

    void endRun(const Edict& train) { fire(onDeadEnd_, {&train}); }

private:
    const Name* branch_;
    Target onDeadEnd_;
    bool branchesBack_;
    bool isOpen_;
    bool goesStraight_ = true;
};

glm::vec3 offsetFor(const SpawnArgs& args) {
    const Map& map = args.level.map();
    return trainOffset(map, map.brushEntities[*args.parts.brush], args.entityClass);
}

/// A train's target is the corner to which it will go next.
class Train : public MovingEdict {
public:
    explicit Train(const SpawnArgs& args)
        : MovingEdict(args), offset_(offsetFor(args)), speed_(args.speed()), canToggle_(args.canToggle()),
          isHeldByNegativeWait_(args.has(&SpawnFlags::toggles)),
          isHeld_(args.isNamed() && !args.has(&SpawnFlags::startsOn)) {
        if (!isHeld_) {
            thinkAt(args.entityClass.play.startTime, [this] { leave(); });
        }
    }

    void start() override {
        if (Edict* first = level().first(target().name)) {
            corner_ = dynamic_cast<Waypoint*>(first);
            setTarget(first->target());
        }
    }

    void use(const Firing&) override {
        if (isHeld_) {
            isHeld_ = false;
            leave();
        } else if (canToggle_) {
            isHeld_ = true;
            halt();
            if (heading_) {
                setTarget(*heading_);
            }
        }
    }

private:
    void leave() {
        Edict* next = level().first(target().name);
        if (next == nullptr) {
            return;
        }
        if (corner_ != nullptr && corner_->speed != 0) {
            speed_ = corner_->speed;
        }
        heading_ = target();
        setTarget(next->target());
        corner_ = dynamic_cast<Waypoint*>(next);
        const Placement end{clampedToLimit(next->home().origin + offset_), placement().angles};
        if (corner_ != nullptr && corner_->teleportsTrain) {
            standAt(end);
        }
        moveTo(end, speed_, [this] { arrive(); });
    }

    void arrive() {
        Waypoint* const corner = corner_;
        if (corner != nullptr) {
            corner->pass(*this);
        }
        // What the corner fired may have stopped the train, or sent it on.
        if (isHeld_ || corner != corner_) {
            return;
        }
        const float wait = corner != nullptr ? corner->wait : 0;
        if (corner != nullptr && (corner->holdsTrain || (wait < 0 && isHeldByNegativeWait_))) {
            isHeld_ = true;
        } else if (wait > 0) {
            thinkIn(wait, [this] { leave(); });
        } else if (wait == 0) {
            leave();
        }
    }

    glm::vec3 offset_;
    float speed_;
    bool canToggle_;
    /// A firing sends a toggled train of Quake II on from a corner with a negative wait. Any other stays for good.
    bool isHeldByNegativeWait_;
    bool isHeld_;
    /// The corner at which the train stands or to which it is going, and the name that led there.
    Waypoint* corner_ = nullptr;
    std::optional<Target> heading_;
};

/// No one drives a track train here, so it only goes forwards.
class TrackTrain : public MovingEdict {
public:
    explicit TrackTrain(const SpawnArgs& args)
        : MovingEdict(args), offset_(offsetFor(args)), topSpeed_(std::abs(args.speed())),
          speed_(std::abs(numberOr(args.entity, "startspeed", 0))),
          wheels_(std::abs(numberOr(args.entity, "wheels", 100))), staysLevel_(args.has(&SpawnFlags::staysLevel)),
          takesTrackSpeed_(args.has(&SpawnFlags::uncontrolled)) {
        thinkAt(args.entityClass.play.startTime, [this] { run(); });
    }

    void start() override {
        spot_ = {placement().origin - offset_, dynamic_cast<Track*>(level().first(target().name))};
    }

    void use(const Firing& firing) override {
        if (spot_.track == nullptr || !switches(firing.type, speed_ != 0)) {
            return;
        }
        halt();
        speed_ = speed_ != 0 ? 0 : topSpeed_;
        std::vector<Track*> passed;
        const glm::vec3 point = placement().origin - offset_;
        Track* const track = ahead(spot_, glm::distance(spot_.point, point), &passed).track;
        arrive({point, track}, passed);
    }

private:
    struct Spot {
        glm::vec3 point{0};
        /// The last track at or before the point.
        Track* track = nullptr;
        bool isDeadEnd = false;
    };

    static Spot ahead(Spot spot, float distance, std::vector<Track*>* passed = nullptr) {
        for (int count = 0; count < maxWaypointsAtOnce; ++count) {
            Track* next = spot.track->next();
            if (next == nullptr) {
                return {spot.point, spot.track, true};
            }
            const glm::vec3 way = next->home().origin - spot.point;
            const float length = glm::length(way);
            if (length > distance) {
                return {spot.point + way * (distance / length), spot.track};
            }
            distance -= length;
            spot = {next->home().origin, next};
            if (passed != nullptr) {
                passed->push_back(next);
            }
        }
        return spot;
    }

    /// As in the game, the train heads for the point that it will reach in a tenth of a second.
    void run() {
        constexpr float stride = 0.1F;
        if (speed_ == 0 || spot_.track == nullptr) {
            return;
        }
        Placement end = placement();
        std::vector<Track*> passed;
        const Spot to = ahead(spot_, speed_ * stride, &passed);
        end.origin = to.point + offset_;
        if (const glm::vec3 heading = ahead(to, wheels_).point - to.point; glm::length(heading) > 1) {
            const glm::vec3 turn = trackTrainAngles(heading, staysLevel_) - end.angles;
            end.angles += turn - glm::round(turn / 360.0F) * 360.0F;
        }
        const float seconds = to.isDeadEnd ? glm::distance(spot_.point, to.point) / speed_ : stride;
        moveFor(seconds, end, [this, to, tracks = std::move(passed)] { arrive(to, tracks); });
    }

    void arrive(const Spot& spot, const std::vector<Track*>& passed) {
        spot_ = {spot.point, spot.track};
        for (const Track* track : passed) {
            speed_ = takesTrackSpeed_ && speed_ != 0 && track->speed != 0 ? std::abs(track->speed) : speed_;
        }
        speed_ = spot.isDeadEnd ? 0 : speed_;
        for (Track* track : passed) {
            track->pass(*this);
        }
        if (spot.isDeadEnd) {
            spot.track->endRun(*this);
        }
        run();
    }

    glm::vec3 offset_;
    float topSpeed_;
    float speed_;
    float wheels_;
    bool staysLevel_;
    bool takesTrackSpeed_;
    /// Where the present stride began.
    Spot spot_;
};

} // namespace

std::unique_ptr<Edict> spawnWaypoint(const SpawnArgs& args) {
    switch (args.entityClass.play.behaviour) {
    case Behaviour::Inert:
        return std::make_unique<Waypoint>(args);
    case Behaviour::PathTrack:
        return std::make_unique<Track>(args);
    default:
        return nullptr;
    }
}

std::unique_ptr<Edict> spawnTrain(const SpawnArgs& args) {
    switch (args.entityClass.play.behaviour) {
    case Behaviour::Train:
        return std::make_unique<Train>(args);
    case Behaviour::TrackTrain:
        return std::make_unique<TrackTrain>(args);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
