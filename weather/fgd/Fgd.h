#pragma once

#include "weather/model/Effect.h"
#include "weather/model/Profile.h"
#include "weather/model/Weather.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

enum class FgdLanguage : std::uint8_t { English, Russian };
enum class FgdEncoding : std::uint8_t { Utf8, Cp1251 };

struct FgdOptions {
    FgdLanguage language = FgdLanguage::English;
    /// The default is cp1251, except in a merge into a UTF-8 file or one of TrenchBroom's. A UTF-16 file stays UTF-16
    /// whatever this is.
    std::optional<FgdEncoding> encoding;
    /// Current values to use as the defaults.
    std::optional<Weather> defaults;
    float defaultFadeTime = 0;
    /// A map's effects. The class of its fog is written too, and with `hasEffectDefaults` their values are the
    /// defaults.
    std::vector<Effect> effects;
    bool hasEffectDefaults = false;
};

/// The bytes of an FGD with the profile's classes, which needs no other file.
std::string exportFgd(const Profile& profile, const FgdOptions& options);

/// The bytes of a game's FGD with those classes updated, or appended if it lacks them. All else stays byte for
/// byte. Throws Error for a file that is not an FGD or is cut short, and for an unrelated class of the same name.
std::string mergeFgd(std::string_view bytes, std::string_view fileName, const Profile& profile,
                     const FgdOptions& options);

} // namespace squall::weather
