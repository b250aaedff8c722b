#include "bsp/game/TargetIndex.h"

#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"

#include <algorithm>

namespace squall::bsp {
namespace {

/// Mods add keys of their own, and nearly all have "target" or "fire" in their names.
bool isFiringKey(const EntityClass& entityClass, std::string_view key) {
    const std::string lower = lowerCase(key);
    if (lower.empty() || lower.starts_with('_')) {
        return false;
    }
    return std::ranges::count(entityClass.targetKeys, lower) > 0 ||
           ((contains(lower, "target") || contains(lower, "fire")) && lower != "targetname" &&
            !contains(lower, "kill"));
}

template <typename Item>
std::span<const Item> listOf(const std::unordered_map<std::string_view, std::vector<Item>>& lists,
                             std::string_view name) {
    const auto found = lists.find(name);
    return found != lists.end() ? std::span(found->second) : std::span<const Item>();
}

std::vector<std::size_t> withoutRepeats(std::vector<std::size_t> indices) {
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    return indices;
}

} // namespace

TargetIndex::TargetIndex(const Map& map, std::span<const Entity> entities, const TargetSyntax& syntax,
                         std::span<const std::string_view> moreNames) {
    for (const std::string_view name : moreNames) {
        named_.try_emplace(name);
    }
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        named_[entities[index].value("targetname")].push_back(index);
    }
    named_.erase("");
    const std::function isName = [this](std::string_view text) { return named_.contains(text); };
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        const EntityClass entityClass = classOf(map, entities[index]);
        const bool lists = entityClass.role == Role::MultiManager || entityClass.role == Role::Sequence;
        for (std::uint32_t pair = 0; pair < entities[index].pairs.size(); ++pair) {
            const auto& [key, value] = entities[index].pairs[pair];
            const bool isListed = lists && isManagerKey(key);
            const std::string_view reference = isListed ? managerTarget(key) : value;
            if (!reference.empty() && (isListed || isFiringKey(entityClass, key))) {
                links_.push_back({index, pair, splitTarget(reference, syntax, isName).name, isListed});
                linksTo_[links_.back().name].push_back(links_.back());
            }
        }
    }
    linksTo_.erase("");
}

std::span<const std::uint32_t> TargetIndex::named(std::string_view name) const {
    return listOf(named_, name);
}

std::span<const Link> TargetIndex::linksTo(std::string_view name) const {
    return listOf(linksTo_, name);
}

std::span<const Link> TargetIndex::linksFrom(std::size_t entity) const {
    const auto found =
        std::ranges::equal_range(links_, entity, {}, [](const Link& link) -> std::size_t { return link.entity; });
    return {found.begin(), found.end()};
}

std::vector<std::size_t> entitiesTargeting(const Map& map, std::string_view name, const TargetSyntax& syntax) {
    const TargetIndex index(map, map.entities(), syntax, {&name, 1});
    std::vector<std::size_t> found;
    for (const Link& link : index.linksTo(name)) {
        found.push_back(link.entity);
    }
    return withoutRepeats(std::move(found));
}

std::vector<std::size_t> entitiesTargetedBy(const Map& map, std::size_t entity, const TargetSyntax& syntax) {
    const TargetIndex index(map, map.entities(), syntax);
    std::vector<std::size_t> found;
    for (const Link& link : index.linksFrom(entity)) {
        std::ranges::copy(index.named(link.name), std::back_inserter(found));
    }
    return withoutRepeats(std::move(found));
}

bool usesName(const Map& map, std::string_view name) {
    return TargetIndex(map, map.entities(), anyTargetSyntax, {&name, 1}).uses(name);
}

} // namespace squall::bsp
