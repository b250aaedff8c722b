#include "viewer/gl/Textures.h"

#include "viewer/TextureImage.h"

#include <QOpenGLContext>

#include <algorithm>

namespace squall::viewer {

namespace {

using bsp::Image;

constexpr std::uint8_t litAlpha = 128;

void filterSmoothly(Gl& gl, GLenum target) {
    gl.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (QOpenGLContext::currentContext()->hasExtension("GL_EXT_texture_filter_anisotropic")) {
        // This is Xash's default. A driver lowers it to its own limit.
        gl.glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

GlTexture createTexture(Gl& gl, GLenum target, Sampling sampling) {
    GlTexture texture(gl);
    gl.glBindTexture(target, texture.id());
    gl.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, sampling.hasMips ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    gl.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl.glTexParameteri(target, GL_TEXTURE_WRAP_S, sampling.wrap);
    gl.glTexParameteri(target, GL_TEXTURE_WRAP_T, sampling.wrap);
    if (sampling.hasMips && sampling.quality == Quality::Smooth) {
        filterSmoothly(gl, target);
    }
    return texture;
}

void markFullbrights(Image& image, const bsp::Texture& texture) {
    const std::vector<std::uint8_t>& indices = texture.mips[0];
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        std::uint8_t& alpha = image.pixels[i].a;
        const bool isFullbright = alpha != 0 && !indices.empty() && indices[i] >= texture.firstFullbright;
        alpha = isFullbright ? 255 : static_cast<std::uint8_t>(alpha * litAlpha / 255);
    }
}

Image columnsOf(const Image& image, int first, int count) {
    Image part{count, image.height};
    for (std::ptrdiff_t y = 0; y < image.height; ++y) {
        const auto row = image.pixels.begin() + y * image.width + first;
        part.pixels.insert(part.pixels.end(), row, row + count);
    }
    return part;
}

} // namespace

GlTexture uploadImage(Gl& gl, const Image& image, Sampling sampling) {
    GlTexture texture = createTexture(gl, GL_TEXTURE_2D, sampling);
    Image mip;
    const Image* level = &image;
    for (GLint index = 0;; ++index) {
        gl.glTexImage2D(GL_TEXTURE_2D, index, GL_RGBA8, level->width, level->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                        level->pixels.data());
        if (!sampling.hasMips || level->pixels.size() == 1) {
            return texture;
        }
        mip = halved(*level);
        level = &mip;
    }
}

GlTexture uploadTexture(Gl& gl, const bsp::Texture& texture, const bsp::LightingModel& lightingModel,
                        bool marksFullbrights, Quality quality) {
    Image image = shownImage(texture, lightingModel);
    if (marksFullbrights) {
        markFullbrights(image, texture);
    }
    return uploadImage(gl, image, {.quality = quality});
}

void bindSecondImage(Gl& gl, const GlTexture& texture, GLenum target) {
    gl.glActiveTexture(GL_TEXTURE1);
    gl.glBindTexture(target, texture.id());
    gl.glActiveTexture(GL_TEXTURE0);
}

MapTextures::MapTextures(Gl& gl, const bsp::Map& map, Quality quality)
    : gl_(gl), map_(map), quality_(quality), hasFullbrights_(std::ranges::any_of(map.textures, viewer::hasFullbrights)),
      textures_(map.textures.size()) {}

void MapTextures::bind(std::uint32_t texture) {
    GlTexture& uploaded = textures_[texture];
    if (uploaded.id() == 0) {
        uploaded = uploadTexture(gl_, map_.textures[texture], map_.lightingModel, hasFullbrights_, quality_);
    }
    gl_.glBindTexture(GL_TEXTURE_2D, uploaded.id());
}

void MapTextures::bindWhite() {
    if (white_.id() == 0) {
        white_ = uploadImage(gl_, {1, 1, {{255, 255, 255, hasFullbrights_ ? litAlpha : std::uint8_t{255}}}}, {});
    }
    gl_.glBindTexture(GL_TEXTURE_2D, white_.id());
}

void MapTextures::bindSky() {
    if (const auto layered = map_.sky.layeredTexture) {
        if (sky_.id() == 0) {
            uploadSkyLayers(map_.textures[*layered]);
        }
        gl_.glBindTexture(GL_TEXTURE_2D, sky_.id());
        bindSecondImage(gl_, frontSky_);
    } else {
        if (sky_.id() == 0) {
            uploadSkyBox();
        }
        gl_.glBindTexture(GL_TEXTURE_2D_ARRAY, sky_.id());
    }
}

void MapTextures::uploadSkyBox() {
    const auto& sides = map_.sky.sides;
    const int size = sides[0].width;
    sky_ = createTexture(gl_, GL_TEXTURE_2D_ARRAY, {GL_CLAMP_TO_EDGE, false});
    gl_.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, size, size, static_cast<GLsizei>(sides.size()), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    for (GLint layer = 0; const Image& side : sides) {
        gl_.glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer++, size, size, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            side.pixels.data());
    }
}

void MapTextures::uploadSkyLayers(const bsp::Texture& texture) {
    Image both = shownImage(texture, map_.lightingModel);
    const int width = std::max(1, both.width / 2);
    sky_ = uploadImage(gl_, columnsOf(both, both.width - width, width), {.hasMips = false});

    // The back sky layer shows through palette index 0 of the front one.
    for (std::size_t i = 0; i < texture.mips[0].size(); ++i) {
        both.pixels[i].a = texture.mips[0][i] == 0 ? 0 : 255;
    }
    Image front = columnsOf(both, 0, width);
    fillHoles(front);
    frontSky_ = uploadImage(gl_, front, {.hasMips = false});
}

} // namespace squall::viewer
