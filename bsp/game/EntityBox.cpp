#include "bsp/game/EntityBox.h"

#include "bsp/game/EntityClass.h"

#include <algorithm>
#include <vector>

namespace squall::bsp {

namespace {

/// `list` must be in the order of Map::entities().
template <typename Listed>
std::optional<std::uint32_t> indexIn(const std::vector<Listed>& list, std::uint32_t entity) {
    const auto found = std::ranges::lower_bound(list, entity, {}, &Listed::entity);
    if (found == list.end() || found->entity != entity) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - list.begin());
}

} // namespace

std::optional<std::uint32_t> brushEntityOf(const Map& map, std::uint32_t entity) {
    return indexIn(map.brushEntities, entity);
}

std::optional<Box> entityBox(const Map& map, const EntityStates& states, std::uint32_t entity) {
    if (entity >= map.entities().size()) {
        return std::nullopt;
    }
    if (const std::optional<std::uint32_t> brush = brushEntityOf(map, entity)) {
        return states.brushes[*brush].bounds;
    }
    if (const std::optional<std::uint32_t> model = indexIn(map.modelEntities, entity)) {
        return states.models[*model].bounds;
    }
    const Entity& point = map.entities()[entity];
    const EntityClass entityClass = classOf(map, point);
    if (!point.has("origin") || entityClass.role == Role::World) {
        return std::nullopt;
    }
    const std::optional<std::uint32_t> sprite = indexIn(map.spriteEntities, entity);
    const glm::vec3 origin = sprite ? states.sprites[*sprite].origin : entityOrigin(point);
    return Box{origin + entityClass.size.min, origin + entityClass.size.max};
}

} // namespace squall::bsp
