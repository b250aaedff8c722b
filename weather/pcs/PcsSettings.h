#pragma once

#include "weather/model/Fields.h"
#include "weather/model/Number.h"
#include "weather/pcs/PcsWords.h"

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace squall::weather {

/// A key and its value, as they were meant.
struct PcsSetting {
    Field field = Field::Drips;
    std::size_t keyLine = 0;
    PcsWord key;
    /// A value may stand on a later line than its key. A missing one is an empty word just past the key.
    std::size_t valueLine = 0;
    PcsWord value;
    NumberReading reading;
};

/// The settings in the file's order. Titles, unknown keys and remarks are passed over.
std::vector<PcsSetting> findSettings(std::span<const PcsLine> lines);

/// Whether a word is an attempt at a number, good or not.
bool looksLikeNumber(std::string_view word);

} // namespace squall::weather
