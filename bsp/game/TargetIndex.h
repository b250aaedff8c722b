#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/game/Targets.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace squall::bsp {

/// A key by which an entity fires a name: its `target`, a key of a multi_manager, a path corner's `message`.
struct Link {
    std::uint32_t entity = 0;
    /// An index in Entity::pairs.
    std::uint32_t pair = 0;
    /// The name, without what the mod's syntax allows around it.
    std::string_view name;
    /// Set where the key is the name, as in a multi_manager.
    bool isListed = false;
};

/// What fires what, found in one pass. Everything that it is made from must outlive it.
class TargetIndex {
public:
    /// `entities` are the map's, or an edited copy of them. `moreNames` count as names, though no entity has them yet.
    TargetIndex(const Map& map, std::span<const Entity> entities, const TargetSyntax& syntax,
                std::span<const std::string_view> moreNames = {});

    /// Each list is in the order of the entities.
    std::span<const std::uint32_t> named(std::string_view name) const;
    std::span<const Link> linksTo(std::string_view name) const;
    std::span<const Link> linksFrom(std::size_t entity) const;
    /// Whether an entity has this name or fires it.
    bool uses(std::string_view name) const { return !named(name).empty() || !linksTo(name).empty(); }
    std::size_t linkCount() const { return links_.size(); }

private:
    std::unordered_map<std::string_view, std::vector<std::uint32_t>> named_;
    std::unordered_map<std::string_view, std::vector<Link>> linksTo_;
    std::vector<Link> links_;
};

/// The indices of the entities that fire this name. For many names, make a TargetIndex instead.
std::vector<std::size_t> entitiesTargeting(const Map& map, std::string_view name, const TargetSyntax& syntax = {});
/// The indices of the entities that this one fires.
std::vector<std::size_t> entitiesTargetedBy(const Map& map, std::size_t entity, const TargetSyntax& syntax = {});
/// Whether an entity has this name or, in any mod's syntax, fires it.
bool usesName(const Map& map, std::string_view name);

} // namespace squall::bsp
