#pragma once

#include "bsp/EntityState.h"
#include "bsp/Map.h"
#include "bsp/logic/Logic.h"
#include "bsp/logic/LogicEvent.h"
#include "tests/bsp/MapParts.h"

#include <QString>
#include <QStringList>

#include <glm/vec3.hpp>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace squall::test {

/// A map that plays, by default with the listeners "a", "b" and "c".
struct PlayedMap {
    explicit PlayedMap(std::shared_ptr<const bsp::Map> played,
                       const bsp::LogicSetup& setup = {.listeners = {"a", "b", "c"}})
        : map(std::move(played)), states(map->spawnStates), logic(*map, states, setup) {}
    explicit PlayedMap(const QStringList& entities, const char* fixture = halfLifeYard)
        : PlayedMap(mapWith(entities, fixture)) {}

    void runTo(double time) {
        logic.advanceTo(time);
        for (bsp::LogicEvent& event : logic.takeEvents()) {
            events.push_back(std::move(event));
        }
    }

    void fireAt(double time, const char* name) {
        runTo(time);
        logic.fire(name);
    }

    /// The player's move is made in the step at this time.
    void moveAt(double time, glm::vec3 origin, bool jumps = false) {
        runTo(time - 0.01);
        logic.movePlayer(origin, jumps);
        runTo(time);
    }

    /// What the listeners have heard by this time, as "a@0.1 b@2".
    QString heardBy(double time) {
        runTo(time);
        QStringList heard;
        for (const bsp::LogicEvent& event : events) {
            if (event.kind == bsp::LogicEvent::Kind::Heard) {
                heard << QString::fromStdString(event.name) + '@' + QString::number(event.time);
            }
        }
        return heard.join(' ');
    }

    int count(bsp::LogicEvent::Kind kind) {
        runTo(logic.time());
        return static_cast<int>(std::ranges::count(events, kind, &bsp::LogicEvent::kind));
    }

    bsp::MoverPlace firstMoverAt(double time) {
        runTo(time);
        return logic.movers().at(0);
    }

    std::shared_ptr<const bsp::Map> map;
    bsp::EntityStates states;
    bsp::Logic logic;
    std::vector<bsp::LogicEvent> events;
};

} // namespace squall::test
