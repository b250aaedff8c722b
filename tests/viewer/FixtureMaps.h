#pragma once

#include "bsp/Map.h"

#include <glm/vec3.hpp>

#include <memory>
#include <string_view>

namespace squall::test {

/// A fixture by a short name, loaded once: "looks", "yard", "wad", "quake", "quake2", "pak", "blue shift", "bsp30ext",
/// or one changed on the way in: "no light", "no vis", "no textures", "rgb light", "decoupled light".
std::shared_ptr<const bsp::Map> fixtureMap(std::string_view name);

/// A copy of a fixtureMap that a test may change.
inline std::shared_ptr<bsp::Map> copyOfFixture(std::string_view name) {
    return std::make_shared<bsp::Map>(*fixtureMap(name));
}

/// The middle of the front of the panel in a bay of "looks".
inline glm::vec3 bay(int number) {
    return {192, static_cast<float>(number) * 128 + 64, 64};
}

} // namespace squall::test
