#include "bsp/assets/ModelReading.h"

#include "bsp/ModelBounds.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/assets/ModelLimits.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <array>
#include <cmath>
#include <set>

namespace squall::bsp {

namespace {

Text tooMany(Counted what, std::size_t limit) {
    switch (what) {
    case Counted::Bones:
        return Text::tr("The model has more than the limit of {} bones.", limit);
    case Counted::Parts:
        return Text::tr("The model has more than the limit of {} sequences, skins or meshes.", limit);
    case Counted::Vertices:
        return Text::tr("The model has more than the limit of {} vertices.", limit);
    case Counted::Triangles:
        return Text::tr("The model has more than the limit of {} triangles.", limit);
    case Counted::Frames:
        return Text::tr("The model has more than the limit of {} frames.", limit);
    case Counted::Keys:
        break;
    }
    return Text::tr("The model's animations have more than the limit of {} keys.", limit);
}

} // namespace

std::uint32_t checkedCount(const ByteReader& file, Counted what, std::uint64_t count) {
    static constexpr std::array limitByCounted{limits::modelBones,     limits::modelParts,  limits::modelVertices,
                                               limits::modelTriangles, limits::modelFrames, limits::modelKeys};
    if (const std::size_t limit = limitByCounted[static_cast<std::size_t>(what)]; count > limit) {
        throw Error(file.fileName(), tooMany(what, limit));
    }
    return static_cast<std::uint32_t>(count);
}

std::uint32_t checkedIndex(const ByteReader& file, std::int64_t index, std::size_t count) {
    if (static_cast<std::uint64_t>(index) >= count) {
        throw Error(file.fileName(), Text::tr("The model is damaged: it uses a bone or a vertex that it lacks."));
    }
    return static_cast<std::uint32_t>(index);
}

glm::vec3 checkedPoint(const ByteReader& file, glm::vec3 point) {
    if (!glm::all(glm::lessThanEqual(glm::abs(point), glm::vec3(limits::modelCoordinate)))) {
        throw Error(file.fileName(), Text::tr("The model is damaged: a coordinate is not a number, or is past the "
                                              "limit of {}.",
                                              static_cast<int>(limits::modelCoordinate)));
    }
    return point;
}

glm::vec3 unitOrUp(glm::vec3 vector) {
    const float squared = glm::dot(vector, vector);
    return std::isnormal(squared) ? vector / std::sqrt(squared) : glm::vec3(0, 0, 1);
}

Texture readSkin(ByteReader& in, std::int64_t width, std::int64_t height, const Palette& palette, bool hasHoles,
                 const ModelRequest& request) {
    requireImageSize(in.fileName(), width, height);
    const std::string_view indices = in.take(width * height);
    request.spend(sizeof(Skin) + indices.size());
    Texture texture;
    texture.width = texture.pixelWidth = static_cast<int>(width);
    texture.height = texture.pixelHeight = static_cast<int>(height);
    const auto* first = reinterpret_cast<const std::uint8_t*>(indices.data());
    texture.mips[0].assign(first, first + indices.size());
    texture.palette = palette;
    texture.hasHoles = hasHoles;
    texture.palette.back().a = hasHoles ? 0 : 255;
    return texture;
}

void readShownSequences(const ByteReader& file, const ModelRequest& request, MeshModel& model,
                        const std::function<void(std::uint32_t)>& readKeys) {
    const std::set<std::uint32_t> shown = request.shownSequences(model.sequences);
    const bool isAlias = model.sequences.front().aliasFrame.has_value();
    std::uint64_t keys = 0;
    for (const std::uint32_t index : shown) {
        keys += std::uint64_t{model.sequences[index].frameCount} *
                (isAlias ? model.vertices.size() : model.boneParents.size());
    }
    request.spend(checkedCount(file, Counted::Keys, keys) * (isAlias ? sizeof(VertexKey) : sizeof(BoneKey)));
    const BoneBoxes boxes = boneBoxes(model);
    for (const std::uint32_t index : shown) {
        readKeys(index);
        Sequence& sequence = model.sequences[index];
        sequence.bounds = sequenceBounds(model, boxes, sequence);
        sequence.moves = moves(sequence);
    }
}

} // namespace squall::bsp
