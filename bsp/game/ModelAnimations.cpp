#include "bsp/game/ModelAnimations.h"

#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace squall::bsp {

namespace {

using Sequences = std::span<const Sequence>;

template <typename Test>
std::optional<std::uint32_t> findSequence(Sequences sequences, const Test& test) {
    const auto found = std::ranges::find_if(sequences, test);
    return found != sequences.end() ? std::optional<std::uint32_t>(found - sequences.begin()) : std::nullopt;
}

std::optional<std::uint32_t> sequenceNamed(Sequences sequences, std::string_view name) {
    return name.empty() ? std::nullopt : findSequence(sequences, [name](const Sequence& sequence) {
        return equalsIgnoringCase(sequence.name, name);
    });
}

std::uint32_t sequenceByKey(const Entity& entity, Sequences sequences) {
    const auto number = static_cast<std::uint32_t>(entity.integer("sequence"));
    return number < sequences.size() ? number : 0;
}

ModelAnimation looping(Sequences sequences, std::uint32_t sequence) {
    return {.sequence = sequence, .framesPerSecond = sequences[sequence].framesPerSecond};
}

ModelAnimation atFramerate(const Entity& entity, ModelAnimation animation) {
    constexpr float fastest = 100;
    animation.framesPerSecond *= std::clamp(entity.number("framerate"), 0.0F, fastest);
    return animation;
}

/// In Quake the key "frame" counts through the whole model. A frame group plays by itself.
ModelAnimation atAliasFrame(const Entity& entity, Sequences sequences) {
    const auto frame = static_cast<std::uint32_t>(std::max(entity.integer("frame"), 0));
    const auto next = std::ranges::upper_bound(sequences, std::optional(frame), {}, &Sequence::aliasFrame);
    const auto index = static_cast<std::uint32_t>(next - sequences.begin() - 1);
    const std::uint32_t within = frame - *sequences[index].aliasFrame;
    if (sequences[index].isFrameGroup) {
        return looping(sequences, index);
    }
    return {.sequence = index, .frame = static_cast<float>(std::min(within, sequences[index].frameCount - 1))};
}

ModelAnimation guessedAnimation(const Entity& entity, Sequences sequences) {
    if (sequences.front().aliasFrame && entity.has("frame")) {
        return atAliasFrame(entity, sequences);
    }
    const ModelAnimation animation = looping(
        sequences, sequenceNamed(sequences, entity.value("sequencename")).value_or(sequenceByKey(entity, sequences)));
    return entity.number("framerate") > 0 ? atFramerate(entity, animation) : animation;
}

ModelAnimation cyclerAnimation(const Entity& entity, Sequences sequences) {
    constexpr float wholeSequence = 256;
    if (entity.integer("sequence") == 0 && entity.number("frame") == 0) {
        return looping(sequences, 0);
    }
    const std::uint32_t sequence = sequenceByKey(entity, sequences);
    const float share = std::clamp(entity.number("frame") / wholeSequence, 0.0F, 1.0F);
    return {.sequence = sequence, .frame = share * static_cast<float>(sequences[sequence].frameCount - 1)};
}

ModelAnimation idleAnimation(const Entity& entity, const ModelRules& rules, Sequences sequences) {
    const auto isStanding = [&](const Sequence& sequence) { return sequence.aliasFrame == rules.firstFrame; };
    if (const auto standing = findSequence(sequences, isStanding); standing && rules.frameCount > 0) {
        return looping(sequences, *standing);
    }
    std::string_view names = rules.sequences;
    for (int pose = entity.integer("pose"); pose > 0 && contains(names, " "); --pose) {
        names.remove_prefix(names.find(' ') + 1);
    }
    const std::optional<std::uint32_t> idle =
        findSequence(sequences, [](const Sequence& sequence) { return sequence.activity == idleActivity; });
    return looping(sequences, sequenceNamed(sequences, names.substr(0, names.find(' '))).value_or(idle.value_or(0)));
}

/// `state` is "On" or "Off". With the action 0, a sequence that does not loop by itself stays on its last frame.
ModelAnimation switchedAnimation(const Entity& entity, Sequences sequences, const std::string& state) {
    ModelAnimation animation =
        looping(sequences, sequenceNamed(sequences, entity.value("m_iszSequence_" + state)).value_or(0));
    animation.loops = sequences[animation.sequence].loops || entity.integer("m_iAction_" + state) != 0;
    return animation;
}

} // namespace

bool startsInOffSequence(const Entity& entity) {
    constexpr int startsOffFlag = 1;
    return hasFlag(entity, startsOffFlag);
}

ModelAnimations chooseAnimations(const Entity& entity, const ModelRules& rules, Sequences sequences) {
    switch (rules.posing) {
    case Posing::ByFramerate: {
        ModelAnimation animation = atFramerate(entity, looping(sequences, sequenceByKey(entity, sequences)));
        animation.loops = sequences[animation.sequence].loops;
        return {animation};
    }
    case Posing::Cycler:
        return {cyclerAnimation(entity, sequences)};
    case Posing::Idle:
        return {idleAnimation(entity, rules, sequences)};
    case Posing::Switched: {
        // Other mods have a class of the same name, which is an ordinary prop.
        if (!entity.has("m_iszSequence_On") && !entity.has("m_iszSequence_Off")) {
            break;
        }
        const ModelAnimation on = switchedAnimation(entity, sequences, "On");
        const ModelAnimation off = switchedAnimation(entity, sequences, "Off");
        return startsInOffSequence(entity) ? ModelAnimations{off, on} : ModelAnimations{on, off};
    }
    case Posing::Guessed:
        break;
    }
    return {guessedAnimation(entity, sequences)};
}

} // namespace squall::bsp
