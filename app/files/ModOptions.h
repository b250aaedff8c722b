#pragma once

#include "app/files/OpenedMap.h"
#include "weather/model/Profile.h"

#include <optional>

namespace squall::app {

/// How the maps of one mod are opened.
struct ModOptions {
    OpenOptions open;
    /// The profile that the user has chosen for the mod, if any.
    std::optional<weather::Profile> profile;
};

} // namespace squall::app
