#include "bsp/base/Paths.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace squall {

namespace fs = std::filesystem;

#ifdef _WIN32
namespace {

/// Follows junctions, mapped drives and short names.
fs::path finalPath(const fs::path& folder) {
    const HANDLE handle =
        CreateFileW(folder.c_str(), 0, FILE_SHARE_READ, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return folder;
    }
    std::wstring name(GetFinalPathNameByHandleW(handle, nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(handle, name.data(), static_cast<DWORD>(name.size()), 0));
    CloseHandle(handle);
    if (name.starts_with(LR"(\\?\UNC\)")) {
        return name.erase(2, 6);
    }
    return name.starts_with(LR"(\\?\)") ? fs::path(name.substr(4)) : folder;
}

} // namespace
#endif

fs::path absolutePath(const fs::path& path) {
#ifdef _WIN32
    std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
#else
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
#endif
    return whole.empty() ? path : fs::path(whole);
}

fs::path plainPath(const fs::path& path) {
#ifdef _WIN32
    const fs::path normal = absolutePath(path);
#else
    const fs::path normal = absolutePath(path).lexically_normal();
#endif
    return normal.has_filename() ? normal : normal.parent_path();
}

fs::path realPath(const fs::path& path) {
#ifdef _WIN32
    const fs::path plain = plainPath(path);
    std::wstring name = finalPath(plain.parent_path()) / plain.filename();
    // Windows ignores letter case, and Steam, for one, gives its folder in lower case.
    LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_LOWERCASE, name.data(), static_cast<int>(name.size()), name.data(),
                  static_cast<int>(name.size()), nullptr, nullptr, 0);
    return name;
#else
    std::error_code ignored;
    return fs::weakly_canonical(absolutePath(path), ignored);
#endif
}

std::optional<fs::path> existingPath(const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        return std::nullopt;
    }
#ifdef _WIN32
    WIN32_FIND_DATAW entry{};
    if (const HANDLE search = FindFirstFileW(path.c_str(), &entry); search != INVALID_HANDLE_VALUE) {
        FindClose(search);
        return path.parent_path() / entry.cFileName;
    }
#endif
    return path;
}

std::vector<fs::path> namesIn(const fs::path& folder, std::error_code& failure) {
    std::vector<fs::path> names;
#ifdef _WIN32
    WIN32_FIND_DATAW entry{};
    const HANDLE search = FindFirstFileW((folder / "*").c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        failure.assign(static_cast<int>(GetLastError()), std::system_category());
        return names;
    }
    do {
        if (const std::wstring_view name = entry.cFileName; name != L"." && name != L"..") {
            names.emplace_back(name);
        }
    } while (FindNextFileW(search, &entry) != 0);
    FindClose(search);
#else
    for (fs::directory_iterator at(folder.empty() ? "." : folder, failure), end; !failure && at != end;
         at.increment(failure)) {
        names.push_back(at->path().filename());
    }
#endif
    return names;
}

} // namespace squall
