#pragma once

#include "bsp/base/Text.h"

#include <optional>
#include <string>
#include <string_view>

namespace squall::weather {

struct NumberReading {
    /// The value is finite when it is set.
    std::optional<double> value;
    /// A sentence that says why there is no value.
    Text problem;
};

/// Reads a number as people type it, in any locale: a decimal point or comma, grouped thousands, Unicode minus signs
/// and spaces, an exponent. What could mean two things, such as "1,500", is refused.
NumberReading readNumber(std::string_view text);

/// The shortest plain decimal that reads back as the same float: no exponent, no locale.
std::string formatNumber(double value);

/// What the game's atoi and atof make of a text: its leading number, else 0.
int gameInteger(std::string_view text);
float gameFloat(std::string_view text);

} // namespace squall::weather
