#include "bsp/disk/Formats.h"

#include "bsp/base/ByteReader.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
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
/// Version 31 keeps two of its clip hulls in lumps of their own.
constexpr auto version31Lumps = [] {
    std::array<Lump, quakeLumps.size() + 2> lumps{};
    lumps.fill(Lump::Other);
    std::ranges::copy(quakeLumps, lumps.begin());
    return lumps;
}();
constexpr auto quake2Lumps = [] {
    using enum Lump;
    return std::array{Entities, Planes, Vertices,  Visibility, Nodes, TexInfos, Faces, Lighting, Leaves, LeafFaces,
                      Other,    Edges,  FaceEdges, Models,     Other, Other,    Other, Other,    Other};
}();

constexpr auto version29 = "\x1d\0\0\0"sv;
constexpr auto version30 = "\x1e\0\0\0"sv;
constexpr Format goldSrcFormat{"GoldSrc BSP 30", version30, Game::HalfLife, quakeLumps};
constexpr Format blueShiftFormat{"Blue Shift BSP 30", version30, Game::HalfLife, blueShiftLumps};
constexpr Format xashFormat{"Xash BSP30ext", version30, Game::HalfLife, quakeLumps};
constexpr Format quakeFormat{"Quake BSP 29", version29, Game::Quake, quakeLumps};
constexpr Format earlyHalfLifeFormat{"Half-Life BSP 29", version29, Game::HalfLife, quakeLumps};
constexpr std::array otherFormats{
    Format{.name = "XashXT BSP 31", .magic = "\x1f\0\0\0"sv, .directory = version31Lumps, .luxelStep = 8},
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

Text otherGamesMap(std::string_view games) {
    return Text::tr("This is a {} map. Squall opens Half-Life, Quake and Quake II maps.", games);
}

/// A lump of a map with Quake's directory, before anything has been checked: as much of it as the file holds.
std::string_view peekAtLump(std::string_view name, std::string_view bytes, Lump lump) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(quakeLumps, lump) - quakeLumps.begin());
    ByteReader entry = ByteReader(name, bytes).at(version30.size() + slot * 8);
    const std::size_t offset = std::min<std::size_t>(entry.u32(), bytes.size());
    return bytes.substr(offset, entry.u32());
}

const Format& identifyVersion30(std::string_view name, std::string_view bytes) {
    if (xashHeaderVersion(bytes, version30.size() + 8 * quakeLumps.size()) == xashHeaderWithFaceInfos) {
        return xashFormat;
    }
    const auto holdsEntities = [&](Lump lump) { return contains(peekAtLump(name, bytes, lump), "\"classname\""); };
    return !holdsEntities(Lump::Entities) && holdsEntities(Lump::Planes) ? blueShiftFormat : goldSrcFormat;
}

/// Hexen II's models have eight clip hulls, so 80 bytes. Its unused hulls lie where Quake has the count of faces.
bool hasHexen2Models(std::string_view name, std::string_view models) {
    const ByteReader world(name, models);
    return !models.empty() && models.size() % 80 == 0 &&
           (models.size() % 64 != 0 || (world.at(60).u32() == 0 && world.at(76).u32() != 0));
}

/// Whether the first texture with pixels has a palette after them. Nothing if all pixels are left in WADs.
std::optional<bool> hasOwnPalettes(std::string_view name, std::string_view textures) {
    constexpr std::size_t headerBytes = 40;
    constexpr std::size_t paletteBytes = 2 + 768;
    const ByteReader lump(name, textures);
    const std::size_t count =
        textures.size() < 4 ? 0 : std::min<std::size_t>(lump.at(0).u32(), textures.size() / 4 - 1);
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint64_t start = lump.at(4 + 4 * i).u32();
        if (start + headerBytes > textures.size() || lump.at(start + 24).u32() == 0) {
            continue;
        }
        const std::uint64_t pixels = std::uint64_t{lump.at(start + 16).u32()} * lump.at(start + 20).u32();
        const std::uint64_t end = start + lump.at(start + 36).u32() + pixels / 64;
        return end + paletteBytes <= textures.size() && lump.at(end).u16() == 256;
    }
    return std::nullopt;
}

/// Early Half-Life compilers wrote Quake's version number over their own textures and light.
const Format& identifyVersion29(std::string_view name, std::string_view bytes) {
    if (hasHexen2Models(name, peekAtLump(name, bytes, Lump::Models))) {
        throw Error(name, otherGamesMap("Hexen II"));
    }
    const std::string_view entities = peekAtLump(name, bytes, Lump::Entities);
    const bool hasHalfLifeKeys = contains(entities, "\"light_environment\"") || contains(entities, "\"rendermode\"");
    return hasOwnPalettes(name, peekAtLump(name, bytes, Lump::Textures)).value_or(hasHalfLifeKeys) ? earlyHalfLifeFormat
                                                                                                   : quakeFormat;
}

Text whyUnsupported(std::string_view name, std::string_view bytes) {
    for (const ForeignMap& foreign : foreignMaps) {
        if (bytes.starts_with(foreign.magic)) {
            return otherGamesMap(foreign.games);
        }
    }
    if (bytes.empty()) {
        return Text::tr("The file is empty.");
    }
    if (bytes.starts_with("PK\x03\x04")) {
        return Text::tr("This is a zip archive, not a map. Name the map inside it, as in extras.pk3/maps/start.bsp.");
    }
    if (bytes.starts_with("PACK")) {
        return Text::tr("This is a PAK archive, not a map. Name the map inside it, as in pak0.pak/maps/start.bsp.");
    }
    if (bytes.starts_with("WAD2") || bytes.starts_with("WAD3")) {
        return Text::tr("This is a WAD of textures, not a map.");
    }
    const std::string_view head = bytes.substr(0, 4096);
    if (head.find('\0') == std::string_view::npos && contains(head, "\"classname\"")) {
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

int xashHeaderVersion(std::string_view bytes, std::size_t at) {
    const std::string_view header = bytes.substr(std::min(at, bytes.size()), 8);
    const bool isHeader = header.size() == 8 && header.starts_with("XASH") && header.ends_with("\0\0\0"sv);
    return isHeader && header[4] >= 2 && header[4] <= xashHeaderWithFaceInfos ? header[4] : 0;
}

const Format& identifyFormat(std::string_view name, std::string_view bytes) {
    if (bytes.starts_with(version29)) {
        return identifyVersion29(name, bytes);
    }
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
