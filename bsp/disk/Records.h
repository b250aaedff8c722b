#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/base/ByteReader.h"
#include "bsp/disk/DiskMap.h"
#include "bsp/disk/MapFile.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace squall::bsp {

/// A reader that knows which of its format's fields are wide.
class RecordReader : public ByteReader {
public:
    RecordReader(const MapFile& file, Lump lump) : ByteReader(file.name(), file.lump(lump)), format_(file.format()) {}

    std::uint32_t index() { return format_.hasWideIndices ? u32() : u16(); }
    Range range() { return {index(), index()}; }
    glm::vec3 point() { return {read<float>(), read<float>(), read<float>()}; }
    glm::vec4 axis() { return {read<float>(), read<float>(), read<float>(), read<float>()}; }
    TexAxes texAxes() { return {axis(), axis()}; }
    /// Reads the bounds of a node or a leaf.
    Box bounds() { return format_.hasFloatBounds ? Box{point(), point()} : Box{shortPoint(), shortPoint()}; }

private:
    glm::vec3 shortPoint() { return {read<std::int16_t>(), read<std::int16_t>(), read<std::int16_t>()}; }

    const Format& format_;
};

inline std::size_t indexBytes(const MapFile& file) {
    return file.format().hasWideIndices ? 4 : 2;
}
inline std::size_t boundsBytes(const MapFile& file) {
    return file.format().hasFloatBounds ? 24 : 12;
}

/// Throws an Error unless the lump holds whole records.
std::size_t countRecords(const MapFile& file, Lump lump, std::size_t recordBytes);

/// `decode` must take exactly `recordBytes` from the RecordReader that it is given.
template <typename Decode>
auto readRecords(const MapFile& file, Lump lump, std::size_t recordBytes, Decode decode) {
    RecordReader reader(file, lump);
    std::vector<decltype(decode(reader))> records(countRecords(file, lump, recordBytes));
    for (auto& record : records) {
        record = decode(reader);
    }
    return records;
}

/// The lumps that all three games lay out alike: planes, vertices, edges, faces, nodes and the two index lists.
DiskMap readCommonRecords(const MapFile& file);

} // namespace squall::bsp
