#include "viewer/navigation/Outlook.h"

#include "bsp/Trace.h"
#include "bsp/game/Player.h"
#include "viewer/Material.h"
#include "viewer/TextureImage.h"
#include "viewer/navigation/Picking.h"
#include "weather/model/Profile.h"
#include "weather/systems/buzer/Birth.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

namespace squall::viewer {

namespace {

using bsp::Contents;

constexpr float sightRange = 16384;
constexpr glm::vec3 zenith{0, 0, 1};
/// The degrees above and below the middle of the picture that the rays cover.
constexpr float halfFanHeight = 30;
/// Nothing can be made out below this brightness.
constexpr float black = 0.045F;

/// These caps bound the time that a hostile map can take.
constexpr std::size_t maxDrawnEntities = 512;
constexpr std::size_t maxSearchedFaces = 1024;
constexpr int maxPanes = 4;

/// 0 at `from` and 1 at `to`, which may be the lower, and level beyond them.
float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

bool liesOn(const bsp::Map& map, const bsp::Face& face, glm::vec3 point) {
    constexpr float margin = 0.5F;
    return std::abs(face.plane.distanceTo(point)) <= margin && face.surface != bsp::SurfaceType::Hidden &&
           isWithinEdges(map, face, point, margin);
}

/// The face at which a trace ended, or null. `point` is its end in the space of the model that it hit.
const bsp::Face* faceAt(const bsp::Map& map, std::int32_t brushEntity, glm::vec3 point) {
    const auto capped = [](bsp::Range range) {
        return bsp::Range{range.first, std::min<std::uint32_t>(range.count, maxSearchedFaces)};
    };
    if (brushEntity >= 0) {
        const std::span faces = capped(map.models[map.brushEntities[brushEntity].model].faces).of(map.faces);
        const auto found = std::ranges::find_if(faces, [&](const bsp::Face& face) { return liesOn(map, face, point); });
        return found != faces.end() ? &*found : nullptr;
    }
    for (const std::uint32_t index : capped(map.leaves[bsp::leafAt(map, point)].faces).of(map.leafFaces)) {
        if (liesOn(map, map.faces[index], point)) {
            return &map.faces[index];
        }
    }
    return nullptr;
}

float greyOf(glm::vec3 colour) {
    return glm::dot(colour, glm::vec3(0.3F, 0.55F, 0.15F)) / 255;
}

/// The same for the faces into which a compiler has cut one wall.
std::size_t surfaceKey(const bsp::Face& face) {
    const float plane = face.plane.distance + glm::dot(face.plane.normal, glm::vec3(37, 59, 83));
    return static_cast<std::size_t>(std::lround(plane)) % 251 + std::size_t{face.texture} * 29;
}

/// The light on a point of a Lit face when the map starts.
float lightAt(const bsp::Map& map, const bsp::Face& face, glm::vec3 point) {
    const auto along = [](float luxel, std::uint16_t size) {
        return luxel > 0 ? static_cast<std::size_t>(std::lround(std::min(luxel, static_cast<float>(size - 1)))) : 0;
    };
    const glm::vec2 luxel = face.toLuxels(point);
    const std::size_t place = along(luxel.y, face.lightHeight) * face.lightWidth + along(luxel.x, face.lightWidth);
    float light = 0;
    for (std::size_t layer = 0; layer < face.styleCount; ++layer) {
        const std::size_t at = face.lightOffset + 3 * (layer * face.lightWidth * face.lightHeight + place);
        const float weight =
            static_cast<float>(map.spawnStates.lightStyles[face.styles[layer]].front() - 'a') / ('m' - 'a');
        light += weight * greyOf({map.lighting[at], map.lighting[at + 1], map.lighting[at + 2]});
    }
    return std::min(map.lightingModel.lightCap, map.lightingModel.lightScale * light);
}

/// How bright a point of a face is drawn, or nothing if one can see through it.
std::optional<float> brightnessAt(const bsp::Map& map, const bsp::Face& face, const FrameEntity& entity,
                                  glm::vec3 point) {
    const Material material = materialOf(map, face, entity);
    const bsp::Texture& texture = map.textures[face.texture];
    const bsp::Rgba texel = texelAt(texture, face.toTexels(point) / glm::vec2(texture.width, texture.height));
    const bool isThin = material.blend == Blend::Additive || (material.colour.a < 0.7F && !material.isWarped);
    if (isThin || (material.blend != Blend::Opaque && material.isTextured && texel.a == 0)) {
        return std::nullopt;
    }
    const bsp::LightingModel& model = map.lightingModel;
    const float shade = material.isTextured ? std::pow(greyOf(rgbOf(texel)), model.textureGamma) * model.textureScale
                                            : greyOf(glm::vec3(material.colour) * 255.0F);
    return std::min(1.0F, shade * (material.isLit ? lightAt(map, face, point) : 1));
}

} // namespace

/// What an upright strip of the picture shows. Each value is a share, from 0 to 1.
struct Outlook::Slice {
    float sky = 0;
    /// What is neither sky nor too dark to make out.
    float lit = 0;
    /// Walls and panes close to the eye, and holes in the ground.
    float flaws = 0;
    /// How far one sees about the horizon.
    float depth = 0;
    /// How much of the air just ahead has weather in it.
    float wet = 0;
    /// A bit for each surface that shows.
    std::bitset<256> surfaces;
    int rays = 0;
};

Outlook::Outlook(const bsp::Map& map, const bsp::EntityStates& states, const std::optional<weather::Weather>& weather)
    : map_(map), states_(states), weather_(weather && weather->drips > 0 ? weather : std::nullopt),
      obstacles_(map, states) {
    for (const bsp::Texture& texture : map.textures) {
        isNamedSky_.push_back(!map.overrides.skyTextures.empty() &&
                              map.overrides.skyTextures.contains(bsp::skyTextureKey(texture.name)));
    }
}

/// Returns false for an eye that is not in the air.
bool Outlook::standAt(glm::vec3 eye) {
    eye_ = eye;
    if (bsp::surroundings(map_, states_, eye) != Contents::Empty) {
        return false;
    }
    pvs_.read(map_, bsp::clusterAt(map_, eye));
    drawn_.clear();
    for (std::uint32_t index = 0; index < states_.brushes.size() && drawn_.size() < maxDrawnEntities; ++index) {
        const bsp::BrushState& state = states_.brushes[index];
        if (state.isDrawn() && pvs_.hasAny(state.clusters)) {
            drawn_.push_back(index);
        }
    }
    const Sight overhead = look(zenith);
    isOutdoors_ = overhead.isSky;
    return overhead.clearance > 0;
}

bool Outlook::isSky(const bsp::Face& face) const {
    return face.surface == bsp::SurfaceType::Sky || isNamedSky_[face.texture];
}

Outlook::Sight Outlook::look(glm::vec3 direction) const {
    constexpr bsp::ContentsSet pastWindows{Contents::Solid, Contents::SolidSky, Contents::Sky,
                                           Contents::Water, Contents::Slime,    Contents::Lava};
    Sight sight{.clearance = sightRange};
    bsp::ContentsSet stops = bsp::allButEmpty;
    std::span<const std::uint32_t> entities = drawn_;
    std::vector<std::uint32_t> unpassed;
    for (int pane = 0; pane < maxPanes; ++pane) {
        const bsp::Trace hit = bsp::trace(map_, states_, entities, eye_, eye_ + direction * sightRange, stops);
        const bool isWorld = hit.brushEntity < 0;
        sight.distance = hit.fraction * sightRange;
        sight.isGround = hit.normal.z > bsp::walkableSlope;
        sight.isSky = !hit.hit() || hit.contents == Contents::Sky || hit.contents == Contents::SolidSky;
        if (sight.isSky) {
            break;
        }
        const FrameEntity entity = isWorld ? FrameEntity() : frameEntityOf(states_.brushes[hit.brushEntity]);
        const glm::vec3 point = entity.pose.toModel(hit.end);
        const bsp::Face* face = faceAt(map_, hit.brushEntity, point);
        // Where the world has no face the picture shows the sky room, or else nothing.
        sight.isSky = face != nullptr ? isSky(*face) : isWorld && map_.sky.room;
        if (sight.isSky) {
            break;
        }
        const std::optional<float> brightness =
            face != nullptr ? brightnessAt(map_, *face, entity, point) : std::nullopt;
        if (brightness || (isWorld && hit.contents != Contents::Window)) {
            sight.brightness = brightness.value_or(0);
            sight.face = face;
            break;
        }
        if (hit.startsSolid || (face != nullptr && !sight.isGround && !map_.textures[face->texture].isClear)) {
            sight.clearance = std::min(sight.clearance, sight.distance);
        }
        if (isWorld) {
            stops = pastWindows;
        } else {
            unpassed = std::vector(entities.begin(), entities.end());
            std::erase(unpassed, static_cast<std::uint32_t>(hit.brushEntity));
            entities = unpassed;
        }
    }
    sight.clearance = std::min(sight.clearance, sight.distance);
    return sight;
}

/// Whether drips pass a point while the player is at the eye.
bool Outlook::isInWeather(glm::vec3 point) const {
    if (!weather_) {
        const bsp::Trace above = bsp::traceWorld(map_, point, point + zenith * sightRange, bsp::allButEmpty);
        if (above.contents != Contents::Solid) {
            return !bsp::isLiquid(above.contents) && above.contents != Contents::Window;
        }
        const bsp::Face* face = faceAt(map_, -1, above.end);
        return face != nullptr ? isSky(*face) : map_.sky.room.has_value();
    }
    const glm::vec3 velocity(weather_->windX, weather_->windY, -weather_->fallSpeed());
    const float seconds = (weather_->height - point.z) / weather_->fallSpeed();
    const glm::vec3 start = point - velocity * seconds;
    const glm::vec2 spread = glm::abs(glm::vec2(weather_->randX, weather_->randY)) * seconds / 2.0F;
    if (seconds <= 0 ||
        !glm::all(glm::lessThanEqual(glm::abs(glm::vec2(start - eye_)), std::abs(weather_->distance) + spread))) {
        return false;
    }
    const weather::Birth birth = weather::decideTrueBirth(obstacles_, weather::defaultProfile(), start, velocity);
    return birth.isBorn() && birth.deathHeight < point.z;
}

Outlook::Slice Outlook::sliceAt(float yaw, float pitch, int rows) const {
    const glm::vec2 heading(std::cos(glm::radians(yaw)), std::sin(glm::radians(yaw)));
    const float share = 1 / static_cast<float>(rows);
    Slice slice{.rays = rows};
    float horizonWeight = 0;
    for (int row = 0; row < rows; ++row) {
        const float height = static_cast<float>(2 * row + 1 - rows) * share;
        const float elevation = glm::radians(height * halfFanHeight - pitch);
        const glm::vec3 direction(heading * std::cos(elevation), std::sin(elevation));
        const Sight sight = look(direction);
        slice.sky += sight.isSky ? share : 0;
        slice.lit += share * std::sqrt(ramp(sight.brightness, black, 0.22F));
        if (sight.face != nullptr && sight.brightness > black) {
            slice.surfaces.set(surfaceKey(*sight.face) % slice.surfaces.size());
        }
        if (sight.isSky) {
            // Sky in place of the ground is a hole in the map, or its edge.
            slice.flaws += elevation < -0.1F ? 2 * share : 0;
        } else if (sight.clearance < sight.distance) {
            slice.flaws += share * 0.7F * ramp(sight.clearance, 256, 64);
        } else if (!sight.isGround) {
            slice.flaws += share * std::pow(ramp(sight.distance, 448, 64), 2.0F);
        } else {
            // From a standing player's eye level ground is further off than this.
            slice.flaws += share * ramp(sight.distance, 112, 64);
        }
        // Neither the edge of the map nor darkness gives a sense of depth.
        const float weight = ramp(std::abs(height - 0.1F), 0.5F, 0);
        slice.depth +=
            weight * (sight.brightness > black ? 1 : 0.5F) * std::pow(ramp(std::log2(sight.distance + 1), 5, 10), 2.0F);
        horizonWeight += weight;
        if (2 * row + 1 == rows) {
            // Further drips are too thin to see.
            for (const float distance : {80.0F, 220.0F}) {
                slice.wet += distance < sight.distance && isInWeather(eye_ + direction * distance) ? 0.5F : 0;
            }
        }
    }
    slice.depth /= horizonWeight;
    return slice;
}

/// The slices run across the picture. Each fault scales the score down, so that no merit makes up for it.
float Outlook::judge(std::span<const Slice> slices) const {
    Slice mean;
    float middleDepth = 0;
    float middleWeight = 0;
    const float share = 1 / static_cast<float>(slices.size());
    for (float across = share - 1; const Slice& slice : slices) {
        mean.sky += share * slice.sky;
        mean.lit += share * slice.lit;
        mean.flaws += share * slice.flaws;
        mean.wet += share * slice.wet;
        mean.surfaces |= slice.surfaces;
        mean.rays += slice.rays;
        const float weight = 1.1F - std::abs(across);
        middleDepth += weight * slice.depth;
        middleWeight += weight;
        across += 2 * share;
    }
    const float depth = glm::mix(0.01F, 1.0F, ramp(middleDepth / middleWeight, 0, 0.85F));
    const float room = std::exp(-3 * mean.flaws);
    const float light = glm::mix(0.03F, 1.0F, ramp(mean.lit / std::max(1 - mean.sky, 0.3F), 0, 0.8F));
    const float surfaces = static_cast<float>(mean.surfaces.count()) / std::sqrt(static_cast<float>(mean.rays));
    const float variety = glm::mix(0.55F, 1.0F, ramp(surfaces, 0.2F, 2.2F));
    const float sky = glm::mix(0.6F, 1.0F, ramp(mean.sky, 0, 0.1F)) * glm::mix(0.2F, 1.0F, ramp(mean.sky, 0.7F, 0.35F));
    const float wet = glm::mix(weather_ ? 0.1F : 0.5F, 1.0F, ramp(mean.wet, 0, 0.75F));
    return depth * room * light * variety * sky * wet * (isOutdoors_ ? 1 : 0.8F);
}

float Outlook::promiseOf(glm::vec3 eye) {
    if (!standAt(eye)) {
        return 0;
    }
    const float light = glm::mix(0.4F, 1.0F, ramp(look(-zenith).brightness, black, 0.16F));
    return light * (isOutdoors_ ? 1 : 0.6F) * (isInWeather(eye) ? 1 : 0.5F);
}

ScoredView Outlook::bestFrom(glm::vec3 eye) {
    constexpr int step = 18;
    constexpr int around = 360 / step;
    constexpr int inView = 90 / step;
    ScoredView best{{.eye = eye}};
    if (!standAt(eye)) {
        return best;
    }
    std::array<Slice, around + inView> slices;
    for (int i = 0; i < around + inView; ++i) {
        const int turns = i - inView / 2;
        slices[i] = i < around ? sliceAt(static_cast<float>(turns * step), 0, 5) : slices[i - around];
    }
    for (int i = 0; i < around; ++i) {
        if (const float score = judge(std::span(slices).subspan(i, inView)); score > best.score) {
            best = {{.eye = eye, .yaw = static_cast<float>(i * step)}, score};
        }
    }
    return best;
}

float Outlook::scoreOf(const Camera& camera) {
    if (!standAt(camera.eye)) {
        return 0;
    }
    std::array<Slice, 13> slices;
    for (int i = -6; Slice & slice : slices) {
        // The slices are evenly spaced on the screen, and so closer in angle at its sides.
        const float aside = glm::degrees(std::atan(static_cast<float>(i++) / 6.25F));
        slice = sliceAt(camera.yaw + aside, camera.pitch, 7);
    }
    return judge(slices);
}

} // namespace squall::viewer
