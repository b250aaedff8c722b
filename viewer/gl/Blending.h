#pragma once

#include "viewer/Frame.h"
#include "viewer/gl/GlObject.h"

#include <glm/mat4x4.hpp>

namespace squall::viewer {

/// The blend also decides whether depth is written. Blending leaves the framebuffer's alpha alone.
inline void setBlend(Gl& gl, Blend blend) {
    if (isSolidBlend(blend)) {
        gl.glDisable(GL_BLEND);
        gl.glDepthMask(GL_TRUE);
    } else {
        gl.glEnable(GL_BLEND);
        gl.glBlendFuncSeparate(GL_SRC_ALPHA, blend == Blend::Additive ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                               GL_ONE);
        gl.glDepthMask(GL_FALSE);
    }
}

/// Makes what is drawn with the matrix win the depth test against a face in the same plane.
inline glm::mat4 nudgedNearer(glm::mat4 toClip, int steps) {
    // The difference of the two entries is twice the distance of the near plane, with which the depth scales.
    toClip[3].z -= (toClip[3].w - toClip[3].z) * 0.00025F * static_cast<float>(steps);
    return toClip;
}

} // namespace squall::viewer
