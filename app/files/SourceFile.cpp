#include "app/files/SourceFile.h"

#include "app/files/StoredWeather.h"
#include "app/text/QtText.h"
#include "bsp/base/Error.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/disk/MapSource.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/story/StoryEdits.h"

#include <QCoreApplication>

#include <utility>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

/// A word that a shell and a level editor's compile steps both take as it is.
std::string asWord(const fs::path& path) {
    std::string word = "\"";
    for (const char letter : toUtf8(fs::path(path).make_preferred())) {
        const bool isSpecial = fs::path::preferred_separator == '/' && contains("\"$`\\", {&letter, 1});
        word += isSpecial ? std::string{'\\', letter} : std::string{letter};
    }
    return word + '"';
}

bool isSameBeforeAndAfterACompile(weather::RainEntities a, weather::RainEntities b) {
    // A compile rounds a trigger's box, and drops or reorders the keys that Squall has no control for.
    for (weather::RainEntities* weather : {&a, &b}) {
        for (weather::Modifier& modifier : weather->modifiers) {
            modifier.otherKeys.clear();
        }
        if (weather->settings) {
            weather->settings->otherKeys.clear();
        }
        for (weather::Track& track : weather->story.tracks) {
            track.cue.reset();
        }
        weather->story.changes.clear();
    }
    return isSameWeather(a, b);
}

} // namespace

SourceFile::SourceFile(const fs::path& path)
    : path_(path), stamp_(FileStamp::of(path)), entities_(parse(readFile(path, limits::sourceBytes))) {}

weather::EntityFile SourceFile::parse(std::string_view bytes) {
    stored_ = unpackText(bytes);
    bsp::MapSource source = bsp::parseMapSource(std::exchange(stored_.text, {}), toUtf8(path_));
    if (source.hasIncludes) {
        remarks_.push_back(
            Text::tr("{} includes other files, which Squall neither reads nor changes.", fileNameOf(path_)));
    }
    return weather::EntityFile(std::move(source));
}

void SourceFile::setWeather(const OpenedMap& opened, const weather::RainEntities& rainEntities,
                            const weather::Profile& profile) {
    requireWritable(path_);
    try {
        const weather::RainEntities own = weather::readWeather(entities_, profile).rainEntities;
        const weather::RainEntities compiled =
            weather::readWeather(weather::EntityFile(*opened.map), profile).rainEntities;
        const bool removesRain = !rainEntities.hasRain() && rainEntities.leavesEffects;
        weather::RainEntities wanted = rainEntities;
        for (const WeatherPart part : allWeatherParts) {
            const weather::RainEntities ours = partOf(own, part);
            const bool isOfEffects = part == WeatherPart::Precipitation || part == WeatherPart::Fog;
            if (ours.isEmpty() || (isOfEffects && wanted.leavesEffects)) {
                continue;
            }
            if (partOf(wanted, part).isEmpty() && partOf(compiled, part).isEmpty() && !removesRain) {
                takePart(wanted, own, part);
            } else if (!isSameBeforeAndAfterACompile(ours, partOf(compiled, part)) &&
                       !isSameBeforeAndAfterACompile(ours, partOf(wanted, part))) {
                replacesOtherWeather_ = true;
            }
        }
        weather::WrittenEntities written = weather::writeRainEntities(entities_, wanted, profile, *opened.map);
        isChanged_ = written.text != entities_.text();
        stored_.text = std::move(written.text);
        append(remarks_, written.warnings);
    } catch (const Error& error) {
        throw Error(toUtf8(path_), error.message());
    }
}

Remarks SourceFile::save() const {
    Remarks remarks = remarks_;
    if (FileStamp::of(path_) != stamp_) {
        throw Error(toUtf8(path_), Text::tr("it changed on disk while Squall was at work on it, and is left as it is"));
    }
    if (isChanged_) {
        append(remarks, replaceFile(path_, packText(stored_)));
    }
    return remarks;
}

Remarks saveWeatherAlone(const fs::path& target, const OpenedMap& opened, const weather::RainEntities& rainEntities,
                         const weather::Profile& profile) {
    requireNoOtherKind(target, ".map");
    if (FileStamp::of(target).size > 0 && !SourceFile(target).entities().isWeatherAlone()) {
        throw Error(toUtf8(target), Text::tr("this is a map's own source; choose another name"));
    }
    weather::WrittenEntities written = weather::weatherAsSource(rainEntities, profile, *opened.map);
    append(written.warnings, replaceFile(target, written.text));
    return written.warnings;
}

weather::RainEntities weatherFrom(const fs::path& path, const OpenedMap& opened, const weather::Profile& profile,
                                  Remarks& remarks) {
    const auto take = [&](const weather::EntityFile& file) {
        weather::RainEntities taken = weather::importWeather(file, *opened.map, profile, remarks);
        if (taken.isEmpty()) {
            throw Error(toUtf8(path), Text::tr("it has no weather entities"));
        }
        const weather::RainEntities own = weather::readWeather(weather::EntityFile(*opened.map), profile).rainEntities;
        // The map's story would fire names that the file's weather may not have.
        const bool keepsStory = !taken.hasRain() && own.hasRain();
        for (const WeatherPart part : allWeatherParts) {
            if (partOf(taken, part).isEmpty() && (part != WeatherPart::Story || keepsStory)) {
                takePart(taken, own, part);
            }
        }
        if (const weather::RainEntities fog = partOf(own, WeatherPart::Fog);
            !fog.isEmpty() && !isSameWeather(fog, partOf(taken, WeatherPart::Fog))) {
            remarks.push_back(Text::tr("The fog of {} replaces the map's own.", fileNameOf(path)));
        }
        return taken;
    };
    if (extensionOf(path) == ".map") {
        return take(SourceFile(path).entities());
    }
    if (extensionOf(path) == ".bsp") {
        return take(weather::EntityFile(*openMap(path, {}).map));
    }
    if (extensionOf(path) != ".ent") {
        throw Error(toUtf8(path), Text::tr("the name must end in .map, .ent or .bsp"));
    }
    const weather::EntityFile file(bsp::parseEntities(unpackText(readFile(path, limits::entityBytes)).text), nullptr);
    if (file.isCutShort()) {
        throw Error(toUtf8(path), Text::tr("Line {}: {}", lineNumberAt(file.text(), file.entities().back().textBegin),
                                           Text::tr("the file is cut short: what opens here is never closed")));
    }
    return take(file);
}

std::string embedCommandLine(const fs::path& from, const OpenedMap& opened, const weather::Profile& profile) {
    const std::string map = asWord(opened.path);
    fs::path program = toPath(QCoreApplication::applicationFilePath());
#ifdef Q_OS_WIN
    program.replace_extension(".com");
#endif
    return fmt::format("{} embed {} --from {} --profile {} --no-backup -o {}", asWord(program), map, asWord(from),
                       profile.id, map);
}

} // namespace squall::app
