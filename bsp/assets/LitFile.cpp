#include "bsp/assets/LitFile.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

namespace squall::bsp {

std::string readLit(const File& file, std::size_t luxels) {
    constexpr std::string_view header("QLIT\x01\0\0\0", 8);
    if (file.size() < header.size() || file.readRange(0, header.size()) != header) {
        throw Error(file.where(), Text::tr("This is not a .lit file of version 1."));
    }
    if (file.size() != header.size() + 3 * luxels) {
        throw Error(file.where(), Text::tr("This light was compiled for another version of the map."));
    }
    return file.readRange(header.size(), 3 * luxels);
}

} // namespace squall::bsp
