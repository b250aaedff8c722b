#include "bsp/disk/Formats.h"

#include "bsp/base/ByteReader.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>

namespace squall::bsp {
namespace {

using namespace std::string_view_literals;

constexpr auto quakeLumps = [] {
    using enum Lump;
    return std::array{Entities, Planes, Textures, Vertices,  Visibility, Nodes,     TexInfos, Faces,
                      Lighting, Other,  Leaves,   LeafFaces, Edges,      FaceEdges, Models};
}();
constexpr auto blueShiftLumps = [] {
    auto lumps = quakeLumps;
    std::swap(lumps[0], lumps[1]);
    return lumps;
}();
constexpr auto quake2Lumps = [] {
    using enum Lump;
    return std::array{Entities, Planes, Vertices,  Visibility, Nodes, TexInfos, Faces, Lighting, Leaves, LeafFaces,
                      Other,    Edges,  FaceEdges, Models,     Other, Other,    Other, Other,    Other};
}();

constexpr auto version30 = "\x1e\0\0\0"sv;
constexpr Format goldSrcFormat{"GoldSrc BSP 30", version30, Game::HalfLife, quakeLumps};
constexpr Format blueShiftFormat{"Blue Shift BSP 30", version30, Game::HalfLife, blueShiftLumps};
constexpr Format xashFormat{"Xash BSP30ext", version30, Game::HalfLife, quakeLumps, false, false, true};
constexpr std::array otherFormats{
    Format{"Quake BSP 29", "\x1d\0\0\0"sv, Game::Quake, quakeLumps},
    Format{"Quake BSP2", "BSP2", Game::Quake, quakeLumps, true, true},
    Format{"Quake 2PSB", "2PSB", Game::Quake, quakeLumps, true, false},
    Format{"Quake II IBSP 38", "IBSP\x26\0\0\0"sv, Game::Quake2, quake2Lumps},
    Format{"Quake II QBSP 38", "QBSP\x26\0\0\0"sv, Game::Quake2, quake2Lumps, true, true},
};

struct ForeignMap {
    std::string_view magic;
    std::string_view games;
};

constexpr std::array<ForeignMap, 16> foreignMaps{{
    {"IBSP\x2e\0\0\0"sv, "Quake III"},
    {"IBSP\x2f\0\0\0"sv, "Quake Live / Return to Castle Wolfenstein"},
    {"IBSP\x29\0\0\0"sv, "Daikatana"},
    {"IBSP\x3b\0\0\0"sv, "Call of Duty"},
    {"IBSP\x04\0\0\0"sv, "Call of Duty 2"},
    {"IBSP\x16\0\0\0"sv, "Call of Duty 4"},
    {"VBSP", "Source"},
    {"PSBV", "Source"},
    {"rBSP", "Titanfall / Apex Legends"},
    {"RBSP", "Jedi Knight / Soldier of Fortune II / SiN"},
    {"FBSP", "Warsow"},
    {"FAKK", "F.A.K.K. 2 / Alice"},
    {"2015", "Medal of Honor"},
    {"EALA", "Medal of Honor"},
    {"EF2!", "Elite Force II"},
    {" 46Q", "Quake 64"},
}};

const Format& identifyVersion30(std::string_view name, std::string_view bytes) {
    const auto holdsEntities = [&](std::size_t slot) {
        ByteReader entry = ByteReader(name, bytes).at(version30.size() + slot * 8);
        const std::size_t offset = std::min<std::size_t>(entry.u32(), bytes.size());
        return bytes.substr(offset, entry.u32()).find("\"classname\"") != std::string_view::npos;
    };
    if (bytes.substr(std::min(xashHeaderOffset, bytes.size())).starts_with("XASH\x04\0\0\0"sv)) {
        return xashFormat;
    }
    return !holdsEntities(0) && holdsEntities(1) ? blueShiftFormat : goldSrcFormat;
}

Text whyUnsupported(std::string_view name, std::string_view bytes) {
    for (const ForeignMap& foreign : foreignMaps) {
        if (bytes.starts_with(foreign.magic)) {
            return Text::tr("This is a {} map. Squall opens Half-Life, Quake and Quake II maps.", foreign.games);
        }
    }
    if (bytes.empty()) {
        return Text::tr("The file is empty.");
    }
    if (bytes.starts_with("PACK")) {
        return Text::tr("This is a PAK archive, not a map. Name the map inside it, as in pak0.pak/maps/start.bsp.");
    }
    if (bytes.starts_with("WAD2") || bytes.starts_with("WAD3")) {
        return Text::tr("This is a WAD of textures, not a map.");
    }
    const std::string_view head = bytes.substr(0, 4096);
    if (head.find('\0') == std::string_view::npos && head.find("\"classname\"") != std::string_view::npos) {
        return Text::tr("This is a map's source text, not a compiled map. Compile it and open the .bsp file.");
    }
    if (bytes.size() >= 8) {
        ByteReader header(name, bytes);
        const bool isTagged = bytes.starts_with("IBSP") || bytes.starts_with("QBSP");
        const std::uint32_t version = header.at(isTagged ? 4 : 0).u32();
        if (isTagged || (version >= 20 && version < 50)) {
            return Text::tr("This is a BSP of version {}. Squall opens Half-Life, Quake and Quake II maps.", version);
        }
    }
    return Text::tr("This is not a BSP map.");
}

} // namespace

const Format& identifyFormat(std::string_view name, std::string_view bytes) {
    if (bytes.starts_with(version30)) {
        return identifyVersion30(name, bytes);
    }
    for (const Format& format : otherFormats) {
        if (bytes.starts_with(format.magic)) {
            return format;
        }
    }
    throw Error(name, whyUnsupported(name, bytes));
}

} // namespace squall::bsp
