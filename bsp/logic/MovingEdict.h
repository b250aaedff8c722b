#pragma once

#include "bsp/game/Movers.h"
#include "bsp/logic/Edict.h"
#include "bsp/logic/Motion.h"
#include "bsp/logic/Schedule.h"

#include <glm/vec3.hpp>

#include <cstdint>

namespace squall::bsp {

/// A brush entity that moves by itself. Nothing blocks it.
class MovingEdict : public Edict {
public:
    explicit MovingEdict(const SpawnArgs& args);

    void remove() override;

    /// Where the entity is now, leaving out what it is carried by.
    Placement placement() const;

protected:
    /// Where a door, a button or a lift is on its way between its two ends.
    enum class Phase : std::uint8_t { AtRest, Leaving, Away, Returning };

    static Travel travelFor(const SpawnArgs& args);

    /// The speed is in units a second, or in degrees if the origin stays. `arrive` runs in a later step.
    void moveTo(const Placement& end, float speed, Schedule::Job arrive);
    void moveFor(double seconds, const Placement& end, Schedule::Job arrive);
    /// Stands at `place`, turning by `spin` degrees a second.
    void standAt(const Placement& place, glm::vec3 spin = glm::vec3(0));
    void halt();

private:
    Motion motion_;
};

} // namespace squall::bsp
