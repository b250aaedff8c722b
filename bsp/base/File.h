#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace squall {

enum class IfEmpty : std::uint8_t { Refuse, Accept };

/// A whole file's bytes. Throws an Error for what is absent, unreadable, a folder, a device or over the limit.
std::string readFile(const std::filesystem::path& path, std::size_t limit, IfEmpty ifEmpty = IfEmpty::Refuse);

/// A file that has been found but not yet read: on disk, inside another file, or in memory.
class File {
public:
    /// Throws an Error unless the path leads to an ordinary file.
    explicit File(const std::filesystem::path& path);
    File(std::string where, std::string bytes);
    /// A file that is unpacked when it is first read. `bytes` returns `size` bytes that live as long as it does, or
    /// throws an Error.
    File(std::string where, std::uint64_t size, std::function<std::string_view()> bytes);

    /// A range of this file's bytes as a file of its own, such as a member of a PAK.
    File part(std::string where, std::uint64_t offset, std::uint64_t size) const;

    /// The file's path, for messages.
    const std::string& where() const { return where_; }
    std::uint64_t size() const { return size_; }

    void requireAtMost(std::size_t limit) const;
    std::string read(std::size_t limit, IfEmpty ifEmpty = IfEmpty::Refuse) const;
    /// Throws an Error, before allocating, if the file does not hold these bytes.
    std::string readRange(std::uint64_t offset, std::uint64_t size) const;

private:
    void requireRange(std::uint64_t offset, std::uint64_t size) const;

    std::string where_;
    std::filesystem::path path_;
    std::function<std::string_view()> memory_;
    std::uint64_t offset_ = 0;
    std::uint64_t size_ = 0;
};

} // namespace squall
