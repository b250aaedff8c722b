#include "viewer/frame/Overlays.h"

#include "bsp/game/EntityBox.h"
#include "viewer/Boxes.h"
#include "viewer/ClassColours.h"
#include "viewer/Material.h"
#include "viewer/SpawnSquare.h"
#include "viewer/frame/Shapes.h"

#include <algorithm>

namespace squall::viewer {

namespace {

/// Neighbouring cells in a row with the same colour, size and height are merged into one quad.
void addCells(std::span<const OverlayCell> cells, const Projection& view, Frame& frame) {
    const auto continues = [](const OverlayCell& a, const OverlayCell& b) {
        return a.colour == b.colour && a.size == b.size && a.centre.y == b.centre.y &&
               std::abs(a.centre.z - b.centre.z) < 0.01F && std::abs(b.centre.x - a.centre.x - a.size) < 0.01F;
    };
    for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
        while (last + 1 < cells.size() && continues(cells[last], cells[last + 1])) {
            ++last;
        }
        const glm::vec3 centre = (cells[first].centre + cells[last].centre) * 0.5F;
        const glm::vec2 half = glm::vec2(last - first + 1, 1) * (cells[first].size / 2);
        if (view.sees(centre, half.x + half.y)) {
            addQuad(frame.triangleVertices, quadAround(centre, {half.x, 0, 0}, {0, half.y, 0}), cells[first].colour);
        }
    }
}

void addArrow(std::vector<TriangleVertex>& triangles, glm::vec3 centre, glm::vec2 span, bsp::Rgba colour) {
    const glm::vec3 along(span / 2.0F, 0);
    const glm::vec3 across = glm::vec3(-along.y, along.x, 0) * 0.07F;
    const glm::vec3 neck = centre + along * 0.5F;
    addQuad(triangles, {centre - along + across, neck + across, neck - across, centre - along - across}, colour);
    addPolygon(triangles, std::array{neck + across * 4.0F, centre + along, neck - across * 4.0F}, {}, colour);
}

void addSpawnPlane(const weather::Weather& weather, Frame& frame) {
    const bsp::Rgba colour = classColour("rain_settings");
    const bsp::Box square = spawnSquare(frame.camera, weather);
    const Quad quad{cornerOf(square, 0), cornerOf(square, 1), cornerOf(square, 3), cornerOf(square, 2)};
    addQuad(frame.triangleVertices, quad, withAlpha(colour, 0.2F));
    // The outline shows through walls and the sky, so that a plane at a height where it cannot rain can still be found.
    addOutline(frame.linesOnTop, quad, {}, colour);

    // Each tile has a wind arrow, so that one is in view whichever way the camera looks.
    constexpr int tiles = 4;
    const float tile = (square.max.x - square.min.x) / tiles;
    const glm::vec2 wind = glm::clamp(glm::vec2(weather.windX, weather.windY), -1e6F, 1e6F);
    const float speed = glm::length(wind);
    for (int i = 1; i < tiles; ++i) {
        const float share = static_cast<float>(i) / tiles;
        addLine(frame.lines, glm::mix(quad[0], quad[1], share), glm::mix(quad[3], quad[2], share), colour);
        addLine(frame.lines, glm::mix(quad[0], quad[3], share), glm::mix(quad[1], quad[2], share), colour);
    }
    for (int i = 0; speed > 0 && i < tiles * tiles; ++i) {
        constexpr float halfStrength = 150;
        const float length = tile * (0.15F + 0.7F * speed / (speed + halfStrength));
        const glm::vec2 offset = (glm::vec2(glm::ivec2(i % tiles, i / tiles)) + 0.5F) * tile;
        addArrow(frame.triangleVertices, square.min + glm::vec3(offset, 0), wind / speed * length,
                 {255, 255, 255, 170});
    }
}

void addTargetLine(const TargetLine& line, const Projection& view, Frame& frame) {
    constexpr bsp::Rgba colour{255, 200, 80};
    constexpr float headPixels = 10;
    addLine(frame.linesOnTop, line.from, line.to, colour);
    const glm::vec3 middle = (line.from + line.to) / 2.0F;
    const glm::vec3 across = glm::cross(line.to - line.from, middle - view.eye());
    if (glm::length(across) > 0) {
        const float size = headPixels * view.depthOf(middle) / view.focalLength();
        const glm::vec3 back = glm::normalize(line.from - line.to) * size;
        for (const float side : {-0.5F, 0.5F}) {
            addLine(frame.linesOnTop, middle, middle + back + glm::normalize(across) * (side * size), colour);
        }
    }
}

/// The marks of a top view: the spawn square, and an arrow for the player that keeps its size on the screen.
void addPlayer(const Camera& player, const weather::Weather* weather, const Projection& view, Frame& frame) {
    const std::size_t first = frame.triangleVertices.size();
    const glm::vec3 place(glm::vec2(player.eye), std::min(player.eye.z, view.eye().z - view.nearPlane() * 1.001F));
    const float pixel = view.depthOf(place) / view.focalLength();
    if (weather != nullptr) {
        const float half = spawnSquare(player, *weather).max.x - place.x;
        for (const glm::vec3 out : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
            const glm::vec3 along = glm::vec3(out.y, out.x, 0) * (half + pixel);
            addQuad(frame.triangleVertices, quadAround(place + out * half, along, out * pixel),
                    classColour("rain_settings"));
        }
    }
    const glm::mat3 axes = bsp::rotationFromAngles({0, player.yaw, 0});
    for (const auto& [size, colour] : {std::pair(15.0F, bsp::Rgba{0, 0, 0}), {11.0F, {255, 255, 255}}}) {
        const auto at = [&, scale = size * pixel](float forward, float left) {
            return place + axes * glm::vec3(forward, left, 0) * scale;
        };
        addPolygon(frame.triangleVertices, std::array{at(1, 0), at(-0.7F, 0.7F), at(-0.35F, 0), at(-0.7F, -0.7F)}, {},
                   colour);
    }
    frame.overlays.push_back({.testsDepth = false, .vertices = rangeFrom(first, frame.triangleVertices)});
}

} // namespace

