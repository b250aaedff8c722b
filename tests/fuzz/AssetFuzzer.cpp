// Fuzzes the readers of WAD, PAK, PK3, sprite, WAL, .lit and .vdf files.

#include "bsp/assets/LitFile.h"
#include "bsp/assets/MipTexture.h"
#include "bsp/assets/SpriteFile.h"
#include "bsp/assets/Wad.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/vfs/Mount.h"
#include "bsp/vfs/Steam.h"
#include "bsp/vfs/Zip.h"
#include "tests/fuzz/Fuzzing.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>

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

/// The names are those in the seeds small.pak and small.pk3.
void readMembers(const Mount& archive) {
    for (const char* name : {"pics/colormap.pcx", "maps/дом.ent"}) {
        if (const std::optional<File> member = archive.find(name)) {
            allowingRefusal([&] { require(member->read(limits::imageBytes).size() == member->size()); });
        }
    }
}

/// Zip reads only from disk. The file has no name in any folder, so a crash leaves nothing behind.
File writtenToDisk(std::string_view bytes) {
    static std::FILE* const scratch = std::tmpfile();
    require(scratch != nullptr);
    const std::filesystem::path path = "/dev/fd/" + std::to_string(fileno(scratch));
    std::ofstream stream(path, std::ios::binary);
    stream << bytes << std::flush;
    require(stream.good());
    return File(path);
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
    allowingRefusal([&] { readMembers(Pak(file)); });
    // Every zip record starts with "PK", so other inputs are spared the write.
    if (contains(bytes, "PK")) {
        allowingRefusal([&] { readMembers(Zip(writtenToDisk(bytes))); });
    }
    allowingRefusal([&] {
        for (const SpriteFrame& frame : readSprite("file", bytes, &palette).frames) {
            requireSize(frame.image.pixels.size(), frame.image.width, frame.image.height);
        }
    });
    allowingRefusal([&] { requireWholeMips(readMipTexture("file", bytes, &palette, walNameBytes)); });
    allowingRefusal([&] { readLit(file, (std::max<std::size_t>(size, 8) - 8) / 3); });
    readSteamLibraries(bytes);
    return 0;
}
