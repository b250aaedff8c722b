#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/disk/Records.h"

#include <map>

namespace squall::bsp {
namespace {

Contents quake2Contents(std::uint32_t flags) {
    constexpr std::array<std::pair<std::uint32_t, Contents>, 5> byPrecedence{{{1, Contents::Solid},
                                                                              {2, Contents::Window},
                                                                              {8, Contents::Lava},
                                                                              {16, Contents::Slime},
                                                                              {32, Contents::Water}}};
    for (const auto& [flag, contents] : byPrecedence) {
        if ((flags & flag) != 0) {
            return contents;
        }
    }
    return Contents::Empty;
}

enum SurfaceFlag : std::uint32_t {
    SkyFlag = 4,
    WarpFlag = 8,
    OneThirdFlag = 16,
    TwoThirdsFlag = 32,
    FlowingFlag = 64,
    NoDrawFlag = 128,
    AlphaTestFlag = 1U << 25U
};

void applySurfaceFlags(DiskTexInfo& info, std::uint32_t flags) {
    const auto has = [flags](SurfaceFlag flag) { return (flags & flag) != 0; };
    if (has(SkyFlag)) {
        info.surface = SurfaceType::Sky;
        return;
    }
    info.flows = has(FlowingFlag);
    info.opacity = has(OneThirdFlag) ? 84 : has(TwoThirdsFlag) ? 168 : 255;
    info.surface = has(NoDrawFlag)      ? SurfaceType::Hidden
                   : has(WarpFlag)      ? SurfaceType::Liquid
                   : info.opacity < 255 ? SurfaceType::Unlit
                                        : SurfaceType::Lit;
}

void readQuake2TexInfos(const MapFile& file, DiskMap& disk) {
    std::map<std::pair<std::string, bool>, std::uint32_t> textureByUse;
    std::vector<std::uint32_t> nextTexInfos;
    disk.texInfos = readRecords(file, Lump::TexInfos, 76, [&](RecordReader& in) {
        DiskTexInfo info;
        info.toTexels = info.toLight = in.texAxes();
        const std::uint32_t flags = in.u32();
        applySurfaceFlags(info, flags);
        in.skip(4); // Skips the surface's light value.
        const std::string_view name = in.name(32);
        const bool allowsHoles = info.opacity < 255 || (flags & AlphaTestFlag) != 0;
        const auto [named, isNew] = textureByUse.try_emplace({lowerCase(name), allowsHoles}, disk.namedTextures.size());
        if (isNew) {
            disk.namedTextures.push_back({name, std::nullopt, allowsHoles});
        }
        info.texture = named->second;
        nextTexInfos.push_back(in.u32());
        return info;
    });
    // Compilers take the chain from the textures, so every texinfo of one texture leads to the same next texture.
    for (std::size_t i = 0; i < nextTexInfos.size(); ++i) {
        if (nextTexInfos[i] > 0 && nextTexInfos[i] < disk.texInfos.size()) {
            disk.namedTextures[disk.texInfos[i].texture].next = disk.texInfos[nextTexInfos[i]].texture;
        }
    }
}

void readQuake2Vis(const MapFile& file, DiskMap& disk) {
    const std::string_view lump = file.lump(Lump::Visibility);
    VisData& vis = disk.vis;
    if (lump.empty()) {
        // Clusters still tell leaves in the open from solid ones. There cannot be more of them than leaves.
        vis.rowOffsets.assign(disk.leaves.size(), -1);
    } else {
        ByteReader in(file.name(), lump);
        const std::uint32_t count = in.u32();
        if (count > in.remaining() / 8) {
            throw Error(file.name(),
                        Text::trn("The map is damaged: its visibility lump cannot hold {} clusters.",
                                  "The map is damaged: its visibility lump cannot hold {} cluster.", count, count));
        }
        vis.rows.assign(lump.begin(), lump.end());
        vis.rowOffsets.resize(count);
        for (std::int32_t& offset : vis.rowOffsets) {
            const std::uint32_t row = in.u32();
            offset = row < lump.size() ? static_cast<std::int32_t>(row) : -1;
            in.skip(4); // Skips the offset of the PHS row.
        }
    }
    vis.clusterCount = static_cast<std::uint32_t>(vis.rowOffsets.size());
    for (Leaf& leaf : disk.leaves) {
        if (static_cast<std::uint32_t>(leaf.cluster) >= vis.clusterCount) {
            leaf.cluster = -1;
        }
    }
}

} // namespace

DiskMap readQuake2Map(const MapFile& file) {
    DiskMap disk = readCommonRecords(file);
    readQuake2TexInfos(file, disk);
    disk.models = readRecords(file, Lump::Models, 48, [](RecordReader& in) {
        const Box bounds{in.point(), in.point()};
        in.skip(12); // Skips an origin that the game ignores.
        return Model{bounds, in.i32(), {in.u32(), in.u32()}};
    });
    disk.leaves = readRecords(file, Lump::Leaves, 4 + boundsBytes(file) + 6 * indexBytes(file), [&](RecordReader& in) {
        Leaf leaf;
        leaf.contents = quake2Contents(in.u32());
        const std::uint32_t cluster = in.index();
        leaf.cluster = cluster == 0xFFFF && !file.format().hasWideIndices ? -1 : static_cast<std::int32_t>(cluster);
        in.index(); // Skips the leaf's area: all doors count as open.
        leaf.bounds = in.bounds();
        leaf.faces = in.range();
        in.range(); // Skips the leaf's brushes.
        return leaf;
    });
    readQuake2Vis(file, disk);
    return disk;
}

} // namespace squall::bsp
