#include "app/files/SafeFile.h"

#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"

#include <QCryptographicHash>
#include <QFile>
#include <QSaveFile>

#include <algorithm>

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

} // namespace

void requireWritable(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (const fs::path whole = fs::absolute(path, ignored); toPath(pathText(whole)) != whole) {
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
    return error ? FileStamp{} : FileStamp{true, size, fs::last_write_time(path, error)};
}

} // namespace squall::app
