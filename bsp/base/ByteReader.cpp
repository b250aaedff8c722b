#include "bsp/base/ByteReader.h"

#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

namespace squall::bsp {

void ByteReader::failCutShort() const {
    throw Error(fileName_, Text::tr("The file is cut short."));
}

} // namespace squall::bsp
