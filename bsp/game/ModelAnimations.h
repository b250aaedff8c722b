#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/MeshModel.h"
#include "bsp/game/ModelRules.h"

#include <optional>
#include <span>

namespace squall::bsp {

/// What an entity plays when it spawns, and after it is fired if that changes it.
struct ModelAnimations {
    ModelAnimation first;
    std::optional<ModelAnimation> switched;
};

/// For a class with Posing::Switched.
bool startsInOffSequence(const Entity& entity);

/// The sequences need not have their keys yet.
ModelAnimations chooseAnimations(const Entity& entity, const ModelRules& rules, std::span<const Sequence> sequences);

} // namespace squall::bsp
