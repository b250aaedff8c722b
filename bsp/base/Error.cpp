#include "bsp/base/Error.h"

#include "bsp/base/Encoding.h"

namespace squall {

Error::Error(std::string_view file, const Text& cause) : Error(Text::compose("{}: {}", displayText(file), cause)) {}

} // namespace squall
