#pragma once

#include "bsp/base/Text.h"

#include <cstdint>
#include <string>
#include <vector>

namespace squall::bsp {

enum class AssetKind : std::uint8_t { Wad, Texture, Sky, Sprite, Model, GamePalette, Lighting, Entities };

/// A file or texture that the map asks for. The strings are UTF-8 and safe to show.
struct SoughtAsset {
    AssetKind kind = AssetKind::Texture;
    std::string name;
    /// The file that holds the asset; empty if the asset is missing or unreadable.
    std::string foundAt;
    /// Where the asset was sought. Set only when it is missing.
    std::vector<std::string> soughtIn;

    bool isMissing() const { return foundAt.empty(); }
};

struct LoadReport {
    std::vector<SoughtAsset> assets;
    /// Whole messages that name their file.
    std::vector<Text> warnings;
};

} // namespace squall::bsp
