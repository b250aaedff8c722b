#include "app/files/SafeFile.h"

#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Paths.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>

#include <algorithm>

#ifdef _WIN32
#include <windows.h>
#endif

namespace squall::app {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, const auto& reason) {
    throw Error(toUtf8(path), Text::tr("cannot be written: {}", reason));
}

void writeAll(QFileDevice& file, const fs::path& path, std::string_view bytes) {
    bool isWell = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A write that fills the disk comes back short, and only the next one fails with the cause.
    while (isWell && !bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        isWell = written > 0;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<qint64>(written, 0)));
    }
    if (!isWell) {
        refuse(path, file.errorString().toStdString());
    }
}

bool holds(const fs::path& path, std::string_view bytes) {
    QFile file(pathText(path));
    return file.size() == std::ssize(bytes) && file.open(QIODevice::ReadOnly) && file.readAll().toStdString() == bytes;
}

#ifdef _WIN32
/// Windows replaces no file that is open. A virus scanner or a thread of ours lets go within moments.
bool isHeldOpen(const fs::path& path) {
    for (int attempt = 0; attempt < 20; ++attempt) {
        const HANDLE alone = CreateFileW(path.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
        if (alone != INVALID_HANDLE_VALUE) {
            CloseHandle(alone);
            return false;
        }
        if (GetLastError() != ERROR_SHARING_VIOLATION) {
            return false;
        }
        Sleep(25);
    }
    return true;
}

/// MinGW's last_write_time drops the fraction of a second.
std::int64_t writeTime(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data);
    return std::int64_t{data.ftLastWriteTime.dwHighDateTime} << 32 | data.ftLastWriteTime.dwLowDateTime;
}
#else
bool isHeldOpen(const fs::path& /*path*/) {
    return false;
}

std::int64_t writeTime(const fs::path& path) {
    std::error_code ignored;
    return fs::last_write_time(path, ignored).time_since_epoch().count();
}
#endif

} // namespace

void requireWritable(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (const fs::path whole = absolutePath(path); toPath(pathText(whole)) != whole) {
        refuse(path, Text::tr("a name in its path is not in UTF-8; rename it"));
    }
    if (fs::is_directory(status)) {
        refuse(path, Text::tr("it is a folder"));
    }
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        refuse(path, Text::tr("it is not a file"));
    }
    // An administrator could replace a read-only file, but whoever marked it so meant it to stay.
    constexpr fs::perms writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(status) && (status.permissions() & writable) == fs::perms::none) {
        refuse(path, Text::tr("it is read-only"));
    }
    if (isHeldOpen(path)) {
        refuse(path,
               Text::tr("another program, such as the game or a compiler, has it open; close it there and try again"));
    }
}

void writeFile(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (fs::is_character_file(path, ignored) || fs::is_fifo(path, ignored)) {
        QFile stream(pathText(path));
        writeAll(stream, path, bytes);
        return;
    }
    requireWritable(path);
    QSaveFile file(pathText(path));
    writeAll(file, path, bytes);
    if (!file.commit()) {
        refuse(path, file.errorString().toStdString());
    }
}

void createFolderOf(const fs::path& file) {
    // The write that follows reports a failure.
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
}

fs::path writeBackup(const fs::path& path, std::string_view bytes) {
    for (int number = 1;; ++number) {
        fs::path backup = path;
        backup += number == 1 ? std::string(".bak") : fmt::format(".{}.bak", number);
        std::error_code ignored;
        if (!fs::exists(fs::symlink_status(backup, ignored))) {
            writeFile(backup, bytes);
            fs::permissions(backup, fs::status(path, ignored).permissions(), ignored);
            return backup;
        }
        if (holds(backup, bytes)) {
            return backup;
        }
    }
}

fs::path moveToBackup(const fs::path& path) {
    requireWritable(path);
    fs::path backup = writeBackup(path, readFile(path, limits::mapBytes, IfEmpty::Accept));
    if (std::error_code error; !fs::remove(path, error)) {
        refuse(path, error.message());
    }
    return backup;
}

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1).toHex();
}

FileStamp FileStamp::of(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? FileStamp{} : FileStamp{true, size, writeTime(path)};
}

} // namespace squall::app
