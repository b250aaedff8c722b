#include "bsp/assets/AliasFile.h"

#include "bsp/assets/AliasMesh.h"
#include "bsp/assets/ImageFile.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/assets/ModelReading.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace squall::bsp {

namespace {

constexpr std::size_t frameNameBytes = 16;
constexpr std::uint64_t pointBytes = 4;

struct QuakeHeader {
    glm::vec3 scale;
    glm::vec3 offset;
    float radius;
    glm::vec3 eye;
    std::uint32_t skins;
    std::int32_t skinWidth;
    std::int32_t skinHeight;
    std::uint32_t points;
    std::uint32_t triangles;
    std::uint32_t frames;
    std::uint32_t syncType;
    std::uint32_t flags;
    float size;
};

/// A skin or a frame is either single or a group, which then gives its count.
std::uint32_t readGroupCount(ByteReader& in) {
    const std::uint32_t count = checkedCount(in, Counted::Frames, in.u32());
    if (count == 0) {
        throw Error(in.fileName(), Text::tr("The model is damaged: a group of frames or skins is empty."));
    }
    return count;
}

/// Of a group of skins, which the game cycles through, only the first is kept.
Skin readQuakeSkin(ByteReader& in, const QuakeHeader& header, const ModelRequest& request) {
    constexpr std::uint32_t hasHoles = 1U << 14U;
    const bool isGroup = in.u32() != 0;
    const std::uint64_t count = isGroup ? readGroupCount(in) : 1;
    in.skip(isGroup ? count * sizeof(float) : 0); // Skips the times.
    Skin skin{readSkin(in, header.skinWidth, header.skinHeight,
                       request.lightingModel.palette.value_or(placeholderQuakePalette()),
                       (header.flags & hasHoles) != 0, request)};
    skin.texture.firstFullbright = quakeFirstFullbright;
    in.skip((count - 1) * skin.texture.mips[0].size());
    return skin;
}

/// The skin's right half is the model's back. A point on the seam has a place in each half.
std::vector<AliasCorner> readQuakeCorners(ByteReader& in, const QuakeHeader& header) {
    struct SkinPoint {
        std::int32_t isOnSeam;
        glm::ivec2 texel;
    };
    const ByteReader skinPoints(in.fileName(), in.take(header.points * sizeof(SkinPoint)));
    const glm::vec2 size(header.skinWidth, header.skinHeight);
    const glm::vec2 toBack(header.skinWidth / 2, 0);
    std::vector<AliasCorner> corners;
    for (std::uint32_t i = 0; i < header.triangles; ++i) {
        const bool isBack = in.u32() == 0;
        for (const std::uint32_t point : in.read<std::array<std::uint32_t, 3>>()) {
            const auto onSkin =
                skinPoints.at(checkedIndex(in, point, header.points) * sizeof(SkinPoint)).read<SkinPoint>();
            const glm::vec2 shift = isBack && onSkin.isOnSeam != 0 ? toBack : glm::vec2(0);
            corners.push_back({point, (glm::vec2(onSkin.texel) + shift + 0.5F) / size});
        }
    }
    return corners;
}

AliasFrameGroup readQuakeFrames(ByteReader& in, const QuakeHeader& header) {
    constexpr std::uint64_t boxBytes = 2 * pointBytes;
    constexpr float shortestFrame = 0.001F;
    AliasFrameGroup group;
    const bool isGroup = in.u32() != 0;
    const std::uint32_t count = isGroup ? readGroupCount(in) : 1;
    if (isGroup) {
        // Each frame has the time at which it ends, and the last of them gives the mean rate.
        in.skip(boxBytes + (count - 1) * sizeof(float));
        if (const float seconds = in.read<float>() / static_cast<float>(count); seconds >= shortestFrame) {
            group.framesPerSecond = 1 / seconds;
        }
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        in.skip(boxBytes);
        group.frames.push_back(
            {in.name(frameNameBytes), in.take(header.points * pointBytes), header.scale, header.offset});
    }
    return group;
}

struct Quake2Header {
    std::int32_t skinWidth;
    std::int32_t skinHeight;
    std::uint32_t frameBytes;
    std::uint32_t skins;
    std::uint32_t points;
    std::uint32_t texels;
    std::uint32_t triangles;
    std::uint32_t commands;
    std::uint32_t frames;
    std::uint32_t skinsOffset;
    std::uint32_t texelsOffset;
    std::uint32_t trianglesOffset;
    std::uint32_t framesOffset;
};

/// Models are often moved without their skins' names being changed, so the model's own folder is searched too.
Skin findQuake2Skin(std::string_view name, const ModelRequest& request) {
    const std::string_view folder = request.name.substr(0, request.name.size() - withoutFolders(request.name).size());
    const std::string beside = std::string(folder).append(name.empty() ? "skin.pcx" : withoutFolders(name));
    Skin skin{placeholderTexture(beside, false, request.lightingModel)};
    request.spend(sizeof skin);
    const auto read = [&](std::string_view where, std::string_view bytes) {
        const IndexedImage image = readPcx(where, bytes);
        ByteReader indices(where, {reinterpret_cast<const char*>(image.indices.data()), image.indices.size()});
        skin.texture = readSkin(indices, image.width, image.height, image.palette, false, request);
        skin.texture.name = name;
    };
    request.readCompanion(std::array{name.empty() ? beside : std::string(name), beside}, read);
    return skin;
}

std::vector<AliasCorner> readQuake2Corners(const ByteReader& file, const Quake2Header& header) {
    using Triple = std::array<std::uint16_t, 3>;
    using Texel = std::array<std::int16_t, 2>;
    const glm::vec2 size(header.skinWidth, header.skinHeight);
    std::vector<AliasCorner> corners;
    ByteReader in = file.at(header.trianglesOffset);
    for (std::uint32_t i = 0; i < header.triangles; ++i) {
        const auto points = in.read<Triple>();
        const auto texels = in.read<Triple>();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const auto [s, t] =
                file.at(header.texelsOffset + checkedIndex(file, texels[corner], header.texels) * sizeof(Texel))
                    .read<Texel>();
            corners.push_back({checkedIndex(file, points[corner], header.points), (glm::vec2(s, t) + 0.5F) / size});
        }
    }
    return corners;
}

