#pragma once

#include "app/files/OpenedMap.h"
#include "bsp/base/Text.h"
#include "bsp/vfs/GameFiles.h"
#include "weather/fgd/Fgd.h"
#include "weather/model/Fields.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the window and the command line write. Each function throws Error and then leaves the old file as it was.
namespace squall::app {

/// What the user should be told after a write.
using Remarks = std::vector<Text>;

inline void append(Remarks& remarks, const Remarks& more) {
    remarks.insert(remarks.end(), more.begin(), more.end());
}

enum class Backup : bool { None, Keep };

/// A file that is as Squall last wrote it gets no backup.
Remarks replaceFile(const std::filesystem::path& target, std::string_view bytes, Backup backup = Backup::Keep);

/// Refuses a path whose extension is that of some other file of a map or a mod.
void requireNoOtherKind(const std::filesystem::path& target, std::string_view ownExtension);

/// Keeps the comments of the file it replaces, or else those of `fallbackText`.
Remarks savePcs(const std::filesystem::path& target, const weather::Weather& weather,
                std::string_view fallbackText = {});

/// What to say after entities have been written into a map. Nothing for Counter-Strike, a game of Valve's engine.
std::optional<Text> disconnectAdvice(const weather::Profile& profile);

/// Why the game would not read this .pcs for the map, if it would not.
std::optional<Text> whyPcsIsIgnored(const std::filesystem::path& pcs, const OpenedMap& opened,
                                    const weather::Profile& profile);

/// The warning for a value that would wrap around in the server's message.
Text wrapWarning(const weather::Profile& profile, const weather::FieldInfo& info, double value);

/// Warnings to show before writing the entities: values that wrap in the server's message, and truncated entity text.
Remarks entityHazards(const OpenedMap& opened, const weather::RainEntities& rainEntities,
                      const weather::Profile& profile);

/// The file that saveEntities writes: `target`, or the map's .ent if `target` is the map itself and the .ent is in
/// force. Rewriting the map would make the game ignore that .ent.
std::filesystem::path entityDestination(const std::filesystem::path& target, const OpenedMap& opened);

/// Writes the map's entities with this weather, as text if `target` ends in .ent, else inside a copy of the map.
Remarks saveEntities(const std::filesystem::path& target, const OpenedMap& opened,
                     const weather::RainEntities& rainEntities, const weather::Profile& profile,
                     Backup backup = Backup::Keep);

/// The profile's classes alone, or merged into `gameFgd` if that is not empty.
std::string makeFgd(const std::filesystem::path& gameFgd, const weather::Profile& profile,
                    const weather::FgdOptions& options);

Remarks saveFgd(const std::filesystem::path& target, std::string_view bytes);

struct SpriteFile {
    std::filesystem::path path;
    std::string bytes;
};

/// Squall's own sprites, under the names that the profile's code loads from this mod folder. For the systems other
/// than BUzer's it lists only those that the game lacks, and so may be empty.
std::vector<SpriteFile> spritesFor(const std::filesystem::path& modFolder, const weather::Profile& profile,
                                   const bsp::GameFiles& files);

Remarks saveSprite(const SpriteFile& sprite);

} // namespace squall::app
