#pragma once

#include "weather/fgd/Fgd.h"
#include "weather/model/Profile.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::weather {

// The weather's classes as Squall defines them. Captions are in quotes and in the encoding that FgdOptions asks for.

struct RainItem {
    std::string value;
    /// The caption, and for a flag its default.
    std::vector<std::string> parts;
};

struct RainProperty {
    std::string_view name;
    std::string_view type;
    /// The caption and the default, as far as the type has them.
    std::vector<std::string> parts;
    std::vector<RainItem> items;
};

struct RainClass {
    std::string_view name;
    std::vector<std::string_view> helpers;
    std::string caption;
    std::vector<RainProperty> properties;
    std::string_view kind = "PointClass";
    /// A game's FGD often declares an effect's keys in base classes, which a merge then leaves to say what they do.
    bool isEffect = false;
    /// When set, a merge only adds what is missing. A mod's own captions and defaults for its effects know best.
    bool onlyAdds = false;
};

/// BUzer's settings and modifier, or another system's classes, and then the fog's. That may be worldspawn, which only
/// a merge can write.
std::vector<RainClass> rainClasses(const Profile& profile, const FgdOptions& options);

// `newLine` is a line end and the indent of the line on which the text starts. No text ends in a line end.

std::string fgdText(const RainItem& item);
std::string fgdText(std::span<const RainItem> items, const std::string& newLine);
std::string fgdText(const RainProperty& property, const std::string& newLine);
std::string fgdText(const RainClass& rainClass, const std::string& newLine);

} // namespace squall::weather
