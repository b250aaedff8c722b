#pragma once

#include "bsp/base/Limits.h"

#include <cstddef>

/// The limits on studio and alias models. docs/models.md lists these.
namespace squall::limits {

/// The limit for each of a model's files.
inline constexpr std::size_t modelBytes = 128 * megabyte;
inline constexpr std::size_t modelBones = 256;
/// The limit for a model's sequences, skins, skin families, body parts, submodels and meshes, each.
inline constexpr std::size_t modelParts = 4096;
inline constexpr std::size_t modelVertices = megabyte;
inline constexpr std::size_t modelTriangles = megabyte;
/// The limit for one sequence of a studio model, and for the whole of an alias model.
inline constexpr std::size_t modelFrames = 16384;
/// A key is one bone or one vertex in one frame. Only the sequences that entities show count.
inline constexpr std::size_t modelKeys = 4 * megabyte;
/// The furthest that a vertex or a bone may lie from its parent along an axis.
inline constexpr float modelCoordinate = 65536;
/// The limit for all of a map's models together; those past it get placeholders.
inline constexpr std::size_t decodedModelBytes = 512 * megabyte;
/// The most vertices and triangles that a map's entities show together; later entities get placeholders.
inline constexpr std::size_t shownGeometry = 8 * megabyte;
/// The most entities of a map that show models; later ones show none.
inline constexpr std::size_t modelEntities = 8192;

} // namespace squall::limits
