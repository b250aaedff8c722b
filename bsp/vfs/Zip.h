#pragma once

#include "bsp/base/File.h"
#include "bsp/vfs/Mount.h"

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

namespace squall::bsp {

/// A PK3 archive, which is a zip file. A member is unpacked when it is first read.
class Zip final : public Mount {
public:
    /// Reads the directory of a file on disk. Throws an Error if there is none.
    explicit Zip(const File& file);

    std::optional<File> find(const std::string& key) const override;

    struct Member {
        /// Where the member's entry lies in the directory, and its number there.
        std::uint64_t entryOffset;
        std::uint64_t entryNumber;
        std::uint64_t size;
    };

private:
    std::unordered_map<std::string, Member> members_;
};

} // namespace squall::bsp
