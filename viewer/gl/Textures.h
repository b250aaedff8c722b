#pragma once

#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "viewer/gl/Driver.h"
#include "viewer/gl/GlObject.h"

#include <cstdint>
#include <vector>

namespace squall::viewer {

struct Sampling {
    GLint wrap = GL_REPEAT;
    bool hasMips = true;
    Quality quality = Quality::Fast;
};

/// The texture is left bound to the active unit.
GlTexture uploadImage(Gl& gl, const bsp::Image& image, Sampling sampling);

inline bool hasFullbrights(const bsp::Texture& texture) {
    return texture.firstFullbright < 256;
}

/// Uploads a map's texture or a skin as the game shows it. Where fullbrights are marked, a texel's alpha up to a half
/// is opacity, and alpha above that means it ignores light.
GlTexture uploadTexture(Gl& gl, const bsp::Texture& texture, const bsp::LightingModel& lightingModel,
                        bool marksFullbrights, Quality quality);

/// Binds to unit 1, and makes unit 0 active again.
void bindSecondImage(Gl& gl, const GlTexture& texture, GLenum target = GL_TEXTURE_2D);

/// A map's textures and sky, each uploaded when first bound, so that the first frame pays only for what it shows.
class MapTextures {
public:
    MapTextures(Gl& gl, const bsp::Map& map, Quality quality);

    /// If any texture has fullbrights, they are marked in all.
    bool hasFullbrights() const { return hasFullbrights_; }

    void bind(std::uint32_t texture);
    void bindWhite();
    /// Binds the sky box as an array texture on unit 0, or the back and front sky layers on units 0 and 1.
    void bindSky();

private:
    void uploadSkyBox();
    void uploadSkyLayers(const bsp::Texture& texture);

    Gl& gl_;
    const bsp::Map& map_;
    Quality quality_;
    bool hasFullbrights_;
    std::vector<GlTexture> textures_;
    GlTexture white_;
    GlTexture sky_;
    GlTexture frontSky_;
};

} // namespace squall::viewer
