#include "viewer/gl/MapMesh.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "viewer/gl/Textures.h"

#include <algorithm>
#include <cstddef>

namespace squall::viewer {

namespace {

struct MeshVertex {
    glm::vec3 position;
    glm::vec2 texel;
    glm::vec2 luxel;
    /// The face's first light cell, then its cells across and down.
    glm::ivec3 cells;
    std::array<std::uint8_t, 4> styles;
    glm::vec<4, std::int16_t> normal;
};

void writeVertices(const bsp::Map& map, const LightCells& light, MeshVertex* vertices) {
    for (std::size_t index = 0; const bsp::Face& face : map.faces) {
        const LightLayers& layers = light.of(index++);
        if (face.surface == bsp::SurfaceType::Hidden) {
            continue;
        }
        const glm::ivec3 cells(layers.firstCell, layers.across, layers.down);
        const glm::vec<4, std::int16_t> normal(glm::clamp(face.plane.normal, -1.0F, 1.0F) * 32767.0F, 0);
        MeshVertex* vertex = vertices + face.vertices.first;
        for (const glm::vec3 point : face.vertices.of(map.vertices)) {
            *vertex++ = {point, face.toTexels(point), face.toLuxels(point), cells, layers.styles, normal};
        }
    }
}

/// Lets `write` fill the driver's own memory, which saves a copy. Leaves the buffer bound.
template <typename Item, typename Write>
void buildBuffer(Gl& gl, GLenum target, const GlBuffer& buffer, std::size_t count, const Write& write) {
    const auto bytes = static_cast<GLsizeiptr>(std::max<std::size_t>(count, 1) * sizeof(Item));
    gl.glBindBuffer(target, buffer.id());
    gl.glBufferData(target, bytes, nullptr, GL_STATIC_DRAW);
    void* memory = gl.glMapBufferRange(target, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
    if (memory == nullptr) {
        throw Error(Text::tr("The OpenGL driver has too little memory for this map."));
    }
    write(static_cast<Item*>(memory));
    if (gl.glUnmapBuffer(target) == GL_FALSE) {
        throw Error(Text::tr("OpenGL has stopped working."));
    }
}

void setIntegerAttribute(Gl& gl, GLuint location, GLint count, GLenum type, std::size_t offset) {
    gl.glEnableVertexAttribArray(location);
    gl.glVertexAttribIPointer(location, count, type, sizeof(MeshVertex), bufferOffset(offset));
}

} // namespace

MapMesh::MapMesh(Gl& gl, const bsp::Map& map, const LightCells& light)
    : gl_(gl), vertexArray_(gl), vertices_(gl), indices_(gl), lightCells_(gl), lightmaps_(gl) {
    GLint mostCells = 0;
    gl.glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &mostCells);
    if (light.size() > static_cast<std::size_t>(mostCells)) {
        throw Error(Text::tr("The map's lighting has {} samples, but this OpenGL driver allows only {}.", light.size(),
                             mostCells));
    }
    buildBuffer<LightCell>(gl, GL_TEXTURE_BUFFER, lightCells_, light.size(),
                           [&](LightCell* cells) { light.write(cells); });
    gl.glBindTexture(GL_TEXTURE_BUFFER, lightmaps_.id());
    gl.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, lightCells_.id());

    bind();
    buildBuffer<MeshVertex>(gl, GL_ARRAY_BUFFER, vertices_, map.vertices.size(),
                            [&](MeshVertex* vertices) { writeVertices(map, light, vertices); });
    setAttribute(gl, 0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, position));
    setAttribute(gl, 1, 2, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, texel));
    setAttribute(gl, 2, 2, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, luxel));
    setIntegerAttribute(gl, 3, 3, GL_INT, offsetof(MeshVertex, cells));
    setIntegerAttribute(gl, 4, 4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, styles));
    setAttribute(gl, 5, 4, GL_SHORT, sizeof(MeshVertex), offsetof(MeshVertex, normal));
}

void MapMesh::bindLightmaps() const {
    bindSecondImage(gl_, lightmaps_, GL_TEXTURE_BUFFER);
}

void MapMesh::setIndices(std::span<const std::uint32_t> indices) {
    bind();
    fillBuffer(gl_, GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(indices), GL_STREAM_DRAW);
}

} // namespace squall::viewer
