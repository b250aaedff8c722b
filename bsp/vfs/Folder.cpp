#include "bsp/vfs/Folder.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Paths.h"

#include <algorithm>

namespace squall::bsp {

namespace fs = std::filesystem;

Folder::Folder(const fs::path& path) : Mount(toUtf8(path)), path_(path) {}

const Folder::Listing& Folder::listing(const fs::path& folder) const {
    const std::lock_guard lock(mutex_);
    const auto [entry, isNew] = listings_.try_emplace(folder.native());
    if (isNew) {
        std::error_code ignored;
        for (const fs::path& found : namesIn(folder, ignored)) {
            std::string name = toUtf8(found);
            entry->second.emplace(searchKey(name), std::move(name));
        }
    }
    return entry->second;
}

std::vector<fs::path> Folder::matches(std::string_view key) const {
    std::vector<fs::path> found{path_};
    do {
        const std::string_view part = key.substr(0, key.find('/'));
        key.remove_prefix(std::min(part.size() + 1, key.size()));
        std::vector<fs::path> inside;
        for (const fs::path& folder : found) {
            for (auto [at, end] = listing(folder).equal_range(part); at != end; ++at) {
                inside.push_back(folder / pathFromUtf8(at->second));
            }
        }
        found = std::move(inside);
    } while (!key.empty() && !found.empty());
    // Sorts lower case first, whatever order the disk lists the names in.
    std::ranges::sort(found, std::greater{}, [](const fs::path& path) -> const auto& { return path.native(); });
    return found;
}

std::optional<File> Folder::find(const std::string& key) const {
    for (const fs::path& path : matches(key)) {
        try {
            return File(path);
        } catch (const Error&) {
            continue; // The match is a folder, a device or a broken link.
        }
    }
    return std::nullopt;
}

std::optional<fs::path> Folder::subfolder(std::string_view name) const {
    for (const fs::path& path : matches(searchKey(name))) {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            return path;
        }
    }
    return std::nullopt;
}

std::vector<fs::path> Folder::packages(std::string_view extension) const {
    // Half-Life counts its PAK files, so pak10 overrides pak9. Xash takes the other kinds by the alphabet.
    const bool isNumbered = extension == ".pak";
    std::map<std::pair<std::size_t, std::string>, fs::path, std::greater<>> sorted;
    for (const auto& [key, name] : listing(path_)) {
        if (key.ends_with(extension)) {
            sorted.emplace(std::pair(isNumbered ? key.size() : 0, key), path_ / pathFromUtf8(name));
        }
    }
    std::vector<fs::path> paths;
    for (const auto& [order, path] : sorted) {
        paths.push_back(path);
    }
    return paths;
}

} // namespace squall::bsp
