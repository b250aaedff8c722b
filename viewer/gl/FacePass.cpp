#include "viewer/gl/FacePass.h"

#include "viewer/gl/Blending.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace squall::viewer {

namespace {

glm::mat4 matrixOf(const bsp::Pose& pose) {
    glm::mat4 matrix(pose.rotation);
    matrix[3] = glm::vec4(pose.origin, 1);
    return matrix;
}

} // namespace

FacePass::FacePass(Gl& gl, const bsp::Map& map, const LightCells& light, Quality quality)
    : gl_(gl), map_(map), light_(light), mesh_(gl, map, light), textures_(gl, map, quality), withoutMips_(gl) {
    gl.glSamplerParameteri(withoutMips_.id(), GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void FacePass::begin(const Frame& frame, const glm::mat4& worldToClip, std::span<const std::uint32_t> indices) {
    frame_ = &frame;
    worldToClip_ = worldToClip;
    std::ranges::transform(frame.styleWeights, styleWeights_.begin(),
                           [&](float weight) { return weight * map_.lightingModel.lightScale; });
    styleWeights_[unusedStyle] = 0;
    mesh_.setIndices(indices);
}

void FacePass::draw(std::span<const FaceDraw> draws) {
    currentProgram_ = nullptr;
    mesh_.bind();
    gl_.glEnable(GL_DEPTH_TEST);
    for (const FaceDraw& draw : draws) {
        if (map_.faces[draw.face].surface == bsp::SurfaceType::Sky) {
            prepareSky(draw);
        } else {
            prepareFace(draw);
        }
        gl_.glBindSampler(0, draw.needsMips ? 0 : withoutMips_.id());
        gl_.glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(draw.indices.count), GL_UNSIGNED_INT,
                           bufferOffset(draw.indices.first * sizeof(std::uint32_t)));
    }
    gl_.glBindSampler(0, 0);
}

FacePass::Variant FacePass::variantOf(const FaceDraw& draw, const Material& material, const Fogging& fogging) const {
    return {material.isLit ? std::max<int>(light_.of(draw.face).count, 1) : 0,
            material.isWarped,
            material.blend == Blend::AlphaTest,
            material.isLit && draw.hasDynamicLight,
            fogging.law,
            fogging.isTwoPass};
}

const Program& FacePass::programFor(const Variant& variant) {
    const std::initializer_list<Define> defines{{"STYLES", variant.styles},
                                                {"WARPED", variant.isWarped},
                                                {"ALPHA_TEST", variant.isAlphaTested},
                                                {"DYNAMIC_LIGHTS", variant.hasDynamicLight},
                                                {"FOGGED_TWICE", variant.isFoggedTwice},
                                                {"FULLBRIGHTS", textures_.hasFullbrights()},
                                                {"KEEPS_LIGHT_HUE", map_.lightingModel.keepsLightHue}};
    return programs_.try_emplace(variant, gl_, "face", defines, variant.fog).first->second;
}

const Program& FacePass::skyProgram(bool isVeiled) {
    const std::initializer_list<Define> defines{{"LAYERED", map_.sky.layeredTexture.has_value()}, {"VEILED", isVeiled}};
    return skyPrograms_.try_emplace(isVeiled, gl_, "sky", defines).first->second;
}

void FacePass::warmUp(const weather::Fog& fog) {
    const std::size_t worldFaces = map_.world().faces.first + map_.world().faces.count;
    for (std::size_t index = 0; index < map_.faces.size(); ++index) {
        const bsp::Face& face = map_.faces[index];
        if (face.surface == bsp::SurfaceType::Sky) {
            skyProgram(fog.shareOfSky() > 0);
            textures_.bindSky();
        } else if (face.surface != bsp::SurfaceType::Hidden) {
            for (const std::uint32_t texture :
                 {face.texture, map_.textures[face.texture].alternate.value_or(face.texture)}) {
                textures_.bind(texture);
                for (const std::uint32_t frame : map_.textures[texture].frames) {
                    textures_.bind(frame);
                }
            }
            // Play can give a brush entity any render mode.
            for (const bsp::RenderMode mode : {bsp::RenderMode::Normal, bsp::RenderMode::Solid,
                                               bsp::RenderMode::Texture, bsp::RenderMode::Additive}) {
                FrameEntity entity;
                if (index >= worldFaces) {
                    entity.appearance.mode = mode;
                }
                const Material material = materialOf(map_, face, entity);
                for (const bool hasDynamicLight : {false, true}) {
                    const FaceDraw draw{.face = static_cast<std::uint32_t>(index), .hasDynamicLight = hasDynamicLight};
                    programFor(variantOf(draw, material, foggingOf(fog, material.blend, material.isLit)));
                }
            }
        }
    }
}

bool FacePass::use(const Program& program, std::uint32_t entity) {
    if (&program == currentProgram_ && entity == currentEntity_) {
        return false;
    }
    currentProgram_ = &program;
    currentEntity_ = entity;
    program.use();
    const glm::mat4 toClip =
        nudgedNearer(worldToClip_, entity == worldEntity ? 0 : 1) * matrixOf(frame_->entities[entity].pose);
    gl_.glUniformMatrix4fv(program[Uniform::ModelToClip], 1, GL_FALSE, &toClip[0].x);
    return true;
}

void FacePass::prepareFace(const FaceDraw& draw) {
    const bsp::Face& face = map_.faces[draw.face];
    const Material material = materialOf(map_, face, frame_->entities[draw.entity], frame_->shading);
    const Fogging fogging = foggingOf(frame_->fog, material.blend, material.isLit);
    const Variant variant = variantOf(draw, material, fogging);
    const Program& program = programFor(variant);
    if (use(program, draw.entity)) {
        mesh_.bindLightmaps();
        gl_.glUniform4fv(program[Uniform::StyleWeights], static_cast<GLsizei>(styleWeights_.size() / 4),
                         styleWeights_.data());
        gl_.glUniform1f(program[Uniform::LightCap], map_.lightingModel.lightCap);
        gl_.glUniform1f(program[Uniform::WarpPhase], static_cast<float>(std::fmod(frame_->time, 2 * std::numbers::pi)));
        if (variant.hasDynamicLight) {
            setLights(program, frame_->entities[draw.entity].pose);
        }
    }

    const std::uint32_t shown = frame_->shownTexture(map_, face, frame_->entities[draw.entity]);
    const bsp::Texture& texture = map_.textures[shown];
    const glm::vec2 size = material.tileSize(texture);
    gl_.glUniform3f(program[Uniform::TexelMapping], 1 / size.x, 1 / size.y,
                    material.scrollOffset(texture, frame_->time));
    gl_.glUniform4fv(program[Uniform::Colour], 1, &material.colour.x);
    program.setFog(fogging, *frame_);
    if (material.isTextured) {
        textures_.bind(shown);
    } else {
        textures_.bindWhite();
    }
    setBlend(gl_, material.blend);
}

void FacePass::prepareSky(const FaceDraw& draw) {
    const glm::vec4 veil(frame_->fog.colour, frame_->fog.shareOfSky());
    const Program& program = skyProgram(veil.a > 0);
    if (use(program, draw.entity)) {
        const bsp::Pose& pose = frame_->entities[draw.entity].pose;
        const glm::mat4 toDirection = matrixOf({pose.rotation, pose.origin - frame_->camera.eye});
        gl_.glUniformMatrix4fv(program[Uniform::ModelToDirection], 1, GL_FALSE, &toDirection[0].x);
        gl_.glUniform1f(program[Uniform::Drift], static_cast<float>(std::fmod(frame_->time / skySecondsPerTile, 1)));
        gl_.glUniform4fv(program[Uniform::Colour], 1, &veil.x);
        textures_.bindSky();
        setBlend(gl_, Blend::Opaque);
    }
}

void FacePass::setLights(const Program& program, const bsp::Pose& pose) {
    std::array<glm::vec4, maxDynamicLights> spheres{};
    std::array<glm::vec3, maxDynamicLights> colours{};
    GLsizei count = 0;
    for (const DynamicLight& light : frame_->lights) {
        spheres[count] = {pose.toModel(light.origin), light.radius};
        colours[count++] = light.colour * (map_.lightingModel.lightScale / 255);
    }
    gl_.glUniform1i(program[Uniform::LightCount], count);
    gl_.glUniform4fv(program[Uniform::LightSpheres], count, &spheres[0].x);
    gl_.glUniform3fv(program[Uniform::LightColours], count, &colours[0].x);
}

} // namespace squall::viewer
