#pragma once

#include "app/files/SafeFile.h"
#include "bsp/ModOverrides.h"
#include "bsp/base/Text.h"
#include "bsp/load/LoadMap.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace squall::app {

/// The name of the mount that holds the files compiled into Squall. The Files panel translates it.
inline constexpr std::string_view builtInMount = "built in";

/// A loaded map, with its path and the stamps that its files had when it was read.
struct OpenedMap : bsp::LoadedMap {
    /// Empty for the built-in demo.
    std::filesystem::path path;
    std::vector<FileStamp> stamps;

    bool isDemo() const { return path.empty(); }
    /// The file's name without ".bsp", in UTF-8.
    std::string name() const;
    /// The path as messages give it.
    std::string label() const;
    /// Warnings about damaged entity text, for the user to see before trusting or rewriting it.
    std::vector<Text> damage() const;
    /// The file from which the game takes the entities.
    const std::filesystem::path& entityFile() const { return entFile == bsp::EntFile::InForce ? entPath : path; }
};

/// The stamps of the map, or of the archive that holds it, and of its .ent.
std::vector<FileStamp> mapStamps(const std::filesystem::path& path);

/// What is known of a map before it is read.
struct OpenOptions {
    std::vector<std::filesystem::path> extraFolders;
    bsp::ModOverrides overrides;
};

/// An empty path opens the demo. Throws Error or bsp::LoadCancelled.
OpenedMap openMap(const std::filesystem::path& path, const OpenOptions& options, const bsp::Progress& progress = {});

/// Runs work on the map at `path`, and returns why it failed. Empty if it did not, or if the load was cancelled.
Text refusalOf(const std::filesystem::path& path, const std::function<void()>& work);

/// Reads the BSP again, so the bytes may differ from those that were loaded.
std::string readMapBytes(const OpenedMap& opened);

/// The folder's entry of this name in any letter case, as the game on Windows would find it.
std::filesystem::path entryIgnoringCase(const std::filesystem::path& folder, const std::filesystem::path& name);

/// The file's name without its folder, safe to show in a message.
std::string fileNameOf(const std::filesystem::path& path);
/// The extension in lower case, with its dot.
std::string extensionOf(const std::filesystem::path& path);

} // namespace squall::app
