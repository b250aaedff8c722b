// Fuzzes the readers of WAD, PAK, sprite, WAL and .lit files.

#include "bsp/assets/LitFile.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/assets/SpriteFile.h"
#include "bsp/assets/Wad.h"
#include "bsp/base/Limits.h"
#include "bsp/vfs/Mount.h"
#include "tests/fuzz/Fuzzing.h"

#include <algorithm>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

void requireSize(std::size_t pixels, int width, int height) {
    require(pixels == static_cast<std::size_t>(std::max(1, width)) * std::max(1, height));
}

void requireWholeMips(const Texture& texture) {
    for (int level = 0; level < Texture::mipCount; ++level) {
        requireSize(texture.mips[level].size(), texture.pixelWidth >> level, texture.pixelHeight >> level);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const File file("file", std::string(bytes));
    const Palette palette{};
    allowingRefusal([&] {
        const Wad wad(file);
        for (const std::string& name : wad.names()) {
            allowingRefusal([&] { requireWholeMips(wad.read(name, palette)); });
        }
    });
    allowingRefusal([&] {
        if (const std::optional<File> member = Pak(file).find("pics/colormap.pcx")) {
            member->read(limits::imageBytes);
        }
    });
    allowingRefusal([&] {
        for (const SpriteFrame& frame : readSprite("file", bytes, &palette).frames) {
            requireSize(frame.image.pixels.size(), frame.image.width, frame.image.height);
        }
    });
    allowingRefusal([&] { requireWholeMips(readMipTexture("file", bytes, &palette, walNameBytes)); });
    allowingRefusal([&] { readLit(file, (std::max<std::size_t>(size, 8) - 8) / 3); });
    return 0;
}
