#pragma once

#include "bsp/Texture.h"

#include <string_view>

namespace squall::viewer {

/// The colour in which the editor marks an entity. A family of classes, such as lights or triggers, shares one.
bsp::Rgba classColour(std::string_view className);

} // namespace squall::viewer
