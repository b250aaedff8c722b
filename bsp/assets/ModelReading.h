#pragma once

#include "bsp/MeshModel.h"
#include "bsp/Texture.h"
#include "bsp/assets/ModelFile.h"
#include "bsp/base/ByteReader.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>

namespace squall::bsp {

// What the readers of all model formats share. Each check throws an Error that names the reader's file.

enum class Counted : std::uint8_t { Bones, Parts, Vertices, Triangles, Frames, Keys };

/// Returns `count` if it is within the limit for one model.
std::uint32_t checkedCount(const ByteReader& file, Counted what, std::uint64_t count);
/// Returns `index` if it is below `count`.
std::uint32_t checkedIndex(const ByteReader& file, std::int64_t index, std::size_t count);
/// Returns `point` if it is within the limit for a model's coordinates.
glm::vec3 checkedPoint(const ByteReader& file, glm::vec3 point);

/// The vector at unit length; straight up if it has no direction.
glm::vec3 unitOrUp(glm::vec3 vector);

/// Reads a skin's palette indices. Index 255 is clear if it `hasHoles`.
Texture readSkin(ByteReader& in, std::int64_t width, std::int64_t height, const Palette& palette, bool hasHoles,
                 const ModelRequest& request);

/// Calls readKeys(index) for each sequence that is shown, within the limits, and then works out its bounds.
void readShownSequences(const ByteReader& file, const ModelRequest& request, MeshModel& model,
                        const std::function<void(std::uint32_t)>& readKeys);

} // namespace squall::bsp
