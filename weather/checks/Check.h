#pragma once

#include "bsp/base/Text.h"
#include "bsp/load/LoadMap.h"
#include "bsp/vfs/GameFiles.h"
#include "weather/analysis/Survey.h"
#include "weather/checks/Finding.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/pcs/Pcs.h"
#include "weather/systems/buzer/Server.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace squall::weather {

/// The .pcs beside the map.
struct PcsFile {
    /// The file's reading; nothing if readPcs refused the file.
    std::optional<PcsReading> reading;
    /// The message of the Error that refused the file.
    Text refusal;
};

/// The input owns or shares all that it holds, so that a copy can go to another thread.
struct CheckInput {
    /// The survey is never null. It holds the map, whose entities tell what triggers what.
    std::shared_ptr<const Survey> survey;
    bsp::GameFiles files;
    /// The weather to check; empty when there is none. For a .pcs or an override, pass rainEntitiesFrom(weather).
    RainEntities rainEntities;
    Profile profile;
    /// How the weather gets to the game; for unsaved edits, how it will. Only Entities are rounded and wrapped.
    Source source = Source::None;
    /// The map file's name without its folder and extension, in UTF-8.
    std::string mapName;
    std::optional<PcsFile> pcs;
    bsp::EntFile entFile = bsp::EntFile::None;
    /// With nothing said, the checks go by bsp::looksLikeDeathmatch.
    std::optional<bool> isDeathmatch;
    /// Set if only the map's entities point to the profile, and neither the user nor the mod's files.
    bool isProfileGuessed = false;
};

/// Measuring one modifier's rain takes as long as all the other checks together. So when an edit has changed the rain
/// of other modifiers too, a draft of the findings can come before those are measured.
struct Drafting {
    /// The draft has this modifier's own findings on the drip and ring limits.
    ModifierIndex edited;
    /// The findings before the edit. They stand in for the other modifiers' limits, and for wrong landings.
    std::vector<Finding> older;
    std::function<void(std::vector<Finding>)> take;
};

/// Runs every check and lists errors first. The same input always gives the same findings. Uses all cores, and returns
/// nothing if stopped.
std::optional<std::vector<Finding>> check(const CheckInput& input, const std::stop_token& stop = {},
                                          const Drafting& drafting = {});

} // namespace squall::weather
