#pragma once

#include "bsp/Entity.h"
#include "bsp/Geometry.h"
#include "bsp/base/Text.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Story.h"

#include <cstddef>
#include <optional>
#include <span>

// Finding the mapper's entities again in a source, or after a compile. In these functions `bare` are the file's
// entities as the mapper made them, without a story's changes.
namespace squall::weather {

/// Whether two boxes are those of the same brushes. Compilers store a model's box up to a unit off each side, and a
/// reference rounds it.
bool isSameBox(const bsp::Box& a, const bsp::Box& b);

EntityRef refTo(const EntityFile& file, std::span<const bsp::Entity> bare, std::size_t entity);

/// Whether the entity has the reference's class and name, and stands in its place as far as the file tells.
bool fits(const EntityRef& ref, const EntityFile& file, std::size_t entity);

struct Match {
    std::optional<std::size_t> entity;
    /// Why there is no entity, as a sentence.
    Text problem;
};

/// Finds the one entity that fits, or else the only one of the class with the name. It never guesses between two.
Match findEntity(const EntityRef& ref, const EntityFile& file, std::span<const bsp::Entity> bare);

/// The entity for a message, such as `trigger_once at 464 0 64`.
Text describe(const EntityRef& ref);

} // namespace squall::weather
