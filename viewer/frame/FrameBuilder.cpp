#include "viewer/frame/FrameBuilder.h"

#include "bsp/ModelBounds.h"
#include "viewer/Material.h"
#include "viewer/frame/Animation.h"
#include "viewer/frame/Beams.h"
#include "viewer/frame/LightMarks.h"
#include "viewer/frame/Models.h"
#include "viewer/frame/MotionMarks.h"
#include "viewer/frame/Overlays.h"
#include "viewer/frame/Shapes.h"
#include "viewer/frame/Sprites.h"
#include "viewer/frame/Tints.h"
#include "viewer/frame/WeatherTriangles.h"
#include "viewer/frame/WorldWalk.h"
#include "weather/systems/buzer/Simulation.h"
#include "weather/systems/featureful/ParticleSimulation.h"

#include <algorithm>

namespace squall::viewer {

class FrameBuilder::Steps {
public:
    explicit Steps(const bsp::Map& map)
        : map_(map), table_(tabulateFaces(map)), marks_(map), world_(map, table_, marks_), lights_(map, table_),
          motion_(map.brushEntities.size()), models_(map), sprites_(map), beams_(map), tints_(map), overlays_(map),
          weather_(map) {
        frame.entities.reserve(map.brushEntities.size() + 1);
    }

    void build(const Scene& scene) {
        const Projection view(scene.camera, scene.size);
        const bsp::EntityStates& states = scene.entities != nullptr ? *scene.entities : map_.spawnStates;
        const bool isViewStill = keepsView(scene);
        setUp(scene, states, view);
        markPvs(scene);
        findOpaqueEntities(states);
        markLights(scene, states);
        addWorld(view);
        if (scene.player) {
            std::erase_if(frame.worldFaces,
                          [this](std::uint32_t face) { return map_.faces[face].surface == bsp::SurfaceType::Sky; });
        }
        addBrushEntities(states, view, isViewStill);
        stats.isAnimated = models_.add(scene, states, view, isViewStill, marks_, order_, frame);
        if (!scene.player) {
            stats.isAnimated = sprites_.add(states, opaqueEntities_, view, marks_, order_, frame) || stats.isAnimated;
            stats.isAnimated = beams_.add(states, view, marks_, sprites_, order_, frame) || stats.isAnimated;
        }
        addTranslucentAndWeather(scene, view);
        overlays_.add(scene, states, view, frame);
        tints_.apply(states, frame);
        count(scene);
    }

    Frame frame;
    FrameStats stats;

private:
    /// Whether the scene is seen and lit as the last frame was.
    bool keepsView(const Scene& scene) const {
        return scene.camera == frame.camera && scene.size == frame.size && scene.options.shading == frame.shading &&
               castsFlashlight(scene) != frame.lights.empty();
    }

    static bool castsFlashlight(const Scene& scene) { return scene.options.hasFlashlight && !scene.player; }

    weather::Fog fogSeen(const Scene& scene, const bsp::EntityStates& states) const {
        const weather::FogClears clears = scene.fog.clears;
        const glm::vec3 probe =
            clears == weather::FogClears::WaistDeep ? scene.camera.playerOrigin() : scene.camera.eye;
        const bool isShown = scene.options.showsFog && scene.options.shading == Shading::Game && !scene.player;
        return isShown && (clears == weather::FogClears::Never || !isLiquid(surroundings(map_, states, probe)))
                   ? scene.fog
                   : weather::Fog();
    }

    void setUp(const Scene& scene, const bsp::EntityStates& states, const Projection& view) {
        frame.camera = scene.camera;
        frame.size = scene.size;
        frame.time = scene.time;
        frame.shading = scene.options.shading;
        frame.fog = fogSeen(scene, states);
        frame.brightness = scene.options.brightness;
        frame.lights.clear();
        frame.entities.resize(worldEntity + 1);
        frame.solidBatches.clear();
        frame.solidModels.clear();
        frame.lateModels.clear();
        frame.translucent.clear();
        frame.overlays.clear();
        frame.lines.clear();
        frame.linesOnTop.clear();
        frame.batchFaces.clear();
        frame.triangleVertices.clear();
        order_.reset(view);
        animate(map_, states, frame);
    }

