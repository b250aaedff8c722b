#pragma once

#include "tests/bsp/MapParts.h"

#include <cstdint>
#include <string>

namespace squall::test {

inline std::string tgaHeader(char type, std::uint16_t width, std::uint16_t height) {
    return padded(packed(std::uint16_t{0}, type), 12) + packed(width, height, std::uint16_t{24});
}

/// A Half-Life sprite file whose colour 1 is 10 20 30, and whose colour 255 is 70 80 90.
inline std::string spriteOf(int blend, int entries, const std::string& frames) {
    return "IDSP" + packed(2, 3, blend, 1.0F, 2, 1, entries, 0, 0, std::uint16_t{256}) +
           padded(std::string("\0\0\0\x0a\x14\x1e", 6), 765) + "\x46\x50\x5a" + frames;
}

} // namespace squall::test