template <typename Header>
Header readAliasHeader(ByteReader& in) {
    in.skip(8); // Skips the magic and the version.
    const auto header = in.read<Header>();
    checkedCount(in, Counted::Parts, header.skins);
    checkedCount(in, Counted::Vertices, header.points);
    checkedCount(in, Counted::Triangles, header.triangles);
    checkedCount(in, Counted::Frames, header.frames);
    requireImageSize(in.fileName(), header.skinWidth, header.skinHeight);
    return header;
}

} // namespace

MeshModel readQuakeModel(const ByteReader& file, const ModelRequest& request) {
    ByteReader in = file;
    const auto header = readAliasHeader<QuakeHeader>(in);
    if (header.skins == 0) {
        throw Error(file.fileName(), Text::tr("The model has no skins."));
    }
    AliasMesh alias;
    for (std::uint32_t i = 0; i < header.skins; ++i) {
        alias.skins.push_back(readQuakeSkin(in, header, request));
    }
    alias.corners = readQuakeCorners(in, header);
    std::uint64_t frames = 0;
    for (std::uint32_t i = 0; i < header.frames; ++i) {
        checkedCount(file, Counted::Frames,
                     frames += alias.groups.emplace_back(readQuakeFrames(in, header)).frames.size());
    }
    return buildAliasModel(file, std::move(alias), request);
}

MeshModel readQuake2Model(const ByteReader& file, const ModelRequest& request) {
    constexpr std::size_t skinNameBytes = 64;
    ByteReader start = file;
    const auto header = readAliasHeader<Quake2Header>(start);
    AliasMesh alias{readQuake2Corners(file, header)};
    for (std::uint64_t i = 0; i < header.frames; ++i) {
        ByteReader in = file.at(header.framesOffset + i * header.frameBytes);
        const auto scale = in.read<glm::vec3>();
        const auto offset = in.read<glm::vec3>();
        const AliasFrame frame{in.name(frameNameBytes), in.take(header.points * pointBytes), scale, offset};
        alias.groups.push_back({{frame}});
    }
    for (std::uint64_t i = 0; i < std::max(header.skins, 1U); ++i) {
        const std::string_view name =
            header.skins == 0 ? "" : file.at(header.skinsOffset + i * skinNameBytes).name(skinNameBytes);
        alias.skins.push_back(findQuake2Skin(name, request));
    }
    return buildAliasModel(file, std::move(alias), request);
}

} // namespace squall::bsp
