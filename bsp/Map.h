#pragma once

#include "bsp/Contents.h"
#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/ModOverrides.h"
#include "bsp/Texture.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace squall::bsp {

struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    template <typename T>
    std::span<const T> of(const std::vector<T>& items) const {
        return {items.data() + first, count};
    }

    bool operator==(const Range&) const = default;
};

/// A node's index, or for a leaf the bitwise complement of its index.
using Child = std::int32_t;
constexpr bool isLeaf(Child child) {
    return child < 0;
}
constexpr std::uint32_t leafIndex(Child child) {
    return static_cast<std::uint32_t>(~child);
}

/// The loader refuses deeper trees, so walks may recurse or use a stack of this size.
inline constexpr int maxTreeDepth = 1024;

struct Node {
    Plane plane;
    /// The child in front of the plane, then the one behind it.
    std::array<Child, 2> children{};
    Box bounds;
    /// The faces that lie in the plane.
    Range faces;
};

struct Leaf {
    Contents contents = Contents::Solid;
    /// The leaf's bit in PVS rows, or -1 if it has none.
    std::int32_t cluster = -1;
    Box bounds;
    /// A range in Map::leafFaces.
    Range faces;
};

/// Maps a point in model space to two coordinates.
struct TexAxes {
    glm::vec4 s{0};
    glm::vec4 t{0};

    glm::vec2 operator()(glm::vec3 point) const {
        return {glm::dot(glm::vec3(s), point) + s.w, glm::dot(glm::vec3(t), point) + t.w};
    }
};

enum class SurfaceType : std::uint8_t {
    /// Texture times lightmap. With no light styles the face is black.
    Lit,
    /// The texture with no lightmap. Every ordinary face of a map without lighting is of this kind.
    Unlit,
    /// A liquid is unlit and warped. The games stretch its texture to 64 by 64 of the face's texels, whatever its size.
    Liquid,
    Sky,
    /// A nodraw or degenerate face, which is never drawn.
    Hidden
};

struct Face {
    /// The normal points to the side from which the face is seen.
    Plane plane;
    /// A range in Map::vertices. The polygon is convex, and clockwise from the front.
    Range vertices;
    /// An index in Map::textures. For a set of random tiles, the loader has already chosen one.
    std::uint32_t texture = 0;
    /// Maps a point to texel coordinates in a texture of Texture::width by Texture::height.
    TexAxes toTexels;
    /// Maps a point to luxel coordinates, where (0, 0) is the centre of the first luxel.
    TexAxes toLuxels;
    /// The first byte in Map::lighting of `styleCount` RGB lightmaps, back to back.
    std::uint32_t lightOffset = 0;
    /// The lightmap's size is set for every Lit face, even a black one, since dynamic lights reach it.
    std::uint16_t lightWidth = 0;
    std::uint16_t lightHeight = 0;
    std::array<std::uint8_t, 4> styles{};
    std::uint8_t styleCount = 0;
    SurfaceType surface = SurfaceType::Lit;
    /// Below 255 the face is blended over what lies behind it.
    std::uint8_t opacity = 255;
    /// Added to the texel coordinate s each second, before the brush entity's own scrolling.
    float flowSpeed = 0;
    /// Whether the texture moves at its brush entity's BrushState::scrollSpeed.
    bool scrolls = false;
};

struct Model {
    /// The bounds as the file has them; the games widen them by a unit.
    Box bounds;
    Child root = -1;
    Range faces;
};

/// An entity that has one of the map's models. Where it is and how it looks is in its BrushState.
struct BrushEntity {
    /// An index in Map::entities().
    std::uint32_t entity = 0;
    /// An index in Map::models.
    std::uint32_t model = 0;
};

/// An entity that shows a sprite. Where it is and how it looks is in its SpriteState.
struct SpriteEntity {
    /// An index in Map::entities().
    std::uint32_t entity = 0;
    /// An index in Map::sprites.
    std::uint32_t sprite = 0;
    /// Set for a glow that keeps its size and strength at any distance.
    bool isConstantGlow = false;
};

struct MeshModel;

/// An entity that shows a studio or alias model. Where it is and how it looks is in its ModelState.
struct ModelEntity {
    /// An index in Map::entities().
    std::uint32_t entity = 0;
    /// An index in Map::meshModels.
    std::uint32_t model = 0;
    /// The key "body", which picks a submodel of each body part. It is never negative.
    std::int32_t body = 0;
    /// An index in MeshModel::skinFamilies.
    std::uint32_t skin = 0;
    /// What the entity plays after it is fired once; firing it again brings back the animation that it spawned with.
    std::optional<ModelAnimation> switchedAnimation;
};

/// How the beams of Spirit's env_rain cross its brush.
struct BeamBrush {
    /// What a solid in a beam's way does to it.
    enum class Extent : std::uint8_t { Ignores, Stops, Arcs, StopsFromBelow, ArcsFromBelow, ArcsThrough };

