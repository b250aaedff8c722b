#include "bsp/disk/Records.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

namespace squall::bsp {
namespace {

std::vector<DiskNode> readNodes(const MapFile& file) {
    const bool hasWideChildren = file.format().hasWideIndices || file.format().game == Game::Quake2;
    const std::size_t recordBytes = 4 + (hasWideChildren ? 8 : 4) + boundsBytes(file) + 2 * indexBytes(file);
    const std::size_t count = countRecords(file, Lump::Nodes, recordBytes);
    const auto child = [&](RecordReader& in) -> Child {
        if (hasWideChildren) {
            return in.i32();
        }
        // Big maps use the sign bit for more nodes.
        const std::uint16_t stored = in.u16();
        return stored < count ? stored : ~(0xFFFF - stored);
    };
    return readRecords(file, Lump::Nodes, recordBytes, [&](RecordReader& in) {
        return DiskNode{in.u32(), {child(in), child(in)}, in.bounds(), in.range()};
    });
}

} // namespace

std::size_t countRecords(const MapFile& file, Lump lump, std::size_t recordBytes) {
    const LumpEntry& entry = file.entry(lump);
    if (entry.length % recordBytes != 0) {
        throw Error(file.name(), Text::trn("The map is damaged: lump {} has {} bytes, but its records have {} each.",
                                           "The map is damaged: lump {} has {} byte, but its records have {} each.",
                                           entry.length, &entry - file.entries().data(), entry.length, recordBytes));
    }
    return entry.length / recordBytes;
}

DiskMap readCommonRecords(const MapFile& file) {
    const std::size_t index = indexBytes(file);
    DiskMap disk;
    disk.planes = readRecords(file, Lump::Planes, 20, [](RecordReader& in) {
        const Plane plane{in.point(), in.read<float>()};
        in.skip(4); // Skips the plane's type, which is its nearest axis.
        return plane;
    });
    disk.vertices = readRecords(file, Lump::Vertices, 12, [](RecordReader& in) { return in.point(); });
    disk.edges =
        readRecords(file, Lump::Edges, 2 * index, [](RecordReader& in) { return std::array{in.index(), in.index()}; });
    disk.faceEdges = readRecords(file, Lump::FaceEdges, 4, [](RecordReader& in) { return in.i32(); });
    disk.leafFaces = readRecords(file, Lump::LeafFaces, index, [](RecordReader& in) { return in.index(); });
    disk.faces = readRecords(file, Lump::Faces, 12 + 4 * index, [](RecordReader& in) {
        return DiskFace{.plane = in.index(),
                        .facesBack = in.index() != 0,
                        .edges = {in.u32(), in.index()},
                        .texInfo = in.index(),
                        .styles = in.read<std::array<std::uint8_t, 4>>(),
                        .lightOffset = in.i32()};
    });
    disk.nodes = readNodes(file);
    return disk;
}

} // namespace squall::bsp
