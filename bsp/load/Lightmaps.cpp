#include "bsp/Validation.h"
#include "bsp/assets/LitFile.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "bsp/disk/Records.h"
#include "bsp/load/LoadContext.h"

#include <algorithm>
#include <limits>
#include <map>

namespace squall::bsp {
namespace {

struct LuxelAxis {
    glm::vec4 toLuxels;
    double count;
};

/// The compilers sum in double and round once to float. Any other rounding gives some faces another size, which shears
/// their light.
LuxelAxis luxelAxis(std::span<const glm::vec3> corners, glm::vec4 axis, int step) {
    float least = std::numeric_limits<float>::max();
    float most = -least;
    for (const glm::vec3& corner : corners) {
        const auto along = static_cast<float>(double{corner.x} * axis.x + double{corner.y} * axis.y +
                                              double{corner.z} * axis.z + axis.w);
        least = std::min(least, along);
        most = std::max(most, along);
    }
    const double first = std::floor(double{least} / step);
    glm::vec4 toLuxels = axis / static_cast<float>(step);
    toLuxels.w -= static_cast<float>(first);
    return {toLuxels, std::ceil(double{most} / step) - first + 1};
}

struct Lightmap {
    LuxelAxis s;
    LuxelAxis t;
    std::int32_t offset;
};

/// BSPX lightmaps, which have their own size and axes.
std::vector<Lightmap> readDecoupledLightmaps(LoadContext& context) {
    constexpr std::size_t recordBytes = 40;
    const std::size_t bytes = context.file.lump(Lump::DecoupledLightmaps).size();
    if (bytes != context.map.faces.size() * recordBytes) {
        if (bytes != 0) {
            context.warn(Text::tr("The BSPX lump {} does not fit the map, and is passed over.", "DECOUPLED_LM"));
        }
        return {};
    }
    return readRecords(context.file, Lump::DecoupledLightmaps, recordBytes, [](RecordReader& in) {
        const double width = in.u16();
        const double height = in.u16();
        const std::int32_t offset = in.i32();
        return Lightmap{{in.axis(), width}, {in.axis(), height}, offset};
    });
}

std::size_t storedLuxels(const Face& face) {
    return std::size_t{face.lightWidth} * face.lightHeight * face.styleCount;
}

/// Leaves each face's lightOffset as the file has it.
void measureLightmaps(LoadContext& context, const DiskMap& disk) {
    constexpr std::uint8_t noStyle = 255;
    const std::vector<Lightmap> decoupled = readDecoupledLightmaps(context);
    std::size_t luxels = 0;
    for (std::size_t i = 0; i < disk.faces.size(); ++i) {
        Face& face = context.map.faces[i];
        if (face.surface != SurfaceType::Lit) {
            continue;
        }
        const DiskFace& stored = disk.faces[i];
        const DiskTexInfo& info = disk.texInfos[stored.texInfo];
        const std::span<const glm::vec3> corners = face.vertices.of(context.map.vertices);
        Lightmap lightmap{};
        if (decoupled.empty()) {
            lightmap = {luxelAxis(corners, info.toLight.s, info.luxelStep),
                        luxelAxis(corners, info.toLight.t, info.luxelStep), stored.lightOffset};
        } else if (decoupled[i].s.count > 0 && decoupled[i].t.count > 0) {
            lightmap = decoupled[i];
        } else {
            lightmap = {{glm::vec4(0), 1}, {glm::vec4(0), 1}, -1};
        }
        face.toLuxels = {lightmap.s.toLuxels, lightmap.t.toLuxels};
        if (std::max(lightmap.s.count, lightmap.t.count) > limits::lightmapSide) {
            context.refuse(
                Text::tr("The lightmap of face {} would be {:.0f} by {:.0f} luxels, and the limit is {} a side.", i,
                         lightmap.s.count, lightmap.t.count, limits::lightmapSide));
        }
        if (!isCoordinate(face.toLuxels)) {
            context.refuse(
                Text::tr("The map is damaged: the lightmap axes of face {} are infinite, not a number or out "
                         "of range.",
                         i));
        }
        face.lightWidth = static_cast<std::uint16_t>(lightmap.s.count);
        face.lightHeight = static_cast<std::uint16_t>(lightmap.t.count);
        if (lightmap.offset >= 0) {
            face.lightOffset = lightmap.offset;
            face.styles = stored.styles;
            face.styleCount = static_cast<std::uint8_t>(std::ranges::find(face.styles, noStyle) - face.styles.begin());
        }
        luxels += std::max(storedLuxels(face), std::size_t{face.lightWidth} * face.lightHeight);
        if (luxels > limits::luxels) {
            context.refuse(
                Text::tr("The map's lightmaps would have more than the limit of {} luxels.", limits::luxels));
        }
    }
}

/// Nothing but the spacing of its lightmaps marks a Half-Life map with grey light, or a Quake map with coloured.
/// `bytesPerLuxel` is 1 or 3. True if most lightmaps have that room before the next, and less than twice as much.
bool hasSpacing(const std::vector<Face>& faces, std::size_t lumpBytes, std::size_t bytesPerLuxel) {
    std::map<std::size_t, std::size_t> bytesByOffset;
    for (const Face& face : faces) {
        if (face.styleCount > 0 && face.lightOffset < lumpBytes) {
            bytesByOffset[face.lightOffset] = bytesPerLuxel * storedLuxels(face);
        }
    }
    std::size_t votes = 0;
    std::size_t next = lumpBytes;
    for (auto at = bytesByOffset.rbegin(); at != bytesByOffset.rend(); next = at++->first) {
        const std::size_t room = next - at->first;
        votes += room >= at->second && room < 2 * at->second ? 1 : 0;
    }
    return 2 * votes > bytesByOffset.size();
}

bool hasGreyLight(const LoadContext& context, std::size_t lumpBytes) {
    const std::vector<Face>& faces = context.map.faces;
    std::size_t luxels = 0;
    for (const Face& face : faces) {
        luxels += storedLuxels(face);
    }
    // The lump's size alone does not settle it: faces may share lightmaps, and a lump may have unused bytes.
    const bool hasRoomForColour = 3 * luxels <= lumpBytes;
    if (context.game() == Game::Quake) {
        return !hasRoomForColour || !hasSpacing(faces, lumpBytes, 3);
    }
    return context.game() == Game::HalfLife && !hasRoomForColour && hasSpacing(faces, lumpBytes, 1);
}

void assignBytes(std::vector<std::uint8_t>& to, std::string_view bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    to.assign(first, first + bytes.size());
}

bool useLitFile(LoadContext& context, std::size_t greyBytes) {
    if (!context.lit) {
        return false;
    }
    const File& lit = *context.lit;
    AssetLookup lookup;
    try {
        assignBytes(context.map.lighting, readLit(lit, greyBytes));
        lookup.foundAt = lit.where();
    } catch (const Error& error) {
        lookup.warning = error.message();
    }
    const std::string_view name = std::string_view(lit.where()).substr(lit.where().find_last_of("/\\") + 1);
    lookup.report(context, AssetKind::Lighting, name, {displayText(lit.where())});
    return !lookup.foundAt.empty();
}

void colourGreyLight(LoadContext& context, std::string_view grey) {
    if (useLitFile(context, grey.size())) {
        return;
    }
    const std::string_view coloured = context.file.lump(Lump::RgbLighting);
    if (grey.empty() || coloured.size() == 3 * grey.size()) {
        assignBytes(context.map.lighting, coloured);
        return;
    }
    if (!coloured.empty()) {
        context.warn(Text::tr("The BSPX lump {} does not fit the map, and is passed over.", "RGBLIGHTING"));
    }
    context.map.lighting.resize(3 * grey.size());
    std::uint8_t* to = context.map.lighting.data();
    for (const char luxel : grey) {
        to = std::fill_n(to, 3, static_cast<std::uint8_t>(luxel));
    }
}

/// The games read on past the lump without harm, so a map whose last lightmap is short still opens.
void settleLightOffsets(LoadContext& context, std::uint64_t bytesPerOffset) {
    std::vector<std::uint8_t>& lighting = context.map.lighting;
    std::size_t end = lighting.size();
    std::size_t lost = 0;
    for (Face& face : context.map.faces) {
        const std::uint64_t offset = face.lightOffset * bytesPerOffset;
        if (face.styleCount > 0 && offset >= lighting.size()) {
            face.styleCount = 0;
            ++lost;
        }
        face.lightOffset = face.styleCount > 0 ? static_cast<std::uint32_t>(offset) : 0;
        end = std::max(end, face.lightOffset + 3 * storedLuxels(face));
    }
    lighting.resize(end);
    if (lost > 0) {
        context.warn(Text::trn("{} faces have light that lies outside the lighting lump, and are drawn black.",
                               "{} face has light that lies outside the lighting lump, and is drawn black.", lost,
                               lost));
    }
}

} // namespace

void loadLightmaps(LoadContext& context, const DiskMap& disk) {
    const std::string_view lump = context.file.lump(Lump::Lighting);
    if (lump.empty() && context.file.lump(Lump::RgbLighting).empty()) {
        for (Face& face : context.map.faces) {
            face.surface = face.surface == SurfaceType::Lit ? SurfaceType::Unlit : face.surface;
        }
        return;
    }
    measureLightmaps(context, disk);
    const bool isGrey = lump.empty() || hasGreyLight(context, lump.size());
    if (isGrey) {
        colourGreyLight(context, lump);
    } else {
        assignBytes(context.map.lighting, lump);
    }
    settleLightOffsets(context, isGrey ? 3 : 1);
}

} // namespace squall::bsp
