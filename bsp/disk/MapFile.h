#pragma once

#include "bsp/Map.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// The lumps that Squall reads.
enum class Lump : std::uint8_t {
    Entities,
    Planes,
    Textures,
    Vertices,
    Visibility,
    Nodes,
    TexInfos,
    Faces,
    Lighting,
    Leaves,
    LeafFaces,
    Edges,
    FaceEdges,
    Models,
    /// Only BSP30ext has this lump.
    FaceInfos,
    /// RgbLighting and DecoupledLightmaps are BSPX lumps.
    RgbLighting,
    DecoupledLightmaps,
    Other
};

/// What sets one disk format apart from the others of its game.
struct Format {
    std::string_view name;
    /// The file's first bytes.
    std::string_view magic;
    Game game = Game::HalfLife;
    std::span<const Lump> directory;
    bool hasWideIndices = false;
    bool hasFloatBounds = false;
    /// The texels from one luxel to the next.
    int luxelStep = 16;
};

struct LumpEntry {
    Lump lump = Lump::Other;
    /// Where the entry's offset and length are stored.
    std::size_t storedAt = 0;
    std::size_t offset = 0;
    std::size_t length = 0;

    std::size_t end() const { return offset + length; }
};

/// A map's bytes, with its format known and every lump found to lie within them.
class MapFile {
public:
    /// `name` and `bytes` must outlive this. Throws an Error for what is not a map of a supported format.
    MapFile(std::string_view name, std::string_view bytes);

    std::string_view name() const { return name_; }
    const Format& format() const { return *format_; }
    /// Whether the texinfos have the flags and face infos of BSP30ext.
    bool hasXashFlags() const { return hasXashFlags_; }
    /// The lump's bytes; empty if the map has no such lump.
    std::string_view lump(Lump lump) const;

    /// The entries of all of the file's directories, including those of BSP30ext and BSPX.
    const std::vector<LumpEntry>& entries() const { return entries_; }
    const LumpEntry& entry(Lump lump) const;
    /// The end of the furthest lump that is not a BSPX one.
    std::size_t lumpsEnd() const { return lumpsEnd_; }
    /// Where the BSPX directory starts, or 0.
    std::size_t bspxOffset() const { return bspxOffset_; }

private:
    void readDirectory(std::size_t at, std::span<const Lump> lumps);
    void readBspx();
    void checkOverlaps();

    std::string_view name_;
    std::string_view bytes_;
    const Format* format_;
    std::vector<LumpEntry> entries_;
    bool hasXashFlags_ = false;
    std::size_t headerEnd_ = 0;
    std::size_t lumpsEnd_ = 0;
    std::size_t bspxOffset_ = 0;
};

} // namespace squall::bsp
