#pragma once

#include <cstdint>
#include <string_view>

namespace squall::bsp {

/// Which keys choose a model's animation.
enum class Posing : std::uint8_t {
    /// The key "sequence" loops at its own rate, as in most mods' prop classes.
    Guessed,
    /// The key "sequence" plays at "framerate" times its own rate.
    ByFramerate
};

/// How a class shows a studio or alias model. The defaults describe a mod's prop class.
struct ModelRules {
    /// The class's own model, if it has one.
    std::string_view file;
    /// Whether the key "model" names what is shown.
    bool readsKey = true;
    Posing posing = Posing::Guessed;
    /// The entity drops to the floor when it spawns.
    bool drops = false;
};

} // namespace squall::bsp
