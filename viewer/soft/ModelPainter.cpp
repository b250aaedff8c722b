#include "viewer/soft/ModelPainter.h"

#include "viewer/soft/ColourTables.h"

namespace squall::viewer::soft {

namespace {

/// The gradients come from the corners before projection, so they hold for a triangle that the near plane cuts.
MeshTriangle gradientsOf(const ScreenModel& model, const ScreenTriangle& triangle) {
    const auto [a, b, c] = triangle.corners;
    const glm::vec3 origin = model.corners[a].homogeneous;
    const glm::vec3 first = model.corners[b].homogeneous - origin;
    const glm::vec3 second = model.corners[c].homogeneous - origin;
    const glm::vec3 normal = glm::cross(first, second);
    const float scale = 1 / glm::dot(normal, origin);
    const auto gradient = [&](glm::vec3 terms) { return Gradient{terms.x, terms.y, terms.z} * scale; };
    const Gradient invDepth = gradient(normal);
    const Gradient towardsB = gradient(glm::cross(second, origin));
    const Gradient towardsC = gradient(glm::cross(origin, first));
    const auto through = [&](float atA, float atB, float atC) {
        return invDepth * atA + towardsB * (atB - atA) + towardsC * (atC - atA);
    };
    const std::span vertices = model.skinned.vertices();
    return {.mapping = {invDepth, through(vertices[a].uv.s, vertices[b].uv.s, vertices[c].uv.s),
                        through(vertices[a].uv.t, vertices[b].uv.t, vertices[c].uv.t)},
            .light = through(vertices[a].light, vertices[b].light, vertices[c].light)};
}

/// A point inside a convex polygon.
Point middleOf(std::span<const Point> points) {
    Point sum;
    for (const Point point : points) {
        sum = {sum.x + point.x, sum.y + point.y};
    }
    const float share = 1 / static_cast<float>(points.size());
    return {sum.x * share, sum.y * share};
}

} // namespace

void ModelPainter::begin(const Frame& frame, glm::ivec2 size) {
    clipper_.setView(size, frame.camera.nearPlane);
    shading_ = frame.shading;
    width_ = size.x;
}

void ModelPainter::draw(const FrameModel& model, const Shape& area, RowRange band, const BandBuffers& buffers) {
    const RowRange rows = area.rows.within(band);
    if (mayShow(area, rows, buffers.invDepth)) {
        const ScreenModel& shown = models_.find(model, clipper_);
        for (std::size_t index = 0; index < shown.meshTriangles.size(); ++index) {
            drawMesh(model, shown, index, rows, buffers);
        }
    }
}

bool ModelPainter::mayShow(const Shape& area, RowRange rows, Rows<float> depth) {
    for (int y = rows.top; y < rows.bottom; ++y) {
        Span span{y, area.left, area.right};
        if (data_.kernels.trimHidden({.atOrigin = 1 / area.depth}, {&span, 1}, depth) > 0) {
            return true;
        }
    }
    return false;
}

MeshPaint ModelPainter::paintOf(const bsp::Skin& skin, const Material& material) const {
    MeshPaint paint{
        .colour = material.colour, .isMasked = skin.texture.hasHoles, .writesDepth = material.blend != Blend::Additive};
    if (data_.tables) {
        // The rows are those of the luxels that would light a face as brightly.
        const bsp::LightingModel& lightingModel = data_.map.lightingModel;
        const float luxel = std::max({paint.colour.r, paint.colour.g, paint.colour.b}) * 255 / lightingModel.lightScale;
        paint.colormap = data_.tables->lightRows();
        paint.darkestRow = lightLevel(0) / luxelUnit;
        paint.rowsPerLight = (lightLevel(lightingModel.paletteLightWeight) - lightLevel(0)) / luxelUnit * luxel;
    }
    return paint;
}

void ModelPainter::drawMesh(const FrameModel& model, const ScreenModel& shown, std::size_t index, RowRange rows,
                            const BandBuffers& buffers) {
    const ShownMesh& mesh = shown.skinned.meshes()[index];
    const bsp::Skin& skin = shown.skinned.skinOf(mesh);
    const Material material = materialOf(skin, model, shading_);
    if (partOf(material) != model.part) {
        return;
    }
    const Kernels& kernels = data_.kernels;
    const MeshPaint paint = paintOf(skin, material);
    const std::span levels = data_.textures.skinLevels(data_.map.modelEntities[model.entity].model, mesh.skin);
    const Blending blending{.blend = material.isTranslucent() ? material.blend : Blend::AlphaTest,
                            .testsDepth = false,
                            .colour = bytesOf({1, 1, 1, material.colour.a}),
                            .palette = data_.palette(),
                            .isSourceIndexed = true};
    for (const ScreenTriangle& triangle : shown.meshTriangles[index].of(shown.triangles)) {
        const RowRange touched = triangle.shape.rows.within(rows);
        if (touched.isEmpty()) {
            continue;
        }
        const std::span points = triangle.shape.points.of(shown.points);
        const Spans spans(spans_.data(),
                          static_cast<std::size_t>(kernels.scanEdges({points}, touched, width_, spans_.data())));
        if (spans.empty()) {
            continue;
        }
        MeshTriangle shaded = gradientsOf(shown, triangle);
        shaded.skin = material.isTextured ? levelFor(levels, shaded.mapping, middleOf(points)) : data_.textures.blank();
        if (material.isTranslucent() || data_.fog().isOn()) {
            // The pixels that fail a test stay clear, so blending leaves what is under them.
            kernels.fill(0, spans, buffers.source);
            kernels.shadeMesh(paint, shaded, spans, buffers.source, buffers.invDepth);
            if (data_.fog().isOn()) {
                kernels.fog(data_.fogFor(material.blend, shaded.mapping.invDepth), spans, buffers.source);
            }
            kernels.blend(blending, spans, buffers);
        } else {
            kernels.shadeMesh(paint, shaded, spans, buffers.colour, buffers.invDepth);
        }
    }
}

} // namespace squall::viewer::soft
