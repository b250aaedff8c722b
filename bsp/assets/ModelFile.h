#pragma once

#include "bsp/Map.h"
#include "bsp/MeshModel.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace squall::bsp {

/// What a model's reader needs from outside the model's own file.
struct ModelRequest {
    using Read = std::function<void(std::string_view where, std::string_view bytes)>;

    /// The model's name in the game's folders, from which those of its other files follow.
    std::string_view name;
    const LightingModel& lightingModel;
    /// Calls `read` with the first file that has one of the names. Returns false if there is none or `read` throws an
    /// Error, and the model then does without that file.
    std::function<bool(std::span<const std::string> names, const Read& read)> readCompanion;
    /// Picks the sequences whose keys are read.
    std::function<std::set<std::uint32_t>(std::span<const Sequence> sequences)> shownSequences;
    /// Is told of decoded bytes before they are allocated, and may throw an Error.
    std::function<void(std::size_t bytes)> spend;
    /// The frames of an alias model at which a new sequence starts, whatever their names.
    std::set<std::uint32_t> sequenceStarts;
};

/// Reads a Half-Life studio model, a Quake MDL or a Quake II MD2. The format is told by the contents. Throws an Error
/// that names `where`.
MeshModel readModel(std::string_view where, std::string_view bytes, const ModelRequest& request);

} // namespace squall::bsp
