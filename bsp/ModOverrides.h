#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace squall::bsp {

/// What a class of brush entities is to the rain and to the eye.
enum class Treatment : std::uint8_t { Solid, Passable, Hidden };

/// Returns "solid", "passable" or "hidden".
std::string_view idOf(Treatment treatment);
/// Ignores letter case.
std::optional<Treatment> findTreatment(std::string_view id);

/// A texture's name as ModOverrides::skyTextures holds it: as displayText gives it, in lower case.
std::string skyTextureKey(std::string_view name);

/// What the mapper has said of a mod, where Squall would otherwise go by its own table or guess.
struct ModOverrides {
    /// The keys are classnames as displayText gives them.
    std::map<std::string, Treatment, std::less<>> classes;
    /// Textures that stand for the open sky, by skyTextureKey.
    std::set<std::string, std::less<>> skyTextures;

    bool operator==(const ModOverrides&) const = default;
};

} // namespace squall::bsp
