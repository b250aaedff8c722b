#pragma once

#include "bsp/base/TextEdits.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace squall::weather {

/// The parts that follow a name, each after a colon: caption, default, help and so on. A part may be empty.
struct FgdParts {
    /// Where the first colon is or would be.
    std::size_t begin = 0;
    std::vector<TextSpan> parts;

    std::size_t end() const { return parts.empty() ? begin : parts.back().end; }
};

/// A choice or a flag.
struct FgdItem {
    std::size_t begin = 0;
    /// The item's value, without quotes.
    std::string_view value;
    FgdParts parts;
};

struct FgdProperty {
    std::size_t begin = 0;
    std::string_view name;
    TextSpan type;
    FgdParts parts;
    /// The list of choices or flags, from '[' to just past ']'.
    std::optional<TextSpan> list;
    std::vector<FgdItem> items;
};

struct FgdClass {
    /// The offset of the class's '@'.
    std::size_t begin = 0;
    /// PointClass, SolidClass, BaseClass and the like.
    std::string_view kind;
    /// The names of size(...), color(...) and the like.
    std::vector<std::string_view> helpers;
    std::vector<std::string_view> bases;
    /// Where another helper would go.
    std::size_t helpersEnd = 0;
    std::string_view name;
    FgdParts parts;
    /// The list of properties, from '[' to just past ']'. Unset if a bracket is missing.
    std::optional<TextSpan> body;
    std::vector<FgdProperty> properties;
};

/// Where an FGD's classes and their parts lie in its text. It passes over what it does not know, since every editor
/// has its own dialect. Throws Error for a text that is not an FGD or is cut short.
std::vector<FgdClass> outlineFgd(std::string_view text, std::string_view fileName);

} // namespace squall::weather
