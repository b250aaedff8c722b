#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace squall::bsp {

/// Which keys choose a model's animation.
enum class Posing : std::uint8_t {
    /// The key "sequence" or "sequencename" loops at its own rate, as in most mods' prop classes.
    Guessed,
    /// The key "sequence" plays at "framerate" times its own rate.
    ByFramerate,
    /// The model stands still at the keys "sequence" and "frame", and loops if both are 0.
    Cycler,
    /// The class's own sequence loops, or else the model's idle one.
    Idle,
    /// The keys "m_iszSequence_On" and "m_iszSequence_Off" name two sequences, between which firing switches.
    Switched
};

/// How a class shows a studio or alias model. The defaults describe a mod's prop class.
struct ModelRules {
    /// The class's own model, if it has one.
    std::string_view file;
    /// The models among which the number in `fileKey` picks instead. The key is the entity's, or else the world's.
    std::span<const std::string_view> files;
    std::string_view fileKey;
    /// Whether the key "model" names what is shown.
    bool readsKey = true;
    Posing posing = Posing::Guessed;
    /// The name of the class's own sequence. If there are several, between spaces, the key "pose" picks one.
    std::string_view sequences;
    /// The frames that a Quake monster loops while it stands. They go by number, since many models do not name theirs.
    std::uint8_t firstFrame = 0;
    std::uint8_t frameCount = 0;
    /// Set for a class that overwrites the keys "body" and "skin".
    std::optional<std::uint8_t> body;
    std::optional<std::uint8_t> skin;
    /// Half-Life's own classes ignore the key "scale", which only mods' renderers apply.
    bool readsScale = true;
    /// Whether EntityClass::size is the entity's collision box, which is otherwise a point.
    bool collides = false;
    /// The entity drops to the floor when it spawns, always or if it has the spawnflag `dropFlag`.
    bool drops = false;
    int dropFlag = 0;
    /// The game removes the entity in deathmatch.
    bool isSinglePlayerOnly = false;
};

/// For a class that shows nothing, whatever its key "model" says.
inline constexpr ModelRules noModel{.readsKey = false};

} // namespace squall::bsp
