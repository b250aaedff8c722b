#include "bsp/game/Movers.h"

#include "bsp/ModelBounds.h"
#include "bsp/Validation.h"
#include "bsp/game/GameRules.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace squall::bsp {

namespace {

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

glm::vec3 openDoorOffset(const Entity& door, const EntityClass& entityClass, glm::vec3 size) {
    const glm::vec3 direction = rotationFromAngles(entityAngles(door))[0];
    return direction * (glm::dot(glm::abs(direction), size) - numberOr(door, "lip", entityClass.defaultLip));
}

bool isPlatform(const EntityClass& entityClass) {
    return entityClass.mover == Mover::Platform || entityClass.mover == Mover::RotatingPlatform;
}

const Entity* targetOf(const Entity& entity, const EntitiesByName& named) {
    const auto found = named.find(entity.value("target"));
    return found != named.end() ? found->second : nullptr;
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

float numberOr(const Entity& entity, std::string_view key, float ifZero) {
    const float number = entity.number(key);
    return number != 0 ? std::clamp(number, -limits::coordinate, limits::coordinate) : ifZero;
}

glm::vec3 turningAxis(const Entity& entity, const EntityClass& entityClass) {
    const SpawnFlags& flags = entityClass.flags;
    glm::vec3 axis(0);
    axis[hasFlag(entity, flags.rolls)     ? 2
         : hasFlag(entity, flags.pitches) ? 0
                                          : 1] = hasFlag(entity, flags.reversed) ? -1 : 1;
    return axis;
}

Travel travelOf(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass) {
    const GameRules& rules = rulesOf(map);
    const Entity& entity = map.entities()[brushEntity.entity];
    const Box& bounds = map.models[brushEntity.model].bounds;
    const glm::vec3 size = bounds.max - bounds.min;
    const Placement built{entityOrigin(entity), turnedBy(entity, entityClass.turning, rules)};

    Travel travel{built, built};
    if (entityClass.mover == Mover::Door && !hasFlag(entity, entityClass.flags.staysPut)) {
        travel.moved.origin += openDoorOffset(entity, entityClass, rules.moversUseWidenedBounds ? size + 2.0F : size);
    } else if (entityClass.mover == Mover::RotatingDoor) {
        travel.moved.angles +=
            turningAxis(entity, entityClass) * numberOr(entity, "distance", entityClass.defaultDistance);
    } else if (isPlatform(entityClass)) {
        const float lip =
            entityClass.readsLip ? numberOr(entity, "lip", entityClass.defaultLip) : entityClass.defaultLip;
        travel.moved.origin.z -= numberOr(entity, "height", size.z + 2 - lip);
        if (entityClass.mover == Mover::RotatingPlatform) {
            travel.built.angles += turningAxis(entity, entityClass) * numberOr(entity, "rotation", 0);
        }
    }
    travel.moved.origin = clampedToLimit(travel.moved.origin);
    return travel;
}

glm::vec3 trainOffset(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass) {
    if (entityClass.mover == Mover::TrackTrain) {
        return {0, 0, numberOr(map.entities()[brushEntity.entity], "height", 0)};
    }
    const Box& bounds = map.models[brushEntity.model].bounds;
    return -(rulesOf(map).moversUseWidenedBounds ? bounds.min - 1.0F : bounds.centre());
}

glm::vec3 trackTrainAngles(glm::vec3 ahead, bool staysLevel) {
    const float pitch = staysLevel ? 0 : std::atan2(ahead.z, std::hypot(ahead.x, ahead.y));
    return {glm::degrees(pitch), glm::degrees(std::atan2(ahead.y, ahead.x)) + 180, 0};
}

Placement startingPlacement(const Map& map, const BrushEntity& brushEntity, const EntityClass& entityClass,
                            const EntitiesByName& named) {
    const Entity& entity = map.entities()[brushEntity.entity];
    const Travel travel = travelOf(map, brushEntity, entityClass);
    if (isPlatform(entityClass) ? entity.value("targetname").empty() : hasFlag(entity, entityClass.flags.startsOpen)) {
        return travel.moved;
    }
    Placement placement = travel.built;
    const Entity* stop = targetOf(entity, named);
    if (stop != nullptr && (entityClass.mover == Mover::Train || entityClass.mover == Mover::TrackTrain)) {
        placement.origin = clampedToLimit(entityOrigin(*stop) + trainOffset(map, brushEntity, entityClass));
    }
    if (stop != nullptr && entityClass.mover == Mover::TrackTrain) {
        const Entity* next = targetOf(*stop, named);
        const bool staysLevel = hasFlag(entity, entityClass.flags.staysLevel);
        placement.angles =
            next != nullptr ? trackTrainAngles(entityOrigin(*next) - entityOrigin(*stop), staysLevel) : glm::vec3(0);
    }
    return placement;
}

void findClusters(const Map& map, const Box& box, std::vector<std::int32_t>& clusters) {
    clusters.clear();
    collectClusters(map, map.world().root, box.centre(), (box.max - box.min) * 0.5F, clusters);
    std::ranges::sort(clusters);
    clusters.erase(std::unique(clusters.begin(), clusters.end()), clusters.end());
}

void moveBrushEntity(const Map& map, EntityStates& states, std::uint32_t brushEntity, const Pose& pose) {
    BrushState& state = states.brushes[brushEntity];
    state.pose = pose;
    const Box& bounds = map.models[map.brushEntities[brushEntity].model].bounds;
    state.bounds = posedBox(widened(bounds, 1), pose);
    findClusters(map, state.bounds, state.clusters);
}

} // namespace squall::bsp
