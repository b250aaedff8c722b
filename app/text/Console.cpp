#include "app/text/Console.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace squall::app {

void print(std::string_view bytes) {
#ifdef _WIN32
    // An FGD already has CRLF line ends, and text mode would double the CR.
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw Error(Text::tr("Standard output cannot be written: {}", std::generic_category().message(errno)));
    }
}

void warn(const Text& message) {
    std::fputs(("squall: " + displayText(message.str()) + "\n").c_str(), stderr);
}

void warn(std::span<const Text> messages) {
    for (const Text& message : messages) {
        warn(message);
    }
}

int fail(const Text& message) {
    warn(message);
    return 2;
}

} // namespace squall::app
