#include "app/text/Console.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include "app/text/QtText.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace squall::app {
namespace {

#ifdef _WIN32
HANDLE parentsConsole() {
    AttachConsole(ATTACH_PARENT_PROCESS);
    return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
}

/// A console would read bytes in its own code page. Where there is none, a message box stands in.
bool show(HANDLE console, std::string_view bytes) {
    const std::wstring text = toQString(toUtf8(std::u32string_view(decodeText(bytes)))).toStdWString();
    if (console == INVALID_HANDLE_VALUE) {
        return text.empty() || MessageBoxW(nullptr, text.c_str(), L"Squall", MB_OK) != 0;
    }
    DWORD written = 0;
    return WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
}
#endif

bool write(std::FILE* stream, std::string_view bytes) {
#ifdef _WIN32
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
        return show(handle, bytes);
    }
    // squall.exe has no streams unless it is given some.
    if (GetFileType(handle) == FILE_TYPE_UNKNOWN) {
        static const HANDLE console = parentsConsole();
        return show(console, bytes);
    }
    // An FGD already has CRLF line ends, and text mode would double the CR.
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

} // namespace

void print(std::string_view bytes) {
    if (!write(stdout, bytes)) {
        throw Error(Text::tr("Standard output cannot be written: {}", std::generic_category().message(errno)));
    }
}

void warn(const Text& message) {
    write(stderr, "squall: " + displayText(message.str()) + "\n");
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
