#pragma once

#include <QByteArray>

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace squall::app {

/// Throws Error for a folder, a read-only file, or one that another program locks.
void requireWritable(const std::filesystem::path& path);

/// Replaces the file whole or not at all, through a symbolic link and keeping its permissions. Throws Error.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// A map in an archive, for one, may have no folder yet for its other files.
void createFolderOf(const std::filesystem::path& file);

/// Keeps `bytes` beside `path` as NAME.bak, or NAME.2.bak and so on: an older backup is never replaced.
std::filesystem::path writeBackup(const std::filesystem::path& path, std::string_view bytes);

/// Backs the file up as writeBackup does, then removes it. Returns the backup's path.
std::filesystem::path moveToBackup(const std::filesystem::path& path);

QByteArray digestOf(std::string_view bytes);

/// A file's stamp changes when the file is written, replaced, created or removed.
struct FileStamp {
    bool exists = false;
    std::uintmax_t size = 0;
    std::int64_t modified = 0;

    static FileStamp of(const std::filesystem::path& path);
    bool operator==(const FileStamp&) const = default;
};

} // namespace squall::app
