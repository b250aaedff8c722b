#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/MeshModel.h"
#include "bsp/ModelPose.h"
#include "bsp/Texture.h"
#include "bsp/Validation.h"
#include "bsp/assets/ModelFile.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::test {

/// Reads a model with the keys of all its sequences. `companion` gives another file's bytes, or nothing.
inline bsp::MeshModel readWholeModel(
    std::string_view name, std::string_view bytes, const std::function<std::string(const std::string&)>& companion,
    const std::function<void(std::size_t)>& spend = [](std::size_t) {}) {
    const auto readCompanion = [&](std::span<const std::string> names, const bsp::ModelRequest::Read& read) {
        const std::string other = companion(names.front());
        if (!other.empty()) {
            read(names.front(), other);
        }
        return !other.empty();
    };
    const auto all = [](std::span<const bsp::Sequence> sequences) {
        std::set<std::uint32_t> shown;
        for (std::uint32_t i = 0; i < sequences.size(); ++i) {
            shown.insert(i);
        }
        return shown;
    };
    return bsp::readModel(name, bytes, {name, bsp::LightingModel(), readCompanion, all, spend});
}

/// Where each of a model's vertices is in a frame, in model space.
inline std::vector<glm::vec3> posedVertices(const bsp::MeshModel& model, const bsp::Sequence& sequence, float frame) {
    std::vector<bsp::Pose> bones(model.boneParents.size());
    bsp::poseBones(model, sequence, frame, bones);
    std::vector<glm::vec3> points;
    const std::size_t firstKey = static_cast<std::size_t>(frame) * model.vertices.size();
    for (const bsp::MeshVertex& vertex : model.vertices) {
        points.push_back(bones.at(vertex.bone)
                             .toWorld(sequence.aliasFrame ? sequence.vertexKeys.at(firstKey + points.size()).position
                                                          : vertex.position));
    }
    return points;
}

inline bool hasSoundMeshes(const bsp::MeshModel& model) {
    const auto isSoundVertex = [&](const bsp::MeshVertex& vertex) {
        return bsp::isCoordinate(vertex.position) && std::abs(glm::length(vertex.normal) - 1) < 0.001F &&
               std::isfinite(vertex.uv.x + vertex.uv.y) &&
               std::max(vertex.bone, vertex.normalBone) < model.boneParents.size();
    };
    const auto isSoundMesh = [&](const bsp::Mesh& mesh) {
        return bsp::liesWithin(mesh.vertices, model.vertices.size()) &&
               bsp::liesWithin(mesh.indices, model.indices.size()) && mesh.indices.count % 3 == 0 &&
               mesh.skinSlot < model.skinFamilies.at(0).size() &&
               std::ranges::all_of(
                   mesh.indices.of(model.indices), [&](std::uint32_t index) { return index < mesh.vertices.count; });
    };
    const auto isSoundPart = [&](const bsp::BodyPart& part) {
        return part.base >= 1 && !part.submodels.empty() && std::ranges::all_of(part.submodels, [&](bsp::Range meshes) {
                   return bsp::liesWithin(meshes, model.meshes.size());
               });
    };
    return std::ranges::all_of(model.vertices, isSoundVertex) && std::ranges::all_of(model.meshes, isSoundMesh) &&
           std::ranges::all_of(model.bodyParts, isSoundPart);
}

inline bool hasSoundSkins(const bsp::MeshModel& model) {
    const auto isSoundSkin = [](const bsp::Skin& skin) {
        const bsp::Texture& texture = skin.texture;
        return !texture.mips[0].empty() &&
               texture.mips[0].size() == static_cast<std::size_t>(texture.pixelWidth) * texture.pixelHeight;
    };
    const auto isSoundFamily = [&](const std::vector<std::uint32_t>& family) {
        return !family.empty() && family.size() == model.skinFamilies.front().size() &&
               std::ranges::max(family) < model.skins.size();
    };
    return !model.skinFamilies.empty() && std::ranges::all_of(model.skins, isSoundSkin) &&
           std::ranges::all_of(model.skinFamilies, isSoundFamily);
}

/// Also tries a few frames, between keys too, against the sequence's bounds.
inline bool isSoundSequence(const bsp::MeshModel& model, const bsp::Sequence& sequence) {
    const bool hasKeys = sequence.aliasFrame
                             ? sequence.vertexKeys.size() == sequence.frameCount * model.vertices.size()
                             : sequence.boneKeys.size() == sequence.frameCount * model.boneParents.size();
    const float size = glm::length(sequence.bounds.min) + glm::length(sequence.bounds.max);
    if (!hasKeys || sequence.frameCount == 0 || !std::isfinite(size + sequence.framesPerSecond)) {
        return false;
    }
    const float rounding = 0.05F + size * 0.0001F;
    const bsp::Box bounds = widened(sequence.bounds, rounding);
    return std::ranges::all_of(std::array{0.0F, 0.09F, 0.42F, 0.77F, 1.0F}, [&](float share) {
        return std::ranges::all_of(posedVertices(model, sequence, share * static_cast<float>(sequence.frameCount - 1)),
                                   [&](glm::vec3 point) { return bounds.contains(point); });
    });
}

/// Whether a model with the keys of all its sequences keeps the promises in MeshModel.h.
inline bool isSound(const bsp::MeshModel& model) {
    for (std::int32_t bone = 0; const std::int32_t parent : model.boneParents) {
        if (parent < -1 || parent >= bone++) {
            return false;
        }
    }
    return !model.boneParents.empty() && model.boneParents.size() <= 256 && hasSoundSkins(model) &&
           hasSoundMeshes(model) && !model.sequences.empty() &&
           std::ranges::all_of(model.sequences, [&](const bsp::Sequence& one) { return isSoundSequence(model, one); });
}

} // namespace squall::test
