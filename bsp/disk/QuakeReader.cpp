#include "bsp/disk/Records.h"

#include <algorithm>
#include <cmath>

namespace squall::bsp {
namespace {

Contents quakeContents(std::int32_t stored, Game game) {
    switch (stored) {
    case -2:
        return Contents::Solid;
    case -3:
        return Contents::Water;
    case -4:
        return Contents::Slime;
    case -5:
        return Contents::Lava;
    case -6:
        return game == Game::Quake ? Contents::SolidSky : Contents::Sky;
    default:
        const bool isCurrent = stored <= -9 && stored >= -14;
        return isCurrent ? Contents::Water : Contents::Empty;
    }
}

/// Xash's light axes for luxels of a fixed size in the world.
glm::vec4 worldLuxelAxis(glm::vec3 axis, bool snapsToAxis, float step) {
    axis /= std::max(glm::length(axis), 1e-12F);
    for (int i = 0; snapsToAxis && i < 3; ++i) {
        if (std::abs(axis[i]) > 0.9999F) {
            axis = glm::round(axis);
        }
    }
    return {axis * (1 / step), step / 2};
}

void applyXashFlags(DiskTexInfo& info, std::uint32_t flags, const std::vector<std::uint16_t>& faceInfoSteps) {
    constexpr std::uint32_t worldLuxels = 2;
    constexpr std::uint32_t axialLuxels = 4;
    constexpr std::uint32_t fineLuxels = 8;
    constexpr std::uint32_t scrolls = 64;
    const std::uint32_t faceInfo = flags >> 16U;
    const int ownStep = faceInfo < faceInfoSteps.size() ? faceInfoSteps[faceInfo] : 0;
    info.scrolls = (flags & scrolls) != 0;
    info.luxelStep = (flags & fineLuxels) != 0 ? 8 : ownStep != 0 ? ownStep : info.luxelStep;
    if ((flags & worldLuxels) != 0) {
        const auto step = static_cast<float>(ownStep != 0 ? ownStep : info.luxelStep);
        const bool snaps = (flags & axialLuxels) != 0;
        info.toLight = {worldLuxelAxis(info.toTexels.s, snaps, step), worldLuxelAxis(info.toTexels.t, snaps, -step)};
        info.luxelStep = 1;
    }
}

std::vector<DiskTexInfo> readQuakeTexInfos(const MapFile& file) {
    constexpr std::uint32_t special = 1;
    const auto faceInfoSteps = readRecords(file, Lump::FaceInfos, 22, [](RecordReader& in) {
        in.skip(16); // Skips the face info's name.
        const std::uint16_t step = in.u16();
        in.skip(4); // Skips the largest extent and the group.
        return step;
    });
    return readRecords(file, Lump::TexInfos, 40, [&](RecordReader& in) {
        DiskTexInfo info;
        info.toTexels = info.toLight = in.texAxes();
        info.luxelStep = file.format().luxelStep;
        info.texture = in.u32();
        const std::uint32_t flags = in.u32();
        info.surface = (flags & special) != 0 ? SurfaceType::Unlit : SurfaceType::Lit;
        if (file.hasXashFlags()) {
            applyXashFlags(info, flags, faceInfoSteps);
        }
        return info;
    });
}

/// Each of the world's leaves after the solid one is a cluster of its own.
void readQuakeLeaves(const MapFile& file, std::uint32_t visLeaves, DiskMap& disk) {
    const std::string_view rows = file.lump(Lump::Visibility);
    disk.vis.rows.assign(rows.begin(), rows.end());
    std::uint32_t number = 0;
    disk.leaves = readRecords(file, Lump::Leaves, 12 + boundsBytes(file) + 2 * indexBytes(file), [&](RecordReader& in) {
        Leaf leaf;
        leaf.contents = quakeContents(in.i32(), file.format().game);
        const std::uint32_t row = in.u32();
        leaf.bounds = in.bounds();
        leaf.faces = in.range();
        in.skip(4); // Skips the ambient sound levels.
        if (number > 0 && number <= visLeaves) {
            leaf.cluster = static_cast<std::int32_t>(disk.vis.clusterCount++);
            disk.vis.rowOffsets.push_back(row < rows.size() ? static_cast<std::int32_t>(row) : -1);
        }
        ++number;
        return leaf;
    });
}

} // namespace

DiskMap readQuakeMap(const MapFile& file) {
    DiskMap disk = readCommonRecords(file);
    disk.texInfos = readQuakeTexInfos(file);
    std::optional<std::uint32_t> worldVisLeaves;
    disk.models = readRecords(file, Lump::Models, 64, [&](RecordReader& in) {
        Model model;
        model.bounds = {in.point(), in.point()};
        in.skip(12); // Skips an origin that the games ignore.
        model.root = in.i32();
        in.skip(12); // Skips the roots of the three clip hulls.
        const std::uint32_t visLeaves = in.u32();
        worldVisLeaves = worldVisLeaves.value_or(visLeaves);
        model.faces = {in.u32(), in.u32()};
        return model;
    });
    readQuakeLeaves(file, worldVisLeaves.value_or(0), disk);
    return disk;
}

} // namespace squall::bsp
