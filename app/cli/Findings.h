#pragma once

#include "app/cli/Commands.h"
#include "app/cli/Job.h"
#include "weather/checks/Check.h"
#include "weather/checks/Finding.h"

#include <span>

namespace squall::app {

/// What the checks need to judge the job's weather. It surveys the map.
weather::CheckInput checkInputFor(const Job& job);

/// Adds a line to the text for each finding, and lists them in the JSON as "findings".
void addFindings(std::span<const weather::Finding> findings, Outcome& outcome);

} // namespace squall::app
