#pragma once

#include "bsp/Entity.h"
#include "bsp/Geometry.h"
#include "bsp/base/TextEdits.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// Where a pair stands in its text.
struct PairPlace {
    TextSpan whole;
    /// The value's span includes its quotes.
    TextSpan value;
};

/// Where the parts of an entity stand in a source.
struct SourceEntity {
    std::vector<PairPlace> pairs;
    /// Each span is what lies between a brush's braces.
    std::vector<TextSpan> brushes;
};

/// A level editor's .map file, in the standard or the Valve 220 format.
struct MapSource {
    EntityText text;
    /// One for each of the text's entities.
    std::vector<SourceEntity> layout;
    /// Set if the file has an $include. Included files are not read.
    bool hasIncludes = false;
};

/// Throws an Error with `file`, the line and the cause, for a text that is cut short or is not a map.
MapSource parseMapSource(std::string text, std::string_view file);

/// The box round these brushes of a source, less an origin brush. Nothing if there is none, or one is not closed.
std::optional<Box> boxOfBrushes(std::string_view text, std::span<const TextSpan> brushes);

} // namespace squall::bsp
