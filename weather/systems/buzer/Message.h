#pragma once

#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

namespace squall::weather {

/// The highest rate that the server's RainData message can hold.
inline constexpr int maxMessageDrips = 32767;

/// The highest whole value of a field that the message can hold.
int highestSendable(const Profile& profile, Field field);

/// What the client receives for a value. The rate and the mode wrap at 16 bits. The others travel in eighths and wrap
/// at 4096, as in ReHLDS; with large coordinates they are rounded, and lose multiples of 32768 but keep their sign, as
/// in Xash3D. The fade time is never sent and stays as it is.
double afterMessage(const Profile& profile, Field field, double value);
Weather afterMessage(const Profile& profile, const Weather& weather);

/// Whether the message changes the value by more than rounding.
bool wouldWrap(const Profile& profile, Field field, double value);

} // namespace squall::weather
