#include "bsp/base/File.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"

#include <fstream>
#include <memory>

namespace squall {

namespace fs = std::filesystem;

std::string readFile(const fs::path& path, std::size_t limit, IfEmpty ifEmpty) {
    return File(path).read(limit, ifEmpty);
}

File::File(const fs::path& path) : where_(toUtf8(path)), path_(path) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found) {
        throw Error(where_, Text::tr("There is no such file."));
    }
    if (fs::is_directory(status)) {
        throw Error(where_, Text::tr("This is a folder, not a file."));
    }
    if (!failure && !fs::is_regular_file(status)) {
        throw Error(where_, Text::tr("This is a device or a pipe, not an ordinary file."));
    }
    size_ = fs::file_size(path, failure);
    if (failure) {
        throw Error(where_, Text::tr("The file cannot be opened: {}.", displayText(failure.message())));
    }
}

File::File(std::string where, std::string bytes) : where_(std::move(where)), size_(bytes.size()) {
    memory_ = [shared = std::make_shared<const std::string>(std::move(bytes))] { return std::string_view(*shared); };
}

File::File(std::string where, std::uint64_t size, std::function<std::string_view()> bytes)
    : where_(std::move(where)), memory_(std::move(bytes)), size_(size) {}

File File::part(std::string where, std::uint64_t offset, std::uint64_t size) const {
    requireRange(offset, size);
    File inner = *this;
    inner.where_ = std::move(where);
    inner.offset_ += offset;
    inner.size_ = size;
    return inner;
}

void File::requireAtMost(std::size_t limit) const {
    if (size_ > limit) {
        throw Error(where_, Text::tr("The file is too big: it has {} MB, and the limit is {} MB.",
                                     (size_ + limits::megabyte - 1) / limits::megabyte, limit / limits::megabyte));
    }
}

std::string File::read(std::size_t limit, IfEmpty ifEmpty) const {
    if (size_ == 0 && ifEmpty == IfEmpty::Refuse) {
        throw Error(where_, Text::tr("The file is empty."));
    }
    requireAtMost(limit);
    return readRange(0, size_);
}

std::string File::readRange(std::uint64_t offset, std::uint64_t size) const {
    requireRange(offset, size);
    if (memory_) {
        return std::string(memory_().substr(offset_ + offset, size));
    }
    errno = 0;
    std::ifstream stream(path_, std::ios::binary);
    if (!stream) {
        throw Error(where_,
                    Text::tr("The file cannot be opened: {}.", displayText(std::generic_category().message(errno))));
    }
    std::string bytes(size, '\0');
    stream.seekg(static_cast<std::streamoff>(offset_ + offset));
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw Error(where_, Text::tr("The file could not be read to its end. It may be changing on disk."));
    }
    return bytes;
}

void File::requireRange(std::uint64_t offset, std::uint64_t size) const {
    if (offset > size_ || size > size_ - offset) {
        throw Error(where_, Text::tr("The file is cut short."));
    }
}

} // namespace squall
