#pragma once

#include "bsp/assets/ModelReading.h"
#include "bsp/base/ByteReader.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

/// Where things are in a studio model's file.
namespace squall::bsp::studio {

// The offsets of the header's fields. A table's field is its count, followed by its own offset.
inline constexpr std::size_t flagsField = 136;
inline constexpr std::size_t bonesField = 140;
inline constexpr std::size_t controllersField = 148;
inline constexpr std::size_t sequencesField = 164;
inline constexpr std::size_t sequenceGroupsField = 172;
inline constexpr std::size_t texturesField = 180;
inline constexpr std::size_t skinTableField = 192;
inline constexpr std::size_t bodyPartsField = 204;

inline constexpr std::size_t boneBytes = 112;
inline constexpr std::size_t nameBytes = 64;
inline constexpr std::size_t labelBytes = 32;

/// Records of one size, back to back.
struct Table {
    ByteReader file;
    std::uint32_t count;
    std::uint64_t offset;
    std::size_t recordBytes;

    ByteReader operator[](std::size_t index) const { return file.at(offset + index * recordBytes); }
};

/// Reads a table's count and offset.
inline Table readTable(ByteReader field, Counted what, std::size_t recordBytes) {
    return {field, checkedCount(field, what, field.u32()), field.u32(), recordBytes};
}

/// The name of one of the model's other files: "models/tree.mdl" and "T" give "models/treeT.mdl".
inline std::string companionName(std::string_view name, std::string_view suffix) {
    return std::string(name.substr(0, name.rfind('.'))).append(suffix).append(".mdl");
}

} // namespace squall::bsp::studio
