#pragma once

#include "app/cli/Job.h"
#include "app/options/Arguments.h"
#include "bsp/EntityState.h"
#include "bsp/logic/LogicEvent.h"
#include "weather/host/GameClient.h"
#include "weather/host/Run.h"
#include "weather/systems/buzer/Server.h"

#include <glm/vec3.hpp>

#include <set>
#include <string>
#include <vector>

namespace squall::app {

/// A run of a job's map from its start, as `simulate` and `render` ask for it.
class Play {
public:
    /// --play, --trigger and --deathmatch.
    static Options options();

    /// The job must outlive this.
    Play(const Job& job, const Arguments& arguments, glm::vec3 playerOrigin);

    void leaveWeatherOut();
    /// Warns of idle triggers, of loops and of the classes that are not played.
    weather::RunResult run(bsp::EntityStates& states, weather::GameClient& client);
    /// The firings of the weather entities by the map's logic.
    const std::vector<bsp::LogicEvent>& fired() const { return fired_; }
    double seconds() const { return options_.seconds; }

private:
    void hear(const bsp::LogicEvent& event);

    const Job& job_;
    weather::Server server_;
    weather::RunOptions options_;
    std::vector<bsp::LogicEvent> fired_;
    std::set<std::string> warnings_;
};

} // namespace squall::app
