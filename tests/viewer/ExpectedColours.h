#pragma once

#include "bsp/EntityState.h"
#include "viewer/Scene.h"

#include <glm/vec3.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace squall::test {

/// The colour, from 0 to 255, that a map must show at `target`, seen from `eye`.
struct ExpectedColour {
    std::string name;
    glm::vec3 eye{0};
    glm::vec3 target{0};
    glm::vec3 colour{0};
    double time = 0;
    std::function<void(viewer::ViewOptions&)> setOptions;
    /// A name that fixtureMap knows.
    std::string map = "looks";
    /// Unset for the entities as they spawn.
    std::optional<bsp::EntityStates> states;
};

/// What both renderers must show, worked out from the games' formulas and the values in the fixtures' README.
std::vector<ExpectedColour> expectedColours();
/// What OpenGL must show of the Quake and Quake II maps, which the software renderer draws in 256 colours instead.
std::vector<ExpectedColour> expectedGlColours();

/// Fills a _data function's table, in the one column "expected".
void addColourRows(const std::vector<ExpectedColour>& colours);
/// A scene with the expected colour's target at its centre.
viewer::Scene sceneOf(const ExpectedColour& expected);

/// The colour on screen of a Half-Life texel on a face with no lightmap.
glm::vec3 unlitColour(glm::vec3 texel);
/// The colour on screen of a Half-Life texel under a luxel.
glm::vec3 litColour(glm::vec3 texel, glm::vec3 luxel = glm::vec3(128));

} // namespace squall::test
