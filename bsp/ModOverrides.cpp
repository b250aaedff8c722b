#include "bsp/ModOverrides.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Strings.h"

#include <array>

namespace squall::bsp {

std::string_view idOf(Treatment treatment) {
    static constexpr std::array<std::string_view, 3> ids{"solid", "passable", "hidden"};
    return ids[static_cast<std::size_t>(treatment)];
}

std::optional<Treatment> findTreatment(std::string_view id) {
    for (const Treatment treatment : {Treatment::Solid, Treatment::Passable, Treatment::Hidden}) {
        if (equalsIgnoringCase(id, idOf(treatment))) {
            return treatment;
        }
    }
    return std::nullopt;
}

std::string skyTextureKey(std::string_view name) {
    return displayText(lowerCase(name));
}

} // namespace squall::bsp
