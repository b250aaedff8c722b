#include "viewer/gl/Driver.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"
#include "viewer/gl/GlObject.h"

#include <algorithm>
#include <array>

namespace squall::viewer {

std::optional<Quality> findQuality(std::string_view name) {
    const auto* const found = std::ranges::find(qualityNames, name);
    return found != qualityNames.end() ? std::optional(static_cast<Quality>(found - qualityNames.begin()))
                                       : std::nullopt;
}

std::string driverName() {
    const GLubyte* name = currentGl().glGetString(GL_RENDERER);
    return name != nullptr ? displayText(reinterpret_cast<const char*>(name)) : std::string();
}

Quality qualityFor(std::string_view driverName) {
    // A layer such as zink or D3D12 names the driver under it.
    constexpr std::array onProcessor{"llvmpipe", "softpipe", "swiftshader", "basic render driver", "software r"};
    const std::string name = lowerCase(driverName);
    return std::ranges::any_of(onProcessor, [&](const char* part) { return contains(name, part); }) ? Quality::Fast
                                                                                                    : Quality::Smooth;
}

} // namespace squall::viewer
