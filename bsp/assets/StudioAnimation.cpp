#include "bsp/assets/StudioAnimation.h"

#include "bsp/assets/ModelReading.h"
#include "bsp/assets/StudioLayout.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace squall::bsp {

namespace {

/// A bone has six channels: its position along x, y and z, then its angles about them in radians.
constexpr std::size_t channelCount = 6;
using Channels = std::array<float, channelCount>;

struct Bone {
    /// The controllers' share is included.
    Channels rest;
    Channels scale;
};

/// Where a sequence's keys are, and how they are read.
struct Animation {
    std::uint32_t group = 0;
    std::uint32_t offset = 0;
    /// The game moves the entity itself along the axes in these bits, and holds `motionBone` still.
    std::uint32_t motionAxes = 0;
    std::uint32_t motionBone = 0;
};

/// What a controller adds to its channel. The game leaves controllers at 127 of 255, and the mouth shut.
float controllerAtRest(ByteReader in) {
    constexpr std::uint32_t turningTypes = 0x38;
    constexpr std::uint32_t goesRound = 0x8000;
    constexpr std::uint32_t mouth = 4;
    in.skip(4); // Skips the bone.
    const std::uint32_t type = in.u32();
    const auto start = in.read<float>();
    const auto end = in.read<float>();
    in.skip(4); // Skips a resting value that the game does not use.
    float value = start;
    if (in.u32() < mouth) {
        value += (type & goesRound) != 0 ? 127 * 360.0F / 256 : (end - start) * 127 / 255;
    }
    return (type & turningTypes) != 0 ? glm::radians(value) : value;
}

std::vector<Bone> readBones(const ByteReader& file, MeshModel& model) {
    const studio::Table table = studio::readTable(file.at(studio::bonesField), Counted::Bones, studio::boneBytes);
    const studio::Table controllers = studio::readTable(file.at(studio::controllersField), Counted::Parts, 24);
    std::vector<Bone> bones;
    for (std::uint32_t i = 0; i < table.count; ++i) {
        ByteReader in = table[i];
        in.skip(studio::labelBytes);
        const std::int32_t parent = in.i32();
        model.boneParents.push_back(parent < 0 ? -1 : static_cast<std::int32_t>(checkedIndex(file, parent, i)));
        in.skip(4); // Skips the flags.
        const auto controllerOf = in.read<std::array<std::uint32_t, channelCount>>();
        Bone& bone = bones.emplace_back(in.read<Bone>());
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            if (controllerOf[channel] < controllers.count) {
                bone.rest[channel] += controllerAtRest(controllers[controllerOf[channel]]);
            }
        }
    }
    return bones;
}

std::vector<Animation> readSequences(const ByteReader& file, MeshModel& model) {
    constexpr float fastest = 1000;
    const studio::Table table = studio::readTable(file.at(studio::sequencesField), Counted::Parts, 176);
    std::vector<Animation> animations(table.count);
    // A model without sequences stands in its bones' resting pose.
    model.sequences.resize(std::max(table.count, 1U));
    for (std::uint32_t i = 0; i < table.count; ++i) {
        ByteReader in = table[i];
        Sequence& sequence = model.sequences[i];
        sequence.name = in.name(studio::labelBytes);
        const auto rate = in.read<float>();
        sequence.framesPerSecond = rate > 0 ? std::min(rate, fastest) : 0;
        sequence.loops = (in.u32() & 1U) != 0;
        sequence.activity = in.i32();
        in.skip(12); // Skips the activity's weight and the events.
        sequence.frameCount = std::max(checkedCount(file, Counted::Frames, in.u32()), 1U);
        in.skip(8); // Skips the pivots.
        animations[i].motionAxes = in.u32();
        animations[i].motionBone = in.u32();
        in.skip(48); // Skips the movement, the number of blends, and a box that is often wrong.
        animations[i].offset = in.u32();
        in.skip(28); // Skips the ranges of the blends.
        animations[i].group = in.u32();
    }
    return animations;
}

