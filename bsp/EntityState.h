#pragma once

#include "bsp/Contents.h"
#include "bsp/Geometry.h"
#include "bsp/Texture.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace squall::bsp {

enum class RenderMode : std::uint8_t { Normal, Colour, Texture, Glow, Solid, Additive };

struct Appearance {
    RenderMode mode = RenderMode::Normal;
    /// rendercolor, with renderamt as alpha (255 in Normal mode).
    Rgba colour{255, 255, 255, 255};

    bool operator==(const Appearance&) const = default;
};

/// What can change about a brush entity. Move it with moveBrushEntity, which keeps `bounds` and `clusters` right.
struct BrushState {
    Pose pose;
    /// The entity's box in world space, a unit wider than the model on each side.
    Box bounds;
    /// The clusters that `bounds` touches. The entity is sent and drawn only while one of them is in the PVS.
    std::vector<std::int32_t> clusters;
    Appearance appearance;
    /// Added to the texel coordinate s of the entity's scrolling faces each second.
    float scrollSpeed = 0;
    /// Solid for an entity that stops rain, a liquid for a water entity, else Empty.
    Contents contents = Contents::Empty;
    /// False for triggers and other classes that the server never sends to the client.
    bool isSentToClient = true;
    /// Set for a trigger that is switched on and damages a player inside it.
    bool hurts = false;
    /// Set for a pressed button or a switched wall, whose faces then show Texture::alternate.
    bool showsAlternate = false;

    /// An entity that is sent is still not drawn if it is wholly transparent.
    bool isDrawn() const { return isSentToClient && appearance.colour.a > 0; }
};

/// What can change about a sprite entity.
struct SpriteState {
    glm::vec3 origin{0};
    glm::vec3 angles{0};
    float scale = 1;
    float framesPerSecond = 0;
    Appearance appearance;
    bool isOn = true;
    /// When the sprite showed its first frame, in seconds since the map started.
    double startTime = 0;

    bool isDrawn() const { return isOn && appearance.colour.a > 0; }
};

/// A sequence of a model, as it plays.
struct ModelAnimation {
    /// An index in MeshModel::sequences.
    std::uint32_t sequence = 0;
    /// The frame at ModelState::startTime, in the sequence's own frames.
    float frame = 0;
    /// 0 for a model that stands still.
    float framesPerSecond = 0;
    /// An animation that does not loop stays on its last frame.
    bool loops = true;

    bool operator==(const ModelAnimation&) const = default;
};

/// What can change about an entity that shows a studio or alias model.
struct ModelState {
    Pose pose;
    float scale = 1;
    /// A box in world space that holds the model in every frame that the entity can show.
    Box bounds;
    /// The clusters that the entity's collision box touches. It is drawn only while one of them is in the PVS.
    std::vector<std::int32_t> clusters;
    Appearance appearance;
    ModelAnimation animation;
    /// When the animation began, in seconds since the map started.
    double startTime = 0;
    bool isOn = true;

    bool isDrawn() const { return isOn && appearance.colour.a > 0; }
};

/// What can change about a beam. Its strikes follow from the time, so they need no state.
struct BeamState {
    bool isOn = false;
    /// When the beam first strikes, in seconds since the map started.
    double startTime = 0;
    /// rendercolor, with renderamt as alpha. A beam is always additive.
    Rgba colour;
};

/// A map's entities at one moment. Whoever plays the map owns a copy of Map::spawnStates, changes it, and passes it to
/// the traces, the weather and the scene.
struct EntityStates {
    /// One for each of Map::brushEntities.
    std::vector<BrushState> brushes;
    /// One for each of Map::spriteEntities.
    std::vector<SpriteState> sprites;
    /// One for each of Map::modelEntities.
    std::vector<ModelState> models;
    /// One for each of Map::beamEntities.
    std::vector<BeamState> beams;
    /// A pattern of the letters a to z for each of the 256 styles, never empty, played at 10 letters a second.
    std::vector<std::string> lightStyles;
};

} // namespace squall::bsp