void Overlays::add(const Scene& scene, const bsp::EntityStates& states, const Projection& view, Frame& frame) {
    const std::size_t first = frame.triangleVertices.size();
    addCells(scene.cells, view, frame);
    if (scene.spawnPlane != nullptr && !scene.player) {
        addSpawnPlane(*scene.spawnPlane, frame);
    }
    if (scene.options.showsTriggers) {
        addTriggers(states, view, frame);
    }
    if (scene.options.showsEntities) {
        addEntities(states, scene.options, view, frame);
    }
    if (scene.options.showsWireframe) {
        addWireframe(frame);
    }
    if (scene.options.selectedEntity) {
        addSelection(states, scene.options, *scene.options.selectedEntity, frame);
    }
    if (scene.options.selectedFace && !scene.options.selectedEntity) {
        addOutline(frame.linesOnTop, map_.faces[*scene.options.selectedFace].vertices.of(map_.vertices), {},
                   {255, 255, 255});
    }
    for (const TargetLine& line : scene.targetLines) {
        addTargetLine(line, view, frame);
    }
    if (frame.triangleVertices.size() > first) {
        frame.overlays.push_back({.vertices = rangeFrom(first, frame.triangleVertices)});
    }
    if (scene.player) {
        addPlayer(*scene.player, scene.spawnPlane, view, frame);
    }
}

void Overlays::addEntities(const bsp::EntityStates& states, const ViewOptions& options, const Projection& view,
                           Frame& frame) {
    if (markers_.empty()) {
        for (std::uint32_t entity = 0; entity < map_.entities().size(); ++entity) {
            if (const std::optional<bsp::Box> box = entityBox(map_, states, entity)) {
                const std::optional<std::uint32_t> brush = brushEntityOf(map_, entity);
                const bool canMove =
                    brush || std::ranges::binary_search(map_.spriteEntities, entity, {}, &bsp::SpriteEntity::entity) ||
                    std::ranges::binary_search(map_.modelEntities, entity, {}, &bsp::ModelEntity::entity);
                markers_.push_back(
                    {entity, classColour(map_.entities()[entity].className()), brush, canMove ? std::nullopt : box});
            }
        }
    }
    for (const Marker& marker : markers_) {
        const bsp::Box box = marker.fixedBox ? *marker.fixedBox : entityBox(map_, states, marker.entity).value();
        const bool isBrush = marker.brushEntity.has_value();
        // A box around the eye is left out, or the player's start would put bars across the first view.
        if (!view.sees(box) || (isBrush ? !states.brushes[*marker.brushEntity].isDrawn() : box.contains(view.eye()))) {
            continue;
        }
        const bool hasOwnLook = isBrush || hasShownModel(map_, states, marker.entity, options);
        addBoxEdges(frame.lines, box, hasOwnLook ? withAlpha(marker.colour, 0.5F) : marker.colour);
        if (!hasOwnLook) {
            addBoxSides(frame.triangleVertices, box, view.eye(), withAlpha(marker.colour, 0.6F));
        }
    }
}

