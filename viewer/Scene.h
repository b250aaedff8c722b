#pragma once

#include "bsp/EntityState.h"
#include "bsp/Texture.h"
#include "viewer/Camera.h"
#include "viewer/Frame.h"
#include "weather/systems/fog/Fog.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace squall::weather {
class ParticleSimulation;
class Simulation;
struct GameClient;
struct Weather;
} // namespace squall::weather

namespace squall::viewer {

struct WeatherSprites;

/// The default options give the picture that the game shows.
struct ViewOptions {
    bool usesPvs = true;
    /// Keeps the PVS of the last frame before the lock, wherever the camera goes.
    bool locksPvs = false;
    /// Outlines every drawn face, hidden or not.
    bool showsWireframe = false;
    Shading shading = Shading::Game;
    /// Each channel of the picture is raised to 1 / brightness.
    float brightness = 1;
    bool hasFlashlight = false;
    bool highlightsDrips = false;
    bool showsTriggers = false;
    bool showsEntities = false;
    bool showsModels = true;
    bool showsFog = true;
    /// Draws a stand-in for each model that is missing or damaged.
    bool showsPlaceholders = false;
    /// An index in Map::entities().
    std::optional<std::uint32_t> selectedEntity;
    /// An index in Map::faces: a face of the world, which is outlined, or of the selected entity.
    std::optional<std::uint32_t> selectedFace;

    bool operator==(const ViewOptions&) const = default;
};

/// A horizontal square drawn over the map.
struct OverlayCell {
    glm::vec3 centre{0};
    float size = 0;
    bsp::Rgba colour;
};

/// An arrow from an entity to one that it fires.
struct TargetLine {
    glm::vec3 from{0};
    glm::vec3 to{0};
};

/// What a frame is built from, besides the map. Only the sprites' addresses are kept after the build.
struct Scene {
    Camera camera;
    /// The picture's size in pixels.
    glm::ivec2 size{0};
    /// The animation clock, in seconds.
    double time = 0;
    ViewOptions options;

    /// Drips and rings are drawn only when both `simulation` and `sprites` are set.
    const weather::Simulation* simulation = nullptr;
    const WeatherSprites* sprites = nullptr;

    /// When set, this weather's spawn square is drawn around the player at the spawn height, with arrows for the wind.
    const weather::Weather* spawnPlane = nullptr;
    std::span<const OverlayCell> cells;
    /// The entities' current states. Null draws them as they spawn.
    const bsp::EntityStates* entities = nullptr;
    std::span<const TargetLine> targetLines;
    /// When set, `camera` is a TopView's and this is the player's. The player and the spawn square are marked, and
    /// the sky and the sprites are left out.
    std::optional<Camera> player;
    /// The particles, like the drips, need `sprites`.
    const weather::ParticleSimulation* particles = nullptr;
    weather::Fog fog;

    /// Sets `simulation`, `particles` and `fog`.
    void show(const weather::GameClient& client);
};

} // namespace squall::viewer
