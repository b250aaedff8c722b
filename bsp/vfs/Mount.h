#pragma once

#include "bsp/base/File.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace squall::bsp {

/// A name as it is compared: UTF-8, lower case, with single forward slashes. Empty if it has a ".." in it.
std::string searchKey(std::string_view name);

/// A folder, an archive or a source in memory.
class Mount {
public:
    explicit Mount(std::string where) : where_(std::move(where)) {}
    virtual ~Mount() = default;

    /// `key` must come from searchKey.
    virtual std::optional<File> find(const std::string& key) const = 0;
    const std::string& where() const { return where_; }

private:
    std::string where_;
};

class Pak final : public Mount {
public:
    /// Reads the directory. Throws an Error if there is none.
    explicit Pak(const File& file);

    std::optional<File> find(const std::string& key) const override;

private:
    struct Member {
        std::uint32_t offset;
        std::uint32_t size;
    };

    File file_;
    std::unordered_map<std::string, Member> members_;
};

} // namespace squall::bsp
