// Fans and pendulums. The game changes their speed ten times a second.

#include "bsp/logic/Level.h"
#include "bsp/logic/MovingEdict.h"
#include "bsp/logic/SpawnFunctions.h"

#include <algorithm>
#include <cmath>

namespace squall::bsp {
namespace {

constexpr float rotorInterval = 0.1F;

class Fan : public MovingEdict {
public:
    explicit Fan(const SpawnArgs& args)
        : MovingEdict(args), axis_(turningAxis(args.entity, args.entityClass)), topSpeed_(std::max(0.0F, args.speed())),
          friction_(std::abs(numberOr(args.entity, "fanfriction", 100)) / 100),
          accelerates_(args.has(&SpawnFlags::accelerates)) {
        if (args.has(&SpawnFlags::startsOn)) {
            thinkAt(args.entityClass.play.startTime, [this] { use({}); });
        }
    }

    /// Every fan runs down by its friction, even one that starts at full speed.
    void use(const Firing&) override {
        if (share_ > 0 || accelerates_) {
            ramp(share_ > 0 ? -friction_ : friction_);
        } else {
            stopThinking();
            turnAt(1);
        }
    }

private:
    void ramp(float change) {
        thinkIn(rotorInterval, [this, change] {
            turnAt(share_ + change);
            if (share_ > 0 && share_ < 1) {
                ramp(change);
            }
        });
    }

    void turnAt(float share) {
        constexpr float rounding = 1e-5F;
        share_ = share < rounding ? 0 : std::min(share, 1.0F);
        standAt(placement(), axis_ * (topSpeed_ * share_));
    }

    glm::vec3 axis_;
    float topSpeed_;
    float friction_;
    bool accelerates_;
    /// The present speed, as a share of the top speed.
    float share_ = 0;
};

class Pendulum : public MovingEdict {
public:
    explicit Pendulum(const SpawnArgs& args)
        : MovingEdict(args), rest_(placement()), axis_(turningAxis(args.entity, args.entityClass)),
          distance_(numberOr(args.entity, "distance", 0)), topSpeed_(std::abs(args.speed())),
          damping_(std::clamp(args.entity.number("damp") / 1000, 0.0F, 1 / rotorInterval)),
          returns_(args.has(&SpawnFlags::returns)) {
        if (args.has(&SpawnFlags::startsOn)) {
            thinkAt(args.entityClass.play.startTime, [this] { use({}); });
        }
    }

    void use(const Firing&) override {
        halt();
        isSwinging_ = !isSwinging_ && distance_ != 0;
        speed_ = 0;
        speedLimit_ = topSpeed_;
        if (isSwinging_) {
            thinkIn(rotorInterval, [this] { swing(); });
        } else if (returns_) {
            moveTo(rest_, topSpeed_, [] {});
        }
    }

private:
    void swing() {
        constexpr float slowestDamped = 30;
        const Placement middle{rest_.origin, rest_.angles + axis_ * (distance_ / 2)};
        speedLimit_ -= damping_ * speedLimit_ * rotorInterval;
        if (damping_ > 0 && speedLimit_ < slowestDamped) {
            isSwinging_ = false;
            standAt(middle);
            return;
        }
        const float gain = topSpeed_ * topSpeed_ / (2 * std::abs(distance_)) * rotorInterval;
        const bool isPastMiddle = glm::dot(placement().angles - middle.angles, axis_) > 0;
        speed_ = std::min(std::max(speed_ + (isPastMiddle ? -gain : gain), -speedLimit_), speedLimit_);
        standAt(placement(), axis_ * speed_);
        thinkIn(rotorInterval, [this] { swing(); });
    }

    Placement rest_;
    glm::vec3 axis_;
    float distance_;
    float topSpeed_;
    float damping_;
    bool returns_;
    bool isSwinging_ = false;
    float speed_ = 0;
    float speedLimit_ = 0;
};

} // namespace

std::unique_ptr<Edict> spawnRotor(const SpawnArgs& args) {
    switch (args.entityClass.play.behaviour) {
    case Behaviour::Rotating:
        return std::make_unique<Fan>(args);
    case Behaviour::Pendulum:
        return std::make_unique<Pendulum>(args);
    default:
        return nullptr;
    }
}

} // namespace squall::bsp
