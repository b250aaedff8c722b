#include "viewer/gl/ModelPass.h"

#include "viewer/gl/Blending.h"
#include "viewer/gl/Textures.h"

#include <cstddef>
#include <utility>

namespace squall::viewer {

ModelPass::EntityBuffers::EntityBuffers(Gl& gl, const bsp::Map& map, std::uint32_t entity, const GlBuffer& indices)
    : skinned(map, entity), vertexArray(gl), vertices(gl) {
    gl.glBindVertexArray(vertexArray.id());
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.id());
    gl.glBindBuffer(GL_ARRAY_BUFFER, vertices.id());
    setAttribute(gl, 0, 3, GL_FLOAT, sizeof(ModelVertex), offsetof(ModelVertex, position));
    // The light follows the coordinates, and the shaders take the three as one.
    static_assert(offsetof(ModelVertex, light) == offsetof(ModelVertex, uv) + sizeof(glm::vec2));
    setAttribute(gl, 1, 3, GL_FLOAT, sizeof(ModelVertex), offsetof(ModelVertex, uv));
}

ModelPass::ModelPass(Gl& gl, const bsp::Map& map, Quality quality)
    : gl_(gl), map_(map), quality_(quality), shared_(map.meshModels.size()), entities_(map.modelEntities.size()) {}

void ModelPass::begin(const Frame& frame, const glm::mat4& worldToClip) {
    frame_ = &frame;
    worldToClip_ = worldToClip;
}

void ModelPass::draw(std::span<const FrameModel> models) {
    if (models.empty()) {
        return;
    }
    currentProgram_ = nullptr;
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glEnable(GL_CULL_FACE);
    gl_.glFrontFace(GL_CW);
    for (const FrameModel& model : models) {
        SharedBuffers& shared = shared_[map_.modelEntities[model.entity].model];
        const SkinnedModel& skinned = bind(model, shared);
        for (const ShownMesh& mesh : skinned.meshes()) {
            const Material material = materialOf(skinned.skinOf(mesh), model, frame_->shading);
            if (partOf(material) == model.part) {
                prepare(skinned.skinOf(mesh), material, shared.skins[mesh.skin]);
                gl_.glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices.count), GL_UNSIGNED_INT,
                                             bufferOffset(mesh.indices.first * sizeof(std::uint32_t)),
                                             static_cast<GLint>(mesh.firstVertex));
            }
        }
    }
    gl_.glDisable(GL_CULL_FACE);
}

const SkinnedModel& ModelPass::bind(const FrameModel& model, SharedBuffers& shared) {
    if (shared.indices.id() == 0) {
        const bsp::MeshModel& meshModel = meshModelOf(map_, model.entity);
        shared = {GlBuffer(gl_), std::vector<GlTexture>(meshModel.skins.size())};
        // Binding to the target for indices would change whichever vertex array is bound.
        fillBuffer(gl_, GL_ARRAY_BUFFER, shared.indices, std::as_bytes(std::span(meshModel.indices)), GL_STATIC_DRAW);
    }
    std::optional<EntityBuffers>& slot = entities_[model.entity];
    EntityBuffers& own = slot ? *slot : slot.emplace(gl_, map_, model.entity, shared.indices);
    gl_.glBindVertexArray(own.vertexArray.id());
    if (own.skinned.update(model, frame_->bones, frame_->camera)) {
        fillBuffer(gl_, GL_ARRAY_BUFFER, own.vertices, std::as_bytes(own.skinned.vertices()), GL_DYNAMIC_DRAW);
    }
    return own.skinned;
}

void ModelPass::warmUp(const weather::Fog& fog) {
    for (std::uint32_t entity = 0; entity < map_.modelEntities.size(); ++entity) {
        for (const bsp::Skin& skin : meshModelOf(map_, entity).skins) {
            for (const Blend blend : {Blend::Opaque, Blend::Additive}) {
                programFor(skin.texture.hasHoles, hasFullbrights(skin.texture), foggingOf(fog, blend).law);
            }
        }
    }
}

const Program& ModelPass::programFor(bool isMasked, bool marksFullbrights, weather::FogLaw fog) {
    const std::initializer_list<Define> defines{
        {"ALPHA_TEST", isMasked}, {"FULLBRIGHTS", marksFullbrights}, {"MULTISAMPLED", quality_ == Quality::Smooth}};
    return programs_.try_emplace({isMasked, marksFullbrights, fog}, gl_, "model", defines, fog).first->second;
}

void ModelPass::prepare(const bsp::Skin& skin, const Material& material, GlTexture& uploaded) {
    const bool marksFullbrights = material.isTextured && hasFullbrights(skin.texture);
    const Fogging fogging = foggingOf(frame_->fog, material.blend);
    const Program& program = programFor(skin.texture.hasHoles, marksFullbrights, fogging.law);
    if (std::exchange(currentProgram_, &program) != &program) {
        program.use();
        gl_.glUniformMatrix4fv(program[Uniform::ModelToClip], 1, GL_FALSE, &worldToClip_[0].x);
    }
    gl_.glUniform4fv(program[Uniform::Colour], 1, &material.colour.x);

    program.setFog(fogging, *frame_);
    GlTexture& texture = material.isTextured ? uploaded : white_;
    if (texture.id() == 0) {
        texture = material.isTextured ? uploadTexture(gl_, skin.texture, map_.lightingModel, marksFullbrights, quality_)
                                      : uploadImage(gl_, {1, 1, {{255, 255, 255}}}, {});
    }
    gl_.glBindTexture(GL_TEXTURE_2D, texture.id());
    setBlend(gl_, material.blend);
    if (material.blend == Blend::Alpha) {
        gl_.glDepthMask(GL_TRUE);
    }
}

} // namespace squall::viewer
