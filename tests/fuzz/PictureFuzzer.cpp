// Fuzzes the PCX and DDS readers, and the checks of size before TGA, BMP, PNG and JPG pictures go to stb.

#include "bsp/assets/ImageFile.h"
#include "tests/fuzz/Fuzzing.h"

using namespace squall::bsp;
using namespace squall::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    allowingRefusal([&] {
        const IndexedImage image = readPcx("file", bytes);
        require(!image.indices.empty() && std::ssize(image.indices) == std::int64_t{image.width} * image.height);
    });
    allowingRefusal([&] {
        const Image image = readImage("file", bytes);
        require(!image.pixels.empty() && std::ssize(image.pixels) == std::int64_t{image.width} * image.height);
    });
    return 0;
}
