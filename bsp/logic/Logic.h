#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/game/Targets.h"
#include "bsp/logic/LogicEvent.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

struct LogicSetup {
    TargetSyntax syntax;
    bool isDeathmatch = false;
    /// The names of entities that someone else plays, such as the weather's as they are being edited. Each gives a
    /// Heard event when it is fired. They take the place of the map's own entities of such classes.
    std::vector<std::string> listeners;
    /// When set, these play in place of Map::entities(), and the events index them. They are the map's at the same
    /// indices, of which only the wiring may differ, and then any new ones.
    std::shared_ptr<const std::vector<Entity>> entities;
};

/// Where a brush entity that can move stands. The angles are not wrapped.
struct MoverPlace {
    /// An index in Map::entities().
    std::uint32_t entity = 0;
    glm::vec3 origin{0};
    glm::vec3 angles{0};
};

/// Plays a map's triggers and movers from its start, in steps of 10 ms. It is a preview, not a game: there are no
/// monsters, damage or physics.
class Logic {
public:
    /// `states` must be as the map spawns, and is changed as it plays. The map and the states must outlive this.
    Logic(const Map& map, EntityStates& states, const LogicSetup& setup);
    ~Logic();

    /// Puts the player's origin here. The next step touches whatever lies on the way, unless the player `jumps`.
    void movePlayer(glm::vec3 origin, bool jumps = false);
    /// Takes the steps up to and including this time. The clock never runs back.
    void advanceTo(double time);
    double time() const;

    /// Fires every entity and listener of this name now. False if there is none.
    bool fire(std::string_view name);
    /// The button or door, in Map::entities(), that the use key would reach from this eye.
    std::optional<std::uint32_t> usableFrom(glm::vec3 eye, glm::vec3 forward) const;
    void use(std::uint32_t entity);

    /// What has happened since the last call, in order.
    std::vector<LogicEvent> takeEvents();
    /// Whether a brush entity has moved, or changed its contents, since the last call.
    bool takeBrushChange();
    /// Every brush entity that can move, in the order of the map.
    std::vector<MoverPlace> movers() const;

private:
    class World;
    std::unique_ptr<World> world_;
};

} // namespace squall::bsp
