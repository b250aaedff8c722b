#pragma once

#include "bsp/Texture.h"
#include "bsp/base/Text.h"
#include "weather/analysis/Coverage.h"

#include <vector>

namespace squall::weather {

struct LegendEntry {
    CoverageKind kind = CoverageKind::Wet;
    Text name;
    Text explanation;
};

/// The legend lists every kind but NoFloor.
std::vector<LegendEntry> coverageLegend();

/// Colours that stay apart under each kind of colour blindness. NoFloor is transparent.
bsp::Rgba colourOf(CoverageKind kind);

/// A pixel for each cell, with +y at the top: row 0 is the grid's last. Ledges are shaded so that the map can be
/// recognised, and floors that no player reaches are faint.
bsp::Image pictureOf(const Coverage& coverage);

} // namespace squall::weather
