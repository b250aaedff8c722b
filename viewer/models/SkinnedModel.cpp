#include "viewer/models/SkinnedModel.h"

#include <algorithm>

namespace squall::viewer {

namespace {

glm::vec3 unitOrZero(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : glm::vec3(0);
}

/// A vertex's light is `brightest`, less `falloff` for each unit by which its normal leans along the light.
struct Shade {
    /// The light wraps around the model, so the lean counts from this far before the normal is square to it.
    static constexpr float wrap = 0.4953F;

    float brightest = 1;
    float falloff = 0;

    float operator()(float cosine) const { return brightest - falloff * std::max(0.0F, cosine + wrap); }
};

Shade shadeOf(const bsp::Skin& skin, const bsp::ModelLight& light) {
    if (skin.isFullbright) {
        return {};
    }
    if (skin.isFlat) {
        return {(light.ambient + 0.8F * light.shade) / 255};
    }
    return {(light.ambient + light.shade) / 255, light.shade / 255 / (1 + Shade::wrap)};
}

} // namespace

SkinnedModel::SkinnedModel(const bsp::Map& map, std::uint32_t entity)
    : model_(meshModelOf(map, entity)), meshes_(shownMeshesOf(map, entity)),
      hasChrome_(std::ranges::any_of(meshes_, [this](const ShownMesh& mesh) { return skinOf(mesh).isChrome; })),
      bones_(model_.boneParents.size()),
      vertices_(meshes_.empty() ? 0 : meshes_.back().firstVertex + meshes_.back().vertices.count) {}

bool SkinnedModel::update(const FrameModel& posed, const std::vector<bsp::Pose>& bones, const Camera& camera) {
    // Both parts of a model have the same vertices.
    posed_.part = posed.part;
    if (posed == posed_ && (!hasChrome_ || camera == camera_)) {
        return false;
    }
    posed_ = posed;
    camera_ = camera;
    placeBones(posed.bones.of(bones));
    for (const ShownMesh& mesh : meshes_) {
        skin(mesh);
    }
    return true;
}

void SkinnedModel::placeBones(std::span<const bsp::Pose> bones) {
    const glm::vec3 cameraRight = hasChrome_ ? -camera_.axes()[1] : glm::vec3(0);
    for (std::size_t index = 0; index < bones.size(); ++index) {
        const glm::mat3 rotation = posed_.pose.rotation * bones[index].rotation;
        Bone& bone = bones_[index];
        bone.toWorld = {rotation * posed_.scale, posed_.pose.toWorld(bones[index].origin * posed_.scale)};
        bone.light = posed_.light.direction * rotation;
        if (hasChrome_) {
            const glm::vec3 sight = unitOrZero(bone.toWorld.origin - camera_.eye);
            const glm::vec3 up = unitOrZero(glm::cross(sight, cameraRight));
            bone.chromeRight = glm::cross(up, sight) * rotation;
            bone.chromeUp = up * rotation;
        }
    }
}

void SkinnedModel::skin(const ShownMesh& mesh) {
    const bsp::Skin& shown = skinOf(mesh);
    const Shade shade = shadeOf(shown, posed_.light);
    // Chrome spans 64 texels, whatever the skin's size.
    const glm::vec2 chromeScale = 32.0F / glm::vec2(shown.texture.width, shown.texture.height);

    const bsp::Sequence& sequence = model_.sequences[posed_.sequence];
    const auto earlier = static_cast<std::size_t>(posed_.frame);
    const std::size_t later = std::min<std::size_t>(earlier + 1, sequence.frameCount - 1);
    const float share = posed_.frame - static_cast<float>(earlier);
    const auto keyOf = [&](std::uint32_t index) -> bsp::VertexKey {
        if (sequence.vertexKeys.empty()) {
            return {model_.vertices[index].position, model_.vertices[index].normal};
        }
        const bsp::VertexKey& from = sequence.vertexKeys[earlier * model_.vertices.size() + index];
        const bsp::VertexKey& to = sequence.vertexKeys[later * model_.vertices.size() + index];
        return {glm::mix(from.position, to.position, share), glm::mix(from.normal, to.normal, share)};
    };

    ModelVertex* out = vertices_.data() + mesh.firstVertex;
    for (std::uint32_t index = mesh.vertices.first; index < mesh.vertices.first + mesh.vertices.count; ++index) {
        const bsp::MeshVertex& vertex = model_.vertices[index];
        const auto [position, normal] = keyOf(index);
        const Bone& turned = bones_[vertex.normalBone];
        glm::vec2 uv = vertex.uv;
        if (shown.isChrome) {
            uv = (glm::vec2(glm::dot(normal, turned.chromeRight), glm::dot(normal, turned.chromeUp)) + 1.0F) *
                 chromeScale;
        }
        *out++ = {bones_[vertex.bone].toWorld.toWorld(position), uv, shade(glm::dot(normal, turned.light))};
    }
}

} // namespace squall::viewer
