#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/game/Targets.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace squall::bsp {

/// What a firing asks for. Most classes take all three alike.
enum class UseType : std::uint8_t { Off, On, Toggle };

/// Whether a firing changes something that is on or off.
constexpr bool switches(UseType type, bool isOn) {
    return type == UseType::Toggle || (type == UseType::On) != isOn;
}

/// Everything that has one targetname.
struct Name {
    std::string_view text;
    /// Indices in Map::entities(), in order. Removed entities stay.
    std::vector<std::uint32_t> entities;
    std::size_t listeners = 0;
    /// The entities that have this name for their target, and the multi_managers that list it.
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> managers;
};

/// The value of a key such as "target", looked up once.
struct Target {
    /// Null for an empty key.
    Name* name = nullptr;
    /// Set by Spirit's prefixes, which overrule the firing's own type.
    std::optional<UseType> type;
};

/// The index of a map's targetnames. Every Name stays where it is.
class Names {
public:
    Names(const Map& map, std::span<const Entity> entities, const TargetSyntax& syntax,
          std::vector<std::string> listeners);

    /// Null if nothing has the name, or refers to it.
    Name* find(std::string_view text);
    /// The text must outlive this.
    Name* plain(std::string_view text);
    Target target(std::string_view reference);

    /// For each entity, the first that has its name.
    const std::vector<std::uint32_t>& firstNamesakes() const { return firstNamesakes_; }

private:
    TargetSyntax syntax_;
    std::vector<std::string> listeners_;
    std::unordered_map<std::string_view, Name> names_;
    std::vector<std::uint32_t> firstNamesakes_;
};

} // namespace squall::bsp
