#include "bsp/game/ModelSpawn.h"

#include "bsp/ModelBounds.h"
#include "bsp/Trace.h"
#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/GameRules.h"
#include "bsp/game/ModelAnimations.h"
#include "bsp/game/Movers.h"
#include "bsp/game/Spawn.h"
#include "bsp/game/SpawnPoints.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace squall::bsp {

namespace {

bool namesModel(std::string_view file) {
    const std::string_view extension = file.substr(file.size() - std::min<std::size_t>(file.size(), 4));
    return equalsIgnoringCase(extension, ".mdl") || equalsIgnoringCase(extension, ".md2");
}

/// Empty if the entity shows no model.
std::string_view fileOf(const Map& map, const Entity& entity, const EntityClass& entityClass) {
    const ModelRules& rules = entityClass.model;
    const std::string_view key = entity.value("model");
    if (key.starts_with('*')) {
        return {};
    }
    // Level editors give a model to entities that only mark a place, so that the mapper sees something there.
    const bool marksPlace = entityClass.role == Role::World || entityClass.role == Role::Light ||
                            entityClass.playerSpawn != PlayerSpawn::None;
    if (rules.readsKey && !marksPlace && namesModel(key)) {
        return key;
    }
    // Team Fortress keeps the model of a goal in a key of its own.
    if (const std::string_view goal = entity.value("mdl");
        rules.readsKey && rules.posing == Posing::Guessed && !marksPlace && namesModel(goal)) {
        return goal;
    }
    if (rules.files.empty()) {
        return rules.file;
    }
    const Entity& chooser = entity.has(rules.fileKey) ? entity : map.entities().front();
    const auto choice = static_cast<std::size_t>(chooser.integer(rules.fileKey));
    return choice < rules.files.size() ? rules.files[choice] : std::string_view();
}

/// The Quakes place different monsters and items for each skill, often on the same spot. Normal skill is shown.
bool isForOtherMode(const Entity& entity, const EntityClass& entityClass, bool isDeathmatch) {
    constexpr int notAtNormalSkill = 512;
    constexpr int notInDeathmatch = 2048;
    return isDeathmatch ? entityClass.model.isSinglePlayerOnly || hasFlag(entity, notInDeathmatch)
                        : hasFlag(entity, notAtNormalSkill);
}

Box placeholderBox(const EntityClass& entityClass) {
    return entityClass.size == EntityClass().size ? Box{{-12, -12, 0}, {12, 12, 24}} : entityClass.size;
}

/// The map has no clip hulls, so a grid of lines under the box stands for it. The entity stays where it is if the box
/// starts in something solid, or finds no floor.
glm::vec3 dropped(const Map& map, glm::vec3 origin, const Box& box) {
    constexpr float reach = 256;
    // No real map stacks up more, and one that did would take long to load.
    constexpr std::size_t mostSolids = 256;
    // The box may touch a wall without being stuck in it.
    constexpr float inset = 0.125F;
    const glm::vec2 centre = glm::vec2(origin + box.centre());
    const glm::vec2 half = glm::max(glm::vec2(box.max - box.min) * 0.5F - inset, 0.0F);
    const float bottom = origin.z + box.min.z + 1;
    const Box column{{centre - half, bottom - reach}, {centre + half, bottom}};
    std::vector<std::uint32_t> solids;
    for (std::uint32_t i = 0; i < map.spawnStates.brushes.size() && solids.size() < mostSolids; ++i) {
        const BrushState& brush = map.spawnStates.brushes[i];
        if (brush.contents == Contents::Solid && brush.bounds.touches(column)) {
            solids.push_back(i);
        }
    }
    const int steps = half.x > 0 ? 2 : 0;
    float fraction = 1;
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            const glm::vec2 foot = centre + half * glm::vec2(x, y) * 0.5F;
            const Trace down = trace(map, map.spawnStates, solids, {foot, bottom}, {foot, bottom - reach});
            if (down.startsSolid) {
                return origin;
            }
            fraction = std::min(fraction, down.fraction);
        }
    }
    return fraction < 1 ? origin + glm::vec3(0, 0, 1 - reach * fraction) : origin;
}

/// Half-Life and Quake lift a model's nose for a positive pitch, unlike a camera's. Quake II rolls it the other way.
glm::mat3 rotationOf(const Map& map, const Entity& entity, const EntityClass& entityClass) {
    const glm::vec3 angles = shownAngles(entity, entityClass);
    return rotationFromAngles(angles * (map.game == Game::Quake2 ? glm::vec3(1, 1, -1) : glm::vec3(-1, 1, 1)));
}

