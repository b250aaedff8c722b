#pragma once

#include "app/files/OpenedMap.h"
#include "app/files/SafeFile.h"
#include "app/files/WeatherOutput.h"
#include "bsp/base/Encoding.h"
#include "weather/entities/EntityFile.h"
#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"

#include <filesystem>
#include <string>
#include <string_view>

// Keeping the weather in a level editor's .map file. Each function throws Error and then leaves the file as it was.
namespace squall::app {

/// A source as it was read, or with other weather that has not been saved yet.
class SourceFile {
public:
    explicit SourceFile(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }
    const FileStamp& stamp() const { return stamp_; }
    const weather::EntityFile& entities() const { return entities_; }
    /// Whether setWeather has made any byte differ.
    bool isChanged() const { return isChanged_; }

    /// Whether setWeather has replaced weather that the compiled map does not have, and so may be newer.
    bool replacesOtherWeather() const { return replacesOtherWeather_; }
    /// Changes the weather and its wiring in memory, so that a source that cannot take them is refused before any file
    /// is written. Fog, and any other part that neither this weather nor the compiled map has, stays.
    void setWeather(const OpenedMap& opened, const weather::RainEntities& rainEntities,
                    const weather::Profile& profile);
    /// Refuses if the file has changed on disk since it was read.
    Remarks save() const;

private:
    weather::EntityFile parse(std::string_view bytes);

    std::filesystem::path path_;
    FileStamp stamp_;
    /// How the text is stored, and the text once it has been changed.
    StoredText stored_;
    bool isChanged_ = false;
    bool replacesOtherWeather_ = false;
    Remarks remarks_;
    weather::EntityFile entities_;
};

/// Writes a source that holds nothing but the weather and its wiring. It refuses to replace one that has brushes.
Remarks saveWeatherAlone(const std::filesystem::path& target, const OpenedMap& opened,
                         const weather::RainEntities& rainEntities, const weather::Profile& profile);

/// The weather and story of a .map, a .ent or a .bsp, made to fit the opened map. The parts that the file lacks
/// are the map's own.
weather::RainEntities weatherFrom(const std::filesystem::path& path, const OpenedMap& opened,
                                  const weather::Profile& profile, Remarks& remarks);

/// The command that puts the weather of `from` into the compiled map.
std::string embedCommandLine(const std::filesystem::path& from, const OpenedMap& opened,
                             const weather::Profile& profile);

} // namespace squall::app
