#include "tests/viewer/ExpectedColours.h"

#include "tests/viewer/FixtureMaps.h"
#include "tests/viewer/PixelColours.h"

#include <QTest>

#include <glm/exponential.hpp>

namespace squall::test {

glm::vec3 unlitColour(glm::vec3 texel) {
    return glm::pow(texel / 255.0F, glm::vec3(0.8F)) * 255.0F;
}

glm::vec3 litColour(glm::vec3 texel, glm::vec3 luxel) {
    return glm::min(unlitColour(texel) * glm::min(luxel / 186.0F, 4.0F / 3), 255.0F);
}

namespace {

using glm::mix;
using glm::vec3;
using viewer::Shading;
using viewer::ViewOptions;
using Rules = std::vector<ExpectedColour>;

constexpr vec3 grey(100);
constexpr vec3 orange(200, 120, 40);
constexpr vec3 red(200, 40, 40);
constexpr vec3 green(40, 200, 40);
constexpr vec3 blue(40, 40, 200);
constexpr float half = 128.0F / 255;
/// An offset on the panel of bay 18 that its glow does not cover.
constexpr glm::vec2 offGlow(24, -24);
const vec3 wall = litColour(grey);
const vec3 panel = litColour(orange);

/// A view straight at a point near a bay's panel, from 128 units before it.
ExpectedColour inBay(std::string name, int number, glm::vec2 offset, vec3 colour, double time = 0,
                     void (*setOptions)(ViewOptions&) = nullptr) {
    const vec3 target = bay(number) + vec3(0, offset);
    return {std::move(name), target - vec3(128, 0, 0), target, colour, time, setOptions};
}

ExpectedColour switched(ExpectedColour expected, std::size_t style, const char* pattern) {
    expected.states = fixtureMap(expected.map)->spawnStates;
    expected.states->lightStyles[style] = pattern;
    return expected;
}

Rules lightRules() {
    const vec3 eye(0, -224, 64);
    const vec3 booth(64, -224, 64);
    return {
        inBay("gamma and light", 18, offGlow, panel),
        {"a light that starts on, up to the overbright cap", eye, booth, litColour(grey, {128, 255, 128})},
        {"a pulsing light at g", eye, booth, litColour(grey, {128 + 127 / 2.0F, 255, 128}), 0.65},
        {"a pulsing light at z", eye, booth, litColour(grey, {255, 255, 128}), 2.55},
        switched({"a light switched off", eye, booth, wall}, 32, "a"),
        switched({"all four styles", eye, booth, litColour(grey, {128 + 127 / 4.0F, 255, 255}), 0.35}, 33, "m"),
        inBay("full bright", 18, offGlow, unlitColour(orange), 0,
              [](ViewOptions& o) { o.shading = Shading::FullBright; }),
        inBay("lightmap only", 18, offGlow, litColour(vec3(255)), 0,
              [](ViewOptions& o) { o.shading = Shading::LightmapOnly; }),
        inBay("brightness", 18, offGlow, glm::sqrt(panel / 255.0F) * 255.0F, 0,
              [](ViewOptions& o) { o.brightness = 2; }),
        inBay("flashlight", 18, offGlow, litColour(orange, vec3(255)), 0,
              [](ViewOptions& o) { o.hasFlashlight = true; }),
        inBay("flashlight on an entity", 0, {}, litColour(orange, vec3(255)), 0,
              [](ViewOptions& o) { o.hasFlashlight = true; }),
    };
}

Rules textureRules() {
    const vec3 up(0, 0, 32);
    const vec3 left(-240, 1008, 128);
    const vec3 right(-208, 1008, 128);
    return {
        inBay("animation, first frame", 7, {}, litColour(red), 0.05),
        inBay("animation, second frame", 7, {}, litColour(green), 0.15),
        inBay("animation loops without the toggled frames", 7, {}, litColour(red), 0.25),
        inBay("a conveyor at the start", 8, {16, 0}, litColour(red)),
        inBay("a conveyor half a texture on", 8, {16, 0}, litColour(blue), 1),
        // The border between the texture's halves starts at the bay's middle, and moves 16 units in half a second.
        inBay("a conveyor moves along s", 8, {8, 0}, litColour(blue), 0.5),
        {"a liquid is unlit", left + up, left, unlitColour({40, 80, 160})},
        {"a liquid's texture spans 64 units", right + up, right, unlitColour({40, 160, 160})},
        inBay("a sky face hides what is behind it", 15, {}, {160, 32, 32}),
    };
}

Rules entityRules() {
    const std::array pure{vec3(255, 0, 0), vec3(0, 0, 255)};
    return {
        inBay("mode 0 ignores renderamt", 0, {}, panel),
        inBay("mode 1 is a flat colour", 1, {}, mix(wall, pure[0], half)),
        inBay("mode 2 is unlit", 2, {}, mix(wall, unlitColour(orange), half)),
        inBay("mode 3 is as mode 2", 3, {}, mix(wall, unlitColour(orange), 64.0F / 255)),
        inBay("mode 4 has holes", 4, {8, 0}, wall),
        inBay("mode 4 is lit, with no texture gamma", 4, {-8, 0}, green * (128.0F / 186)),
        inBay("mode 5 adds", 5, {}, wall + unlitColour(orange) * half),
        inBay("no renderamt hides", 6, {}, wall),
        inBay("two panes", 9, {}, mix(mix(wall, pure[1], half), pure[0], half)),
        {"two panes from behind", {240, 1216, 64}, bay(9), mix(mix(wall, pure[0], half), pure[1], half)},
        {"a pane over a lake whose middle is nearer",
         {-160, 2320, 160},
         {-160, 2400, 80},
         mix(mix(litColour({120, 80, 80}), pure[1], half), pure[0], half)},
        inBay("func_wall is moved but not turned", 10, {40, 0}, panel),
        inBay("a rotating door is turned", 11, {0, 40}, panel),
        inBay("a rotating door has left its place", 11, {40, 0}, wall),
        inBay("a door that starts open", 12, {0, 64}, panel),
        inBay("an open door has left its place", 12, {}, wall),
        inBay("a trigger is hidden", 13, {}, wall),
        inBay("a toggled wall starts off", 14, {}, wall),
    };
}

Rules spriteRules() {
    const vec3 glow = unlitColour({100, 100, 0});
    return {
        inBay("a sprite", 16, {-8, 0}, red),
        inBay("a sprite's hole", 16, {8, 0}, wall),
        inBay("a sprite's next frame", 16, {-8, 0}, green, 0.15),
        {"a sprite turns to the eye", {184, 2040, 64}, {200, 2112, 64}, red},
        inBay("an added sprite takes its colour", 16, {0, 64}, wall + vec3(glow.r, 0, 0) * half),
        inBay("a sprite is scaled", 16, {12, 64}, wall),
        inBay("an oriented sprite", 17, {8, 0}, unlitColour(red)),
        {"an oriented sprite does not turn", {240, 2248, 64}, {192, 2248, 64}, unlitColour(red)},
        inBay("a named sprite starts off", 17, {0, 64}, wall),
        {"a glow is drawn over its lamp", {96, 2368, 66}, {192, 2368, 66}, glm::min(panel + glow, 255.0F)},
        {"a glow fades with distance", {-4, 2368, 66}, {192, 2368, 66}, panel + glow * (19000.0F / (200 * 200))},
        {"a glow behind a wall", {96, 2368, 94}, {192, 2368, 94}, panel},
    };
}

Rules tintRules() {
    const auto inside = [](std::string name, float y, vec3 colour) {
        return ExpectedColour{std::move(name), {-192, y, 64}, {-256, y, 64}, colour};
    };
    return {
        inside("under water", 960, mix(wall, {0, 60, 200}, 0.4F)),
        inside("in slime", 1152, mix(wall, {20, 160, 0}, 0.6F)),
        inside("in lava", 1344, mix(wall, {250, 60, 0}, 0.6F)),
        inside("in func_water", 1536, mix(wall, {0, 60, 200}, 0.4F)),
        inside("in trigger_hurt", 1728, mix(wall, {255, 0, 0}, 0.3F)),
        inside("in a trigger_hurt that is off", 1920, wall),
    };
}

Rules editorRules() {
    const auto triggers = [](ViewOptions& o) { o.showsTriggers = true; };
    const auto entities = [](ViewOptions& o) { o.showsEntities = true; };
    const vec3 trigger = mix(wall, {255, 140, 40}, 0.3F);
    return {
        inBay("a trigger shown", 13, {8, 0}, trigger, 0, triggers),
        inBay("a trigger's second brush", 13, {-16, 48}, trigger, 0, triggers),
        inBay("a trigger's notch", 13, {16, 48}, wall, 0, triggers),
        inBay("a point entity is hidden", 19, {}, wall),
        inBay("a point entity's box", 19, {}, mix(wall, vec3(150, 200, 150) * 0.75F, 0.6F), 0, entities),
        inBay("selecting the world marks nothing", 18, offGlow, panel, 0, [](ViewOptions& o) { o.selectedEntity = 0; }),
        inBay("a selected brush", 0, {}, mix(panel, vec3(255), 0.3F), 0, [](ViewOptions& o) { o.selectedEntity = 2; }),
    };
}

Rules variantRules() {
    const vec3 eye(0, 0, 400);
    Rules rules{
        {"no lighting", {128, 2392, 40}, {192, 2392, 40}, unlitColour(orange), 0, {}, "no light"},
        {"from inside a wall", {-264, 2368, 40}, {192, 2368, 40}, panel},
        {"from outside the map", {-900, 64, 160}, {256, 64, 160}, wall},
        {"away from the map", {-900, 64, 160}, {-999, 64, 160}, vec3(0)},
        {"sky +x", eye, eye + vec3(1, 0, 0), {160, 32, 32}, 0, {}, "yard"},
        {"sky -x", eye, eye + vec3(-1, 0, 0), {32, 160, 160}, 0, {}, "no vis"},
        {"sky +y", eye, eye + vec3(0, 1, 0), {32, 160, 32}, 0, {}, "blue shift"},
        {"sky -y", eye, eye + vec3(0, -1, 0), {160, 32, 160}, 0, {}, "bsp30ext"},
        {"Quake II sky", {0, 0, 400}, {1, 0, 400}, {165, 33, 33}, 0, {}, "quake2"},
        {"sky up", eye, eye + vec3(0, 0, 1), {32, 32, 160}, 0, {}, "yard"},
    };
    // Each sky side's mark is at its image's top left.
    for (const vec3 mark : {vec3(8, 6, 6), vec3(-8, -6, 6), vec3(-6, 8, 6), vec3(6, -8, 6), vec3(-6, 6, 8)}) {
        rules.push_back({"sky mark " + std::to_string(rules.size()), eye, eye + mark, vec3(224), 0, {}, "yard"});
    }
    return rules;
}

} // namespace

std::vector<ExpectedColour> expectedColours() {
    Rules all;
    for (const auto group :
         {lightRules, textureRules, entityRules, spriteRules, tintRules, editorRules, variantRules}) {
        std::ranges::move(group(), std::back_inserter(all));
    }
    return all;
}

std::vector<ExpectedColour> expectedGlColours() {
    const auto down = [](std::string name, std::string map, vec3 target, vec3 colour, double time = 0) {
        return ExpectedColour{std::move(name), target + vec3(0, 0, 24), target, colour, time, {}, std::move(map)};
    };
    const auto west = [](std::string name, std::string map, vec3 target, vec3 colour, double time = 0) {
        const auto fullBright = [](ViewOptions& o) { o.shading = Shading::FullBright; };
        return ExpectedColour{std::move(name), target + vec3(24, 0, 0), target, colour, time,
                              fullBright,      std::move(map)};
    };
    const vec3 floor(102);
    const vec3 doubledWall = glm::min(vec3(150, 100, 70) * 2.0F, 255.0F);
    return {
        down("Quake light", "quake", {4, -4, 0}, floor * (178.0F / 128)),
        down("Quake .lit", "quake", {1156, 572, 0}, floor * vec3(88, 60, 28) / 128.0F),
        down("Quake fullbright", "quake", {1032, 456, 16}, {255, 128, 0}),
        down("BSPX RGBLIGHTING", "rgb light", {4, -4, 0}, floor * vec3(1, 0.5F, 0)),
        down("BSPX DECOUPLED_LM", "decoupled light", {4, -484, 0},
             floor * mix(vec3(1, 0.5F, 0), vec3(0, 0.5F, 1), 0.264F)),
        west("Quake animation, first frame", "quake", {-504, -288, 96}, {165, 33, 33}, 0.15),
        west("Quake animation, second frame", "quake", {-504, -288, 96}, {77, 165, 77}, 0.25),
        down("Quake II light", "quake2", {4, -4, 0}, floor * 2.0F * vec3(51, 51, 50) / 255.0F),
        west("Quake II animation, first frame", "quake2", {-504, -288, 96}, {240, 48, 48}, 0.45),
        west("Quake II animation, second frame", "quake2", {-504, -288, 96}, {112, 240, 112}, 0.55),
        west("Quake II 33%", "quake2", {-472, -152, 88}, mix(doubledWall, {80, 104, 120}, 0.33F)),
        west("Quake II 66%", "quake2", {-472, -24, 88}, mix(doubledWall, {120, 24, 24}, 0.66F)),
        west("Quake II nodraw", "quake2", {-472, 104, 88}, doubledWall),
    };
}

void addColourRows(const std::vector<ExpectedColour>& colours) {
    QTest::addColumn<ExpectedColour>("expected");
    for (const ExpectedColour& expected : colours) {
        QTest::newRow(expected.name.c_str()) << expected;
    }
}

viewer::Scene sceneOf(const ExpectedColour& expected) {
    viewer::Scene scene = sceneOf(expected.eye, expected.target);
    scene.time = expected.time;
    scene.entities = expected.states ? &*expected.states : nullptr;
    if (expected.setOptions) {
        expected.setOptions(scene.options);
    }
    return scene;
}

} // namespace squall::test
