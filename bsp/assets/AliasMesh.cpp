#include "bsp/assets/AliasMesh.h"

#include "bsp/assets/ModelReading.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <charconv>
#include <map>
#include <set>
#include <span>
#include <tuple>

namespace squall::bsp {

namespace {

/// A frame's name is its sequence's, then a number: "run3". Of a longer number, as in Quake II's "pain204", only the
/// last two digits count the frames.
struct FrameName {
    explicit FrameName(std::string_view name) {
        const std::size_t digits = name.size() - (name.find_last_not_of("0123456789") + 1);
        sequence = name.substr(0, name.size() - digits);
        std::from_chars(name.data() + sequence.size(), name.data() + name.size(), number);
        longSequence = digits > 2 ? name.substr(0, name.size() - 2) : sequence;
    }

    bool follows(const FrameName& other) const {
        return sequence == other.sequence && (number == other.number || number == other.number + 1);
    }

    std::string_view sequence;
    std::string_view longSequence;
    std::uint32_t number = 0;
};

/// Returns the frames of each sequence.
std::vector<std::vector<AliasFrame>> makeSequences(std::span<const AliasFrameGroup> groups,
                                                   const std::set<std::uint32_t>& starts, MeshModel& model) {
    std::vector<std::vector<AliasFrame>> runs;
    for (std::uint32_t i = 0; i < groups.size(); ++i) {
        const std::vector<AliasFrame>& frames = groups[i].frames;
        const FrameName name(frames.front().name);
        if (i > 0 && !starts.contains(i) && frames.size() == 1 && groups[i - 1].frames.size() == 1 &&
            name.follows(FrameName(runs.back().back().name))) {
            runs.back().push_back(frames.front());
            continue;
        }
        runs.push_back(frames);
        model.sequences.push_back({.name = std::string(name.longSequence),
                                   .framesPerSecond = groups[i].framesPerSecond,
                                   .loops = true,
                                   .activity = name.sequence == "stand" || name.sequence == "idle" ? idleActivity : 0,
                                   .aliasFrame = i,
                                   .isFrameGroup = frames.size() > 1});
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i].size() > 1) {
            runs[i].push_back(runs[i].front());
        }
        model.sequences[i].frameCount = static_cast<std::uint32_t>(runs[i].size());
    }
    return runs;
}

/// Returns the point of each vertex.
std::vector<std::uint32_t> shareVertices(const ByteReader& file, std::span<const AliasCorner> corners,
                                         MeshModel& model) {
    std::vector<std::uint32_t> points;
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> indexByCorner;
    for (const AliasCorner& corner : corners) {
        const auto [known, isNew] = indexByCorner.try_emplace({corner.point, corner.uv.x, corner.uv.y}, points.size());
        if (isNew) {
            checkedCount(file, Counted::Vertices, points.size() + 1);
            points.push_back(corner.point);
            model.vertices.push_back({.uv = corner.uv});
        }
        model.indices.push_back(known->second);
    }
    return points;
}

/// The key of each of a frame's points. Its normal is the mean of its triangles', by area, so seams do not show.
std::vector<VertexKey> pointKeys(const ByteReader& file, const AliasFrame& frame,
                                 std::span<const AliasCorner> corners) {
    std::vector<VertexKey> keys(frame.points.size() / 4);
    ByteReader in(file.fileName(), frame.points);
    for (VertexKey& key : keys) {
        const glm::vec3 packed(in.read<glm::u8vec4>());
        key = {checkedPoint(file, packed * frame.scale + frame.offset), glm::vec3(0)};
    }
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        VertexKey& a = keys[corners[i].point];
        VertexKey& b = keys[corners[i + 1].point];
        VertexKey& c = keys[corners[i + 2].point];
        const glm::vec3 normal = glm::cross(c.position - a.position, b.position - a.position);
        a.normal += normal;
        b.normal += normal;
        c.normal += normal;
    }
    for (VertexKey& key : keys) {
        key.normal = unitOrUp(key.normal);
    }
    return keys;
}

} // namespace

MeshModel buildAliasModel(const ByteReader& file, AliasMesh alias, const ModelRequest& request) {
    if (alias.groups.empty() || alias.corners.empty()) {
        throw Error(file.fileName(), Text::tr("The model has no frames or no triangles."));
    }
    MeshModel model{.boneParents = {-1}, .bodyParts = {{1, {{0, 1}}}}, .skins = std::move(alias.skins)};
    for (std::uint32_t i = 0; i < model.skins.size(); ++i) {
        model.skinFamilies.push_back({i});
    }
    const std::vector<std::uint32_t> points = shareVertices(file, alias.corners, model);
    request.spend(points.size() * sizeof(MeshVertex) + alias.corners.size() * sizeof(std::uint32_t));
    model.meshes.push_back(
        {{0, static_cast<std::uint32_t>(points.size())}, {0, static_cast<std::uint32_t>(alias.corners.size())}});
    const std::vector<std::vector<AliasFrame>> runs = makeSequences(alias.groups, request.sequenceStarts, model);

    const std::vector<VertexKey> first = pointKeys(file, runs.front().front(), alias.corners);
    for (std::size_t i = 0; i < points.size(); ++i) {
        model.vertices[i].position = first[points[i]].position;
        model.vertices[i].normal = first[points[i]].normal;
    }
    readShownSequences(file, request, model, [&](std::uint32_t index) {
        // The work on each frame counts too, or many triangles or unused points could take minutes.
        request.spend(runs[index].size() * (alias.corners.size() + first.size() * sizeof(std::uint32_t)));
        std::vector<VertexKey>& keys = model.sequences[index].vertexKeys;
        keys.reserve(runs[index].size() * points.size());
        for (const AliasFrame& frame : runs[index]) {
            const std::vector<VertexKey> byPoint = pointKeys(file, frame, alias.corners);
            for (const std::uint32_t point : points) {
                keys.push_back(byPoint[point]);
            }
        }
    });
    return model;
}

} // namespace squall::bsp
