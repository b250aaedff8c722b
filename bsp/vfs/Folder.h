#pragma once

#include "bsp/base/File.h"
#include "bsp/vfs/Mount.h"

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// A mounted folder. It finds names only by comparing them with its listings, so that no name can lead out of it.
class Folder final : public Mount {
public:
    explicit Folder(const std::filesystem::path& path);

    std::optional<File> find(const std::string& key) const override;
    /// The paths that match a searchKey: several where they differ only in letter case.
    std::vector<std::filesystem::path> matches(std::string_view key) const;
    std::optional<std::filesystem::path> subfolder(std::string_view name) const;
    /// The entries whose names end so, starting with the one that overrides the others. `extension` is in lower case.
    std::vector<std::filesystem::path> packages(std::string_view extension) const;

private:
    /// Maps a searchKey to its spellings on disk.
    using Listing = std::multimap<std::string, std::string, std::less<>>;
    const Listing& listing(const std::filesystem::path& folder) const;

    std::filesystem::path path_;
    mutable std::mutex mutex_;
    mutable std::map<std::filesystem::path::string_type, Listing> listings_;
};

} // namespace squall::bsp