    void markPvs(const Scene& scene) {
        if (!scene.options.locksPvs || !clusters_) {
            clusters_ = eyeClusters(map_, scene.camera.eye);
        }
        marks_.mark(scene.options.usesPvs && !scene.player ? *clusters_ : bsp::EyeClusters{});
    }

    void findOpaqueEntities(const bsp::EntityStates& states) {
        opaqueEntities_.clear();
        for (std::uint32_t index = 0; index < states.brushes.size(); ++index) {
            if (const bsp::BrushState& state = states.brushes[index];
                state.isDrawn() && state.appearance.mode == bsp::RenderMode::Normal) {
                opaqueEntities_.push_back(index);
            }
        }
    }

    void markLights(const Scene& scene, const bsp::EntityStates& states) {
        if (castsFlashlight(scene)) {
            lights_.addFlashlight(states, opaqueEntities_, scene.camera, frame.lights);
        }
        lights_.mark(states, frame);
    }

    void addWorld(const Projection& view) {
        world_.collect(view, frame.worldFaces, translucentFaces_);
        forEachPane(translucentFaces_, [&](std::span<const std::uint32_t> faces, const bsp::Box& bounds) {
            order_.add({.faces = addBatch(worldEntity, faces)}, bounds);
        });
    }

    void addBrushEntities(const bsp::EntityStates& states, const Projection& view, bool isViewStill) {
        movingEntities_.clear();
        for (std::uint32_t index = 0; index < states.brushes.size(); ++index) {
            const bsp::BrushState& state = states.brushes[index];
            if (!state.isDrawn() || !marks_.pvs().hasAny(state.clusters) || !view.sees(state.bounds)) {
                continue;
            }
            if (motion_.moves(index, frameEntityOf(state), isViewStill)) {
                movingEntities_.push_back(index);
            } else if (const FaceBatch solid = addBrushEntity(index, state, view); solid.faces.count > 0) {
                frame.solidBatches.push_back(solid);
            }
        }
        for (const std::uint32_t index : movingEntities_) {
            if (const FaceBatch solid = addBrushEntity(index, states.brushes[index], view); solid.faces.count > 0) {
                frame.translucent.push_back({.faces = solid});
            }
        }
    }

    /// Hands the entity's translucent faces over for sorting, and returns its solid ones.
    FaceBatch addBrushEntity(std::uint32_t brushEntity, const bsp::BrushState& state, const Projection& view) {
        const bsp::Model& model = map_.models[map_.brushEntities[brushEntity].model];
        const FrameEntity entity = frameEntityOf(state);
        const auto index = static_cast<std::uint32_t>(frame.entities.size());
        frame.entities.push_back(entity);
        const glm::vec3 eye = entity.pose.toModel(view.eye());
        const bool isPlain =
            entity.appearance.mode == bsp::RenderMode::Normal || entity.appearance.mode == bsp::RenderMode::Solid;
        const std::size_t first = frame.batchFaces.size();
        translucentFaces_.clear();
        for (std::uint32_t face = model.faces.first; face < model.faces.first + model.faces.count; ++face) {
            const FaceFacts& facts = table_[face];
            if (facts.isSeenFrom(eye) && view.sees(bsp::posedBox(facts.bounds, entity.pose))) {
                const bool isTranslucent =
                    isPlain ? facts.isTranslucent : materialOf(map_, map_.faces[face], entity).isTranslucent();
                (isTranslucent ? translucentFaces_ : frame.batchFaces).push_back(face);
            }
        }
        const FaceBatch solid{index, rangeFrom(first, frame.batchFaces)};
        if (!translucentFaces_.empty()) {
            std::ranges::sort(translucentFaces_, {}, [&](std::uint32_t face) {
                const glm::vec3 offset = table_[face].bounds.centre() - eye;
                return std::pair(glm::dot(offset, offset), face);
            });
            std::ranges::reverse(translucentFaces_);
            order_.add({.faces = addBatch(index, translucentFaces_)}, bsp::posedBox(model.bounds, entity.pose));
        }
        return solid;
    }

