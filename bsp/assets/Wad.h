#pragma once

#include "bsp/Texture.h"
#include "bsp/base/File.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace squall::bsp {

/// A WAD2 or WAD3 file of textures. Only the directory is read until a texture is asked for.
class Wad {
public:
    /// Throws an Error if the file is not a WAD. From one that is cut short, it keeps the intact textures.
    explicit Wad(File file);

    const std::string& where() const { return file_.where(); }
    bool isCutShort() const { return isCutShort_; }

    /// Ignores letter case.
    bool has(std::string_view name) const;
    /// The textures' names in lower case, in no particular order.
    std::vector<std::string> names() const;
    /// The WAD must have a texture of this name. Throws an Error if the texture is broken.
    Texture read(std::string_view name, const Palette& quakePalette) const;

private:
    struct Extent {
        std::uint32_t offset;
        std::uint32_t size;
    };

    void readDirectory(std::uint64_t offset, std::uint64_t count);
    void recoverDirectory();

    File file_;
    std::unordered_map<std::string, Extent> textures_;
    /// WAD2 textures are in Quake's palette; WAD3 ones have their own.
    bool needsPalette_ = false;
    bool isCutShort_ = false;
};

/// The file names in a worldspawn's "wad" value, in order and once each: no folders, and always with ".wad".
std::vector<std::string> wadNames(std::string_view value);

} // namespace squall::bsp