float scaleOf(const Entity& entity, const ModelRules& rules) {
    const float scale = rules.readsScale ? entity.number("scale") : 0;
    return scale > 0 ? std::clamp(scale, 1.0F / 256, 256.0F) : 1;
}

/// Many props loop a sequence in which nothing moves. The renderers need not pose those again.
ModelAnimation stilledUnlessMoving(const MeshModel& model, ModelAnimation animation) {
    if (!model.sequences[animation.sequence].moves) {
        animation.framesPerSecond = 0;
    }
    return animation;
}

Box boundsOf(const MeshModel& model, const ModelEntity& modelEntity, const ModelState& state) {
    if (state.animation.framesPerSecond == 0 && !modelEntity.switchedAnimation) {
        return stillBounds(model, modelEntity.body, state);
    }
    const Box box = joined(model.sequences[state.animation.sequence].bounds,
                           model.sequences[modelEntity.switchedAnimation.value_or(state.animation).sequence].bounds);
    return posedBox({box.min * state.scale, box.max * state.scale}, state.pose);
}

Box collisionBoxOf(const EntityClass& entityClass) {
    return entityClass.model.collides ? entityClass.size : Box();
}

void findModelClusters(const Map& map, const EntityClass& entityClass, ModelState& state) {
    const Box box = collisionBoxOf(entityClass);
    findClusters(map, {state.pose.origin + box.min - 1.0F, state.pose.origin + box.max + 1.0F}, state.clusters);
}

} // namespace

std::vector<ModelUse> findModelUses(const Map& map) {
    std::vector<ModelUse> uses;
    std::optional<bool> isDeathmatch;
    for (std::uint32_t i = 0; i < map.entities().size(); ++i) {
        const Entity& entity = map.entities()[i];
        const EntityClass entityClass = classOf(map, entity);
        const std::string_view file = fileOf(map, entity, entityClass);
        if (file.empty()) {
            continue;
        }
        if (map.game != Game::HalfLife) {
            isDeathmatch = isDeathmatch ? *isDeathmatch : looksLikeDeathmatch(map);
            if (isForOtherMode(entity, entityClass, *isDeathmatch)) {
                continue;
            }
        }
        const std::int32_t body = entityClass.model.body ? *entityClass.model.body : entity.integer("body");
        uses.push_back({i, file, std::max(body, 0), placeholderBox(entityClass)});
    }
    return uses;
}

void spawnModelEntity(Map& map, const ModelUse& use, std::uint32_t modelIndex) {
    const Entity& entity = map.entities()[use.entity];
    const EntityClass entityClass = classOf(map, entity);
    const ModelRules& rules = entityClass.model;
    const MeshModel& model = *map.meshModels[modelIndex];
    const ModelAnimations animations = chooseAnimations(entity, rules, model.sequences);

    ModelEntity modelEntity{use.entity, modelIndex, use.body};
    const auto skin = static_cast<std::uint32_t>(rules.skin ? *rules.skin : entity.integer("skin"));
    modelEntity.skin = skin < model.skinFamilies.size() ? skin : 0;
    if (animations.switched) {
        modelEntity.switchedAnimation = stilledUnlessMoving(model, *animations.switched);
    }

    ModelState state{.pose = {rotationOf(map, entity, entityClass), entityOrigin(entity)},
                     .scale = scaleOf(entity, rules),
                     .animation = stilledUnlessMoving(model, animations.first),
                     .isOn = !waitsToBeFired(entity, entityClass) && !startsOff(entity, entityClass)};
    if (rulesOf(map).hasRenderModes) {
        state.appearance = modelAppearance(renderKeys(entity));
        state.isOn &= !hasNoDrawEffect(entity);
    }
    if (rules.drops || hasFlag(entity, rules.dropFlag)) {
        state.pose.origin = dropped(map, state.pose.origin, collisionBoxOf(entityClass));
    }
    findModelClusters(map, entityClass, state);
    state.bounds = boundsOf(model, modelEntity, state);
    map.modelEntities.push_back(modelEntity);
    map.spawnStates.models.push_back(std::move(state));
}

void moveModelEntity(const Map& map, EntityStates& states, std::uint32_t modelEntity, const Pose& pose) {
    // Moving the box that the entity spawned with spares posing each vertex again.
    const ModelState& spawned = map.spawnStates.models[modelEntity];
    const Box around{spawned.bounds.min - spawned.pose.origin, spawned.bounds.max - spawned.pose.origin};
    ModelState& state = states.models[modelEntity];
    state.pose = pose;
    state.bounds = posedBox(around, {pose.rotation * glm::transpose(spawned.pose.rotation), pose.origin});
    findModelClusters(map, classOf(map, map.entities()[map.modelEntities[modelEntity].entity]), state);
}

} // namespace squall::bsp
