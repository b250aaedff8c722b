#include "bsp/game/Movers.h"

#include "bsp/Validation.h"
#include "bsp/game/GameRules.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace squall::bsp {

namespace {

float numberOr(const Entity& entity, std::string_view key, float ifZero) {
    const float number = entity.number(key);
    return number != 0 ? std::clamp(number, -limits::coordinate, limits::coordinate) : ifZero;
}

glm::vec3 turnedBy(const Entity& entity, Turning turning, const GameRules& rules) {
    const glm::vec3 angles = entityAngles(entity);
    switch (turning) {
    case Turning::ByAngles:
        return angles;
    case Turning::WithoutYaw:
        return {angles.x, 0, angles.z};
    case Turning::IfItHasOrigin:
        return rules.turnsUnknownClasses && entity.has("origin") ? angles : glm::vec3(0);
    case Turning::Never:
        break;
    }
    return glm::vec3(0);
}

glm::vec3 openDoorAngles(const Entity& door, const EntityClass& entityClass, glm::vec3 closed) {
    const int axis = hasFlag(door, entityClass.flags.rolls) ? 2 : hasFlag(door, entityClass.flags.pitches) ? 0 : 1;
    const float distance = numberOr(door, "distance", entityClass.defaultDistance);
    closed[axis] += hasFlag(door, entityClass.flags.reversed) ? -distance : distance;
    return closed;
}

glm::vec3 openDoorOffset(const Entity& door, const EntityClass& entityClass, glm::vec3 size) {
    const glm::vec3 direction = rotationFromAngles(entityAngles(door))[0];
    return direction * (glm::dot(glm::abs(direction), size) - numberOr(door, "lip", entityClass.defaultLip));
}

const Entity* targetOf(const Entity& entity, const EntitiesByName& named) {
    const auto found = named.find(entity.value("target"));
    return found != named.end() ? found->second : nullptr;
}

/// A track train is built facing west, and is turned towards the second stop.
Pose trackTrainPose(const Entity& train, const EntityClass& entityClass, const Entity& stop,
                    const EntitiesByName& named) {
    Pose pose{glm::mat3(1), entityOrigin(stop) + glm::vec3(0, 0, numberOr(train, "height", 0))};
    if (const Entity* next = targetOf(stop, named)) {
        const glm::vec3 ahead = entityOrigin(*next) - entityOrigin(stop);
        constexpr float toDegrees = 57.29578F;
        const float pitch =
            hasFlag(train, entityClass.flags.staysLevel) ? 0 : std::atan2(ahead.z, std::hypot(ahead.x, ahead.y));
        pose.rotation = rotationFromAngles({pitch * toDegrees, std::atan2(ahead.y, ahead.x) * toDegrees + 180, 0});
    }
    return pose;
}

Box boundsInWorld(const Box& model, const Pose& pose) {
    const glm::vec3 half = (model.max - model.min) * 0.5F + 1.0F;
    const glm::mat3& turn = pose.rotation;
    const glm::vec3 reach = glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z;
    const glm::vec3 centre = pose.toWorld(model.centre());
    return {centre - reach, centre + reach};
}

void collectClusters(const Map& map, Child child, glm::vec3 centre, glm::vec3 half, std::vector<std::int32_t>& found) {
    while (!isLeaf(child)) {
        const Node& node = map.nodes[child];
        const float distance = node.plane.distanceTo(centre);
        if (std::abs(distance) < glm::dot(glm::abs(node.plane.normal), half)) {
            collectClusters(map, node.children[distance < 0 ? 0 : 1], centre, half, found);
        }
        child = node.children[distance < 0 ? 1 : 0];
    }
    if (const std::int32_t cluster = map.leaves[leafIndex(child)].cluster; cluster >= 0) {
        found.push_back(cluster);
    }
}

} // namespace

EntitiesByName entitiesByName(const Map& map) {
    EntitiesByName named;
    for (const Entity& entity : map.entities()) {
        if (const std::string_view name = entity.value("targetname"); !name.empty()) {
            named.try_emplace(name, &entity);
        }
    }
    return named;
}

Pose startingPose(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass,
                  const EntitiesByName& named) {
    const GameRules& rules = rulesOf(map);
    const Entity& entity = map.entities()[brushEntity.entity];
    const Box& bounds = map.models[brushEntity.model].bounds;
    const glm::vec3 size = bounds.max - bounds.min;
    const glm::vec3 angles = turnedBy(entity, entityClass.turning, rules);
    const bool startsOpen = hasFlag(entity, entityClass.flags.startsOpen);
    const Entity* stop = targetOf(entity, named);

    Pose pose{rotationFromAngles(angles), entityOrigin(entity)};
    if (entityClass.mover == Mover::Door && startsOpen) {
        pose.origin += openDoorOffset(entity, entityClass, rules.moversUseWidenedBounds ? size + 2.0F : size);
    } else if (entityClass.mover == Mover::RotatingDoor && startsOpen) {
        pose.rotation = rotationFromAngles(openDoorAngles(entity, entityClass, angles));
    } else if (entityClass.mover == Mover::Platform && entity.value("targetname").empty()) {
        const float lip =
            entityClass.readsLip ? numberOr(entity, "lip", entityClass.defaultLip) : entityClass.defaultLip;
        pose.origin.z -= numberOr(entity, "height", size.z + 2 - lip);
    } else if (entityClass.mover == Mover::Train && stop != nullptr) {
        pose.origin = entityOrigin(*stop) - (rules.moversUseWidenedBounds ? bounds.min - 1.0F : bounds.centre());
    } else if (entityClass.mover == Mover::TrackTrain && stop != nullptr) {
        pose = trackTrainPose(entity, entityClass, *stop, named);
    }
    pose.origin = clampedToLimit(pose.origin);
    return pose;
}

void moveBrushEntity(const Map& map, EntityStates& states, std::uint32_t brushEntity, const Pose& pose) {
    BrushState& state = states.brushes[brushEntity];
    state.pose = pose;
    state.bounds = boundsInWorld(map.models[map.brushEntities[brushEntity].model].bounds, pose);
    std::vector<std::int32_t>& clusters = state.clusters;
    clusters.clear();
    collectClusters(map, map.world().root, state.bounds.centre(), (state.bounds.max - state.bounds.min) * 0.5F,
                    clusters);
    std::ranges::sort(clusters);
    clusters.erase(std::unique(clusters.begin(), clusters.end()), clusters.end());
}

} // namespace squall::bsp