/// Each run covers some frames and stores values for the first few of them. The last value holds for the rest.
void addRuns(ByteReader in, std::size_t channel, float scale, std::span<Channels> frames) {
    float value = 0;
    for (std::size_t frame = 0; frame < frames.size();) {
        const std::size_t stored = in.u8();
        const std::size_t covered = in.u8();
        // Some compilers stop short of the last frame, and leave zeros or another channel's bytes there.
        const std::size_t count = covered == 0 ? frames.size() : covered;
        for (std::size_t i = 0; i < count && frame < frames.size(); ++i) {
            if (i < std::min(stored, covered)) {
                value = static_cast<float>(in.read<std::int16_t>()) * scale;
            }
            frames[frame++][channel] += value;
        }
        if (frame < frames.size() && stored > covered) {
            in.skip(2 * (stored - covered));
        }
    }
}

BoneKey keyOf(const ByteReader& file, const Channels& channels) {
    return {glm::quat(checkedPoint(file, {channels[3], channels[4], channels[5]})),
            checkedPoint(file, {channels[0], channels[1], channels[2]})};
}

/// Reads the first blend. `file` is the one that holds the animation's group.
void readKeys(const ByteReader& file, std::span<const Bone> bones, const Animation& animation, Sequence& sequence) {
    std::vector<BoneKey> keys(sequence.frameCount * bones.size());
    std::vector<Channels> frames(sequence.frameCount);
    ByteReader in = file.at(animation.offset);
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        std::ranges::fill(frames, bones[bone].rest);
        const std::size_t start = in.position();
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            if (const std::uint16_t offset = in.u16(); offset != 0) {
                addRuns(file.at(start + offset), channel, bones[bone].scale[channel], frames);
            }
        }
        const std::uint32_t held = bone == animation.motionBone ? animation.motionAxes : 0;
        const glm::vec3 kept((held & 1U) == 0, (held & 2U) == 0, (held & 4U) == 0);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            BoneKey& key = keys[frame * bones.size() + bone];
            key = keyOf(file, frames[frame]);
            key.position *= kept;
        }
    }
    sequence.boneKeys = std::move(keys);
}

/// The files NAME01.mdl, NAME02.mdl and so on, each read when a sequence first needs it.
class GroupFiles {
public:
    GroupFiles(const ByteReader& file, const ModelRequest& request) : file_(file), request_(request) {}

    std::optional<ByteReader> find(std::uint32_t group) {
        if (group == 0) {
            return file_;
        }
        const auto [known, isNew] = groups_.try_emplace(group);
        Group& found = known->second;
        if (isNew) {
            request_.readCompanion(namesOf(group), [&](std::string_view where, std::string_view bytes) {
                if (!bytes.starts_with("IDSQ")) {
                    throw Error(where, Text::tr("This file does not hold a model's sequences."));
                }
                found = {std::string(where), std::string(bytes)};
            });
        }
        return found.bytes.empty() ? std::nullopt : std::optional(ByteReader(found.where, found.bytes));
    }

private:
    struct Group {
        std::string where;
        std::string bytes;
    };

    /// Xash goes by the model's own name, and GoldSrc by the one that the compiler stored.
    std::vector<std::string> namesOf(std::uint32_t group) const {
        std::vector<std::string> names{studio::companionName(request_.name, fmt::format("{:02}", group))};
        const studio::Table table = studio::readTable(file_.at(studio::sequenceGroupsField), Counted::Parts, 104);
        if (group < table.count) {
            ByteReader in = table[group];
            in.skip(studio::labelBytes);
            names.emplace_back(in.name(studio::nameBytes));
        }
        return names;
    }

    const ByteReader& file_;
    const ModelRequest& request_;
    std::map<std::uint32_t, Group> groups_;
};

} // namespace

void readStudioAnimation(const ByteReader& file, const ModelRequest& request, MeshModel& model) {
    const std::vector<Bone> bones = readBones(file, model);
    const std::vector<Animation> animations = readSequences(file, model);
    GroupFiles groups(file, request);
    readShownSequences(file, request, model, [&](std::uint32_t index) {
        Sequence& sequence = model.sequences[index];
        if (const auto group = animations.empty() ? std::nullopt : groups.find(animations[index].group)) {
            readKeys(*group, bones, animations[index], sequence);
            return;
        }
        for (std::size_t i = 0; i < sequence.frameCount * bones.size(); ++i) {
            sequence.boneKeys.push_back(keyOf(file, bones[i % bones.size()].rest));
        }
    });
}

} // namespace squall::bsp
