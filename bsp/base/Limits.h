#pragma once

#include <cstddef>

/// What Squall refuses to read, set well above what people really bring. docs/formats.md lists these.
namespace squall::limits {

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

inline constexpr std::size_t mapBytes = 1024 * megabyte;
inline constexpr std::size_t entityBytes = 32 * megabyte;
inline constexpr std::size_t sourceBytes = 128 * megabyte;
inline constexpr std::size_t wadBytes = 2047 * megabyte;
/// The limit for one file inside a PK3, unpacked.
inline constexpr std::size_t zippedBytes = 1024 * megabyte;
/// The limit for an image file also applies to sprites and palettes.
inline constexpr std::size_t imageBytes = 128 * megabyte;
inline constexpr std::size_t gameInfoBytes = megabyte;
inline constexpr std::size_t pcsBytes = megabyte;
inline constexpr std::size_t fgdBytes = 32 * megabyte;

/// Pixels along one side of a texture, sky side or sprite frame.
inline constexpr int imageSide = 8192;
/// Larger sky sides are scaled down to this.
inline constexpr int skySide = 2048;
/// The limit for all of a map's textures and sprites together; those past it get placeholders.
inline constexpr std::size_t decodedImageBytes = 1024 * megabyte;
inline constexpr std::size_t textures = 32768;
/// The most WADs that a map's "wad" key can name; later names are passed over.
inline constexpr std::size_t wads = 256;
inline constexpr std::size_t entities = 65536;
/// The most leaves that a map's brush entities may touch, summed over all of them.
inline constexpr std::size_t touchedLeaves = 16 * megabyte;
/// Luxels along one side of a face's lightmap, and in all of a map's lightmaps.
inline constexpr int lightmapSide = 1024;
inline constexpr std::size_t luxels = 64 * megabyte;
/// The largest coordinate, in units from the origin.
inline constexpr float coordinate = 1e7F;

} // namespace squall::limits