    FaceBatch addBatch(std::uint32_t entity, std::span<const std::uint32_t> faces) {
        const std::size_t first = frame.batchFaces.size();
        frame.batchFaces.insert(frame.batchFaces.end(), faces.begin(), faces.end());
        return {entity, rangeFrom(first, frame.batchFaces)};
    }

    /// Calls back with each run of coplanar faces and the run's bounds.
    template <typename Callback>
    void forEachPane(std::span<const std::uint32_t> faces, const Callback& callback) const {
        while (!faces.empty()) {
            const bsp::Plane& plane = table_[faces.front()].plane;
            bsp::Box bounds = table_[faces.front()].bounds;
            std::size_t count = 1;
            for (; count < faces.size(); ++count) {
                const FaceFacts& next = table_[faces[count]];
                if (next.plane.normal != plane.normal || next.plane.distance != plane.distance) {
                    break;
                }
                bounds = joined(bounds, next.bounds);
            }
            callback(faces.first(count), bounds);
            faces = faces.subspan(count);
        }
    }

    void addTranslucentAndWeather(const Scene& scene, const Projection& view) {
        const std::vector<TranslucentItem>& items = order_.sort();
        const auto lastSlot = static_cast<std::uint32_t>(items.size());
        bins_.reset(view, scene.size, lastSlot);
        for (std::uint32_t slot = 0; slot < lastSlot && scene.sprites != nullptr; ++slot) {
            addToBins(slot, items[slot], view);
        }
        weather_.build(scene, view, bins_, frame);
        for (std::uint32_t slot = 0; slot < lastSlot; ++slot) {
            weather_.addSlot(slot, frame);
            frame.translucent.push_back(items[slot]);
        }
        weather_.addSlot(lastSlot, frame);
    }

    /// Additive surfaces dim nothing, so their order against the rain does not matter.
    void addToBins(std::uint32_t slot, const TranslucentItem& item, const Projection& view) {
        const auto addPane = [&](glm::vec3 normal, glm::vec3 point, const bsp::Box& bounds) {
            bins_.add(slot, {normal, glm::dot(normal, point)}, bounds);
        };
        if (item.triangles.vertices.count > 0 && item.triangles.blend == Blend::Alpha) {
            const std::span quad = item.triangles.vertices.of(frame.triangleVertices);
            const bsp::Box bounds =
                bsp::boundsOf(Quad{quad[0].position, quad[1].position, quad[2].position, quad[5].position});
            addPane(-view.forward(), bounds.centre(), bounds);
        }
        if (item.model && frame.lateModels[*item.model].part == ModelPart::Base) {
            const bsp::Box& bounds = frame.lateModels[*item.model].bounds;
            const glm::vec3 toEye = view.eye() - bounds.centre();
            addPane(glm::length(toEye) > 0 ? glm::normalize(toEye) : -view.forward(), bounds.centre(), bounds);
        }
        const FrameEntity& entity = frame.entities[item.faces.entity];
        const bsp::Pose& pose = entity.pose;
        forEachPane(item.faces.faces.of(frame.batchFaces),
                    [&](std::span<const std::uint32_t> faces, const bsp::Box& box) {
                        const bsp::Face& face = map_.faces[faces.front()];
                        if (materialOf(map_, face, entity).blend == Blend::Alpha) {
                            addPane(pose.rotation * face.plane.normal, pose.toWorld(map_.vertices[face.vertices.first]),
                                    bsp::posedBox(box, pose));
                        }
                    });
    }

