// Writes what the console shows to the named file, in UTF-16 and with no line ends.

#include <windows.h>

#include <fstream>
#include <string>

int main(int argc, char** argv) {
    const HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (argc != 2 || GetConsoleScreenBufferInfo(console, &screen) == 0) {
        return 2;
    }
    std::wstring text(screen.dwSize.X * (screen.dwCursorPosition.Y + 1), L' ');
    DWORD count = 0;
    ReadConsoleOutputCharacterW(console, text.data(), static_cast<DWORD>(text.size()), {0, 0}, &count);
    std::ofstream(argv[1], std::ios::binary).write(reinterpret_cast<const char*>(text.data()), 2 * count);
}
