#pragma once

#include "bsp/Map.h"
#include "viewer/gl/GlObject.h"
#include "viewer/gl/LightCells.h"

#include <cstdint>
#include <span>

namespace squall::viewer {

/// A map's vertices and lightmaps, uploaded once. Vertices keep their indices in Map::vertices.
class MapMesh {
public:
    MapMesh(Gl& gl, const bsp::Map& map, const LightCells& light);

    void bind() const { gl_.glBindVertexArray(vertexArray_.id()); }
    void setIndices(std::span<const std::uint32_t> indices);
    /// Binds the light cells as a buffer texture on unit 1.
    void bindLightmaps() const;

private:
    Gl& gl_;
    GlVertexArray vertexArray_;
    GlBuffer vertices_;
    GlBuffer indices_;
    GlBuffer lightCells_;
    GlTexture lightmaps_;
};

} // namespace squall::viewer