    void count(const Scene& scene) {
        stats.leaf = leafAt(map_, scene.camera.eye);
        stats.leavesDrawn = world_.leafCount();
        stats.leavesTotal = marks_.openLeafCount();
        stats.facesDrawn = frame.worldFaces.size() + frame.batchFaces.size();
        stats.facesTotal = map_.faces.size();
        stats.isAnimated =
            stats.isAnimated || (scene.simulation != nullptr && !scene.simulation->isStill()) ||
            (scene.particles != nullptr && !scene.particles->isStill()) ||
            changesInTime(frame.worldFaces, worldEntity) ||
            std::ranges::any_of(frame.solidBatches, [&](const FaceBatch& batch) { return changesInTime(batch); }) ||
            std::ranges::any_of(frame.translucent, [&](const TranslucentItem& i) { return changesInTime(i.faces); });
    }

    bool changesInTime(const FaceBatch& batch) const {
        return changesInTime(batch.faces.of(frame.batchFaces), batch.entity);
    }

    bool changesInTime(std::span<const std::uint32_t> faces, std::uint32_t entity) const {
        const bool scrolls = frame.entities[entity].scrollSpeed != 0;
        return std::ranges::any_of(faces, [&](std::uint32_t face) {
            const FaceFacts& facts = table_[face];
            return facts.hasMovingTexture || (facts.flickers && frame.shading != Shading::FullBright) ||
                   (facts.scrolls && scrolls) || (facts.hasAnimatedAlternate && frame.entities[entity].showsAlternate);
        });
    }

    const bsp::Map& map_;
    FaceTable table_;
    /// The clusters whose PVS is drawn. They stay as they are while the PVS is locked.
    std::optional<bsp::EyeClusters> clusters_;
    PvsMarks marks_;
    WorldWalk world_;
    LightMarks lights_;
    MotionMarks<FrameEntity> motion_;
    Models models_;
    Sprites sprites_;
    Beams beams_;
    Tints tints_;
    Overlays overlays_;
    /// The brush entities that stop a flashlight and hide a glow, as indices in Map::brushEntities.
    std::vector<std::uint32_t> opaqueEntities_;
    std::vector<std::uint32_t> movingEntities_;
    std::vector<std::uint32_t> translucentFaces_;
    TranslucentOrder order_;
    TranslucentBins bins_;
    WeatherTriangles weather_;
};

FrameBuilder::FrameBuilder(const bsp::Map& map)
    : steps_(std::make_unique<Steps>(map)), skyRoom_(map.sky.room),
      backdropSteps_(skyRoom_ ? std::make_unique<Steps>(map) : nullptr) {}

FrameBuilder::~FrameBuilder() = default;

const Frame& FrameBuilder::build(const Scene& scene) {
    steps_->build(scene);
    steps_->frame.backdrop = nullptr;
    steps_->frame.isBackdropAnimated = false;
    if (skyRoom_ && !scene.player) {
        Scene room{.camera = scene.camera, .size = scene.size, .time = scene.time, .entities = scene.entities};
        room.camera.eye = *skyRoom_;
        room.fog = steps_->frame.fog;
        room.options.shading = scene.options.shading;
        room.options.showsModels = scene.options.showsModels;
        room.options.showsPlaceholders = scene.options.showsPlaceholders;
        backdropSteps_->build(room);
        backdropSteps_->frame.tint = glm::vec4(0);
        steps_->frame.backdrop = &backdropSteps_->frame;
        steps_->frame.isBackdropAnimated = backdropSteps_->stats.isAnimated;
        steps_->stats.isAnimated = steps_->stats.isAnimated || backdropSteps_->stats.isAnimated;
    }
    return steps_->frame;
}

const FrameStats& FrameBuilder::stats() const {
    return steps_->stats;
}

} // namespace squall::viewer
