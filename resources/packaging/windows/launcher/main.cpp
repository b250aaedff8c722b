// Runs ..\squall.com with the same command line. PATH names this program's folder and not Squall's own, whose libraries
// other programs would then load in place of theirs.

#include <windows.h>

#include <cstdio>

int main() {
    constexpr DWORD longestPath = 32768;
    static wchar_t program[longestPath + 16];
    GetModuleFileNameW(nullptr, program, longestPath);
    *wcsrchr(program, L'\\') = 0;
    wcscpy(wcsrchr(program, L'\\'), L"\\squall.com");

    STARTUPINFOW start{};
    GetStartupInfoW(&start);
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &process) ==
        0) {
        std::fputs("squall: squall.com cannot be started from the folder above this program's.\n", stderr);
        return 2;
    }
    DWORD status = 2;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return static_cast<int>(status);
}
