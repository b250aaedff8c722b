#pragma once

#include "bsp/game/Names.h"

#include <cstdint>
#include <optional>
#include <string>

namespace squall::bsp {

/// Something that happened while a map's logic played.
struct LogicEvent {
    enum class Kind : std::uint8_t {
        /// `source` fired `entity`.
        Fired,
        /// `source` fired the listener `name`.
        Heard,
        /// The player walked into `entity`, or used it.
        Touched,
        Used,
        /// `source` removed `entity`, or the listener `name`.
        Killed,
        /// `entity` did nothing, because its master `name` is locked.
        Locked,
        /// `entity` was fired, touched or used, but Squall does not play its class.
        NotPlayed,
        /// `source` fired `name`, which nothing is called.
        NoTarget,
        /// `entity` would take the player to the map `name`.
        LevelChange,
        /// `entity` is among entities that fire each other with no delay, and was stopped.
        Loop,
        /// More firings were due than the limit allows, so some were dropped.
        Overflow
    };

    Kind kind = Kind::Fired;
    /// Seconds since the map started.
    double time = 0;
    /// Indices in Map::entities(). There is no source for what the player or the game does.
    std::optional<std::uint32_t> source;
    std::optional<std::uint32_t> entity;
    /// The file's bytes.
    std::string name;
    /// What a Heard firing asks for.
    UseType type = UseType::Toggle;
};

} // namespace squall::bsp
