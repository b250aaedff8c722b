#pragma once

#include "weather/model/Fields.h"
#include "weather/model/Weather.h"

namespace squall::weather {

/// The highest rate that the server's RainData message can hold.
inline constexpr int maxMessageDrips = 32767;

/// What the client receives for a value: whole numbers wrap at 16 bits, and the others travel in eighths and wrap at
/// 4096, as in ReHLDS. The fade time is never sent and stays as it is.
double afterMessage(Field field, double value);
Weather afterMessage(const Weather& weather);

/// Whether the message changes the value by more than rounding.
bool wouldWrap(Field field, double value);

} // namespace squall::weather
