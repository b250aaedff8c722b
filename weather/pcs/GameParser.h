#pragma once

#include "weather/model/Fields.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace squall::weather {

/// A longer token overruns the game's buffer.
inline constexpr std::size_t maxGameTokenBytes = 63;

struct GameSetting {
    Field field = Field::Drips;
    double value = 0;
    /// The key's offset in the file's bytes.
    std::size_t offset = 0;
};

struct GameReading {
    std::vector<GameSetting> settings;
    /// The offset of the first token that is too long.
    std::optional<std::size_t> overrun;
    /// The text ends after a key or inside quotes, and so would swallow what follows.
    bool isOpenEnded = false;
    /// Outside comments there are bytes that the engines read differently.
    bool dependsOnEngine = false;
};

/// A model of the rain code's .pcs parser and the engine's tokenizer under it.
GameReading parseAsGame(std::string_view bytes);

} // namespace squall::weather