    /// Each beam starts at a random point of this flat box, and ends `span` away.
    Box starts;
    glm::vec3 span{0};
    Extent extent = Extent::Ignores;
    int count = 0;
};

/// An env_beam or env_laser.
struct BeamEntity {
    /// An index in Map::entities().
    std::uint32_t entity = 0;
    /// An index in Map::sprites.
    std::uint32_t sprite = 0;
    /// The entities at which the beam can start and end, in Map::entities(). Each strike picks one of each. With no
    /// ends, it strikes a surface within `radius` of its start.
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> ends;
    /// How far the beam reaches to each side of its middle, and how far its noise moves it for each unit of its length.
    float halfWidth = 0;
    float noise = 0;
    /// The sprite's lengths that pass a point each second.
    float scrollSpeed = 0;
    float firstFrame = 0;
    float framesPerSecond = 0;
    /// The seconds that a strike lasts, and the pause before the next. A beam with no life stays.
    float life = 0;
    float pause = 0;
    float radius = 0;
    /// The pause is the longest of a random one.
    bool pausesAtRandom = false;
    /// The beam is a circle through its start and its end.
    bool isRing = false;
    bool fadesIn = false;
    bool fadesOut = false;
    /// A laser ends at the first solid on its way.
    bool stopsAtSolids = false;
    /// Set when the entity's own origin is the start, for lack of another; then a strike runs between two surfaces.
    bool strikesAnywhere = false;
    /// When set, the entity has no ends. It makes a burst of beams after each `pause`, or just one if that is 0.
    std::optional<BeamBrush> brush;

    /// Whether the game sends the beam as strikes, and not as a steady entity.
    bool strikes() const { return life > 0 || isRing; }
};

struct Sky {
    /// The sides seen looking along +X, -X, +Y, -Y, +Z, -Z: the files rt, lf, bk, ft, up, dn. All are squares of one
    /// size, and a missing one gets a placeholder.
    std::array<Image, 6> sides;
    /// When set, the sky is this texture's two scrolling halves instead of the box.
    std::optional<std::uint32_t> layeredTexture;
    /// The origin of Spirit's env_sky. The view from there shows wherever the map has no face.
    std::optional<glm::vec3> room;
};

/// How the map's game turns texels and luxels into pixels, with colours from 0 to 1:
/// min(1, texel^textureGamma * textureScale) * min(lightCap, lightScale * sum of luxel * style weight).
struct LightingModel {
    float textureGamma = 1;
    float textureScale = 1;
    /// This scale assumes that a style weighs 1 at the letter 'm'.
    float lightScale = 1;
    float lightCap = 1;
    /// Light over the cap is scaled down by its largest channel instead of clipped.
    bool keepsLightHue = false;
    float animationFramesPerSecond = 10;
    /// Set when the game's software renderer draws everything in one palette.
    std::optional<Palette> palette;
    /// The game's table for `palette`, in rows of 256: 64 of light and maybe 256 of blending. Empty if not found.
    std::vector<std::uint8_t> colormap;
    /// A luxel's weight at the style letter 'm' in the game's paletted software renderer.
    float paletteLightWeight = 264;
};

struct VisData {
    std::uint32_t clusterCount = 0;
    /// Where each cluster's compressed row starts in `rows`, or -1 if it has none.
    std::vector<std::int32_t> rowOffsets;
    std::vector<std::uint8_t> rows;
};

enum class Game : std::uint8_t { HalfLife, Quake, Quake2 };

/// A map of any supported format. The loader has checked every index, range and number, so users need not.
struct Map {
    /// The format's name, for display only: nothing past the loader branches on it.
    std::string format;
    /// Only this module branches on the game. The others ask classOf and rulesOf, in bsp/game.
    Game game = Game::HalfLife;

    ModOverrides overrides;
    EntityText entityText;
    std::vector<Node> nodes;
    std::vector<Leaf> leaves;
    std::vector<std::uint32_t> leafFaces;
    std::vector<Face> faces;
    std::vector<glm::vec3> vertices;
    /// The first model is the world.
    std::vector<Model> models;
    std::vector<BrushEntity> brushEntities;
    VisData vis;

    std::vector<Texture> textures;
    std::vector<std::uint8_t> lighting;
    std::vector<Sprite> sprites;
    std::vector<SpriteEntity> spriteEntities;
    /// The models that entities show, placeholders among them. None is null.
    std::vector<std::shared_ptr<const MeshModel>> meshModels;
    std::vector<ModelEntity> modelEntities;
    std::vector<BeamEntity> beamEntities;
    /// How the entities stand when the map has just started.
    EntityStates spawnStates;
    Sky sky;
    LightingModel lightingModel;

    const Model& world() const { return models.front(); }
    const std::vector<Entity>& entities() const { return entityText.entities; }
};

} // namespace squall::bsp