void Overlays::addTriggers(const bsp::EntityStates& states, const Projection& view, Frame& frame) {
    for (std::size_t index = 0; index < states.brushes.size(); ++index) {
        const bsp::BrushEntity& brushEntity = map_.brushEntities[index];
        if (const bsp::BrushState& state = states.brushes[index]; !state.isDrawn() && view.sees(state.bounds)) {
            addBrushes(brushEntity, state, classColour(map_.entities()[brushEntity.entity].className()), frame);
        }
    }
}

void Overlays::addSelection(const bsp::EntityStates& states, const ViewOptions& options, std::uint32_t entity,
                            Frame& frame) {
    constexpr bsp::Rgba colour{255, 255, 255};
    const std::optional<bsp::Box> box = entityBox(map_, states, entity);
    if (!box) {
        return;
    }
    addBoxEdges(frame.linesOnTop, *box, colour);
    if (const std::optional<std::uint32_t> index = brushEntityOf(map_, entity)) {
        addBrushes(map_.brushEntities[*index], states.brushes[*index], colour, frame);
    } else if (!hasShownModel(map_, states, entity, options)) {
        addBoxSides(frame.triangleVertices, *box, frame.camera.eye, withAlpha(colour, 0.4F));
    }
}

void Overlays::addBrushes(const bsp::BrushEntity& brushEntity, const bsp::BrushState& state, bsp::Rgba colour,
                          Frame& frame) {
    std::optional<std::vector<BrushPolygon>>& polygons = polygonsByModel_[brushEntity.model];
    if (!polygons) {
        polygons = brushPolygonsOf(map_, map_.models[brushEntity.model]);
    }
    if (polygons->empty()) {
        addBoxEdges(frame.lines, state.bounds, colour);
    }
    const glm::vec3 eye = state.pose.toModel(frame.camera.eye);
    for (const BrushPolygon& side : *polygons) {
        addOutline(frame.lines, side.corners, state.pose, colour);
        if (side.plane.distanceTo(eye) > 0) {
            addPolygon(frame.triangleVertices, side.corners, state.pose, withAlpha(colour, 0.3F));
        }
    }
}

void Overlays::addWireframe(Frame& frame) {
    const auto outline = [&](std::span<const std::uint32_t> faces, std::uint32_t entity) {
        const bsp::Rgba colour =
            entity == worldEntity ? bsp::Rgba{255, 255, 255, 110} : withAlpha(classColour("func_"), 0.6F);
        for (const std::uint32_t face : faces) {
            addOutline(frame.linesOnTop, map_.faces[face].vertices.of(map_.vertices), frame.entities[entity].pose,
                       colour);
        }
    };
    outline(frame.worldFaces, worldEntity);
    for (const FaceBatch& batch : frame.solidBatches) {
        outline(batch.faces.of(frame.batchFaces), batch.entity);
    }
    for (const TranslucentItem& item : frame.translucent) {
        outline(item.faces.faces.of(frame.batchFaces), item.faces.entity);
    }
    for (const std::vector<FrameModel>* models : {&frame.solidModels, &frame.lateModels}) {
        for (const FrameModel& model : *models) {
            addWireframe(model, frame);
        }
    }
}

void Overlays::addWireframe(const FrameModel& model, Frame& frame) {
    const bsp::Rgba colour = withAlpha(classColour("monster_"), 0.6F);
    std::optional<SkinnedModel>& slot = skinned_[model.entity];
    SkinnedModel& skinned = slot ? *slot : slot.emplace(map_, model.entity);
    skinned.update(model, frame.bones, frame.camera);
    const std::span vertices = skinned.vertices();
    for (const ShownMesh& mesh : skinned.meshes()) {
        if (partOf(materialOf(skinned.skinOf(mesh), model)) != model.part) {
            continue;
        }
        skinned.forEachTriangle(mesh, [&](const std::array<std::uint32_t, 3>& corners) {
            const std::array at{vertices[corners[0]].position, vertices[corners[1]].position,
                                vertices[corners[2]].position};
            if (glm::dot(glm::cross(at[1] - at[0], at[2] - at[0]), at[0] - frame.camera.eye) > 0) {
                addOutline(frame.linesOnTop, at, {}, colour);
            }
        });
    }
}

} // namespace squall::viewer
