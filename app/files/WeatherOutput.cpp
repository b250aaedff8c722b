#include "app/files/WeatherOutput.h"

#include "app/files/FileRecord.h"
#include "app/files/ImageFile.h"
#include "app/files/StoredWeather.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/vfs/MapPaths.h"
#include "resources/Resources.h"
#include "viewer/WeatherSprites.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/model/Number.h"
#include "weather/systems/buzer/Message.h"
#include "weather/systems/featureful/FeaturefulClasses.h"

#include <QImage>

#include <algorithm>

namespace squall::app {
namespace {

namespace fs = std::filesystem;

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

Text backupRemark(const fs::path& target, std::string_view oldBytes) {
    return Text::tr("The old {} is kept as {}.", fileNameOf(target), fileNameOf(writeBackup(target, oldBytes)));
}

std::string spriteAsPicture(const fs::path& target, std::string_view sprite) {
    return encodedImage(target, toQImage(viewer::shownWeatherImage(toUtf8(target), sprite)));
}

} // namespace

Remarks replaceFile(const fs::path& target, std::string_view bytes, Backup backup) {
    Remarks remarks;
    if (isFile(target)) {
        const std::string old = readFile(target, limits::mapBytes, IfEmpty::Accept);
        if (old == bytes) {
            return remarks;
        }
        requireWritable(target);
        if (backup == Backup::Keep && !old.empty() && readRecord(target).writtenDigest != digestOf(old)) {
            remarks.push_back(backupRemark(target, old));
        }
    }
    writeFile(target, bytes);
    // A failure to store the digest is ignored: it costs only one extra backup.
    updateRecord(target, [&](FileRecord& record) { record.writtenDigest = digestOf(bytes); });
    return remarks;
}

void requireNoOtherKind(const fs::path& target, std::string_view ownExtension) {
    constexpr std::array kinds = {".bsp", ".dll", ".ent", ".fgd", ".gam", ".gif", ".jmf", ".lit",
                                  ".map", ".mdl", ".pak", ".pcs", ".rmf", ".spr", ".tga", ".wad"};
    if (extensionOf(target) != ownExtension && std::ranges::count(kinds, extensionOf(target)) > 0) {
        throw Error(toUtf8(target), Text::tr("a {} file cannot hold this; choose another name", extensionOf(target)));
    }
}

Remarks savePcs(const fs::path& target, const weather::Weather& weather, std::string_view fallbackText) {
    requireNoOtherKind(target, ".pcs");
    Remarks remarks;
    const StoredPcs old = isFile(target) ? readPcsFile(target) : StoredPcs{.bytes = std::string(fallbackText)};
    if (!old.refusal.empty()) {
        requireWritable(target);
        remarks.push_back(backupRemark(target, readFile(target, limits::mapBytes)));
    }
    writeFile(target, weather::writePcs(weather, old.bytes));
    return remarks;
}

std::optional<Text> whyPcsIsIgnored(const fs::path& pcs, const OpenedMap& opened, const weather::Profile& profile) {
    if (!profile.readsPcs) {
        return Text::tr("The game will ignore this .pcs: the {} profile's code reads none.", profile.id);
    }
    const StoredPcs anyPcs{.reading = weather::PcsReading{weather::defaultWeather()}};
    if (storedWeather(*opened.map, anyPcs, profile).source != weather::Source::Pcs) {
        return Text::tr("The game will ignore this .pcs: the map has a {} entity, and entities win.",
                        profile.settingsClass);
    }
    std::error_code ignored;
    if (const fs::path found = bsp::seekCompanion(opened.path, ".pcs").found;
        fs::equivalent(pcs, bsp::companionPath(opened.path, ".pcs"), ignored) && !fs::equivalent(pcs, found, ignored)) {
        return Text::tr("The game will ignore this .pcs: it finds {} first.", displayText(toUtf8(found)));
    }
    return std::nullopt;
}

std::optional<Text> disconnectAdvice(const weather::Profile& profile) {
    if (profile.system == weather::System::CounterStrike) {
        return std::nullopt;
    }
    return Text::tr("Xash keeps a loaded map: type “disconnect” before you load this one again.");
}

Text wrapWarning(const weather::Profile& profile, const weather::FieldInfo& info, double value) {
    return Text::tr("{}: {} is more than the game's message holds, and the player gets {}.", info.label(),
                    weather::formatNumber(value),
                    weather::formatNumber(weather::afterMessage(profile, info.field, value)));
}

Remarks entityHazards(const OpenedMap& opened, const weather::RainEntities& rainEntities,
                      const weather::Profile& profile) {
    Remarks hazards = opened.damage();
    const auto judge = [&](weather::ModifierIndex modifier, weather::Owner owner) {
        for (const weather::FieldInfo& info : weather::weatherFields()) {
            const double value = weather::valueOf(rainEntities, modifier, info.field);
            if (info.owner == owner && weather::wouldWrap(profile, info.field, value)) {
                hazards.push_back(wrapWarning(profile, info, value));
            }
        }
    };
    judge(std::nullopt, weather::Owner::Settings);
    for (std::size_t modifier = 0; modifier < rainEntities.modifiers.size(); ++modifier) {
        judge(modifier, weather::Owner::Modifier);
    }
    return hazards;
}

fs::path entityDestination(const fs::path& target, const OpenedMap& opened) {
    std::error_code ignored;
    return opened.entFile == bsp::EntFile::InForce && fs::equivalent(target, opened.path, ignored) ? opened.entPath
                                                                                                   : target;
}

Remarks saveEntities(const fs::path& target, const OpenedMap& opened, const weather::RainEntities& rainEntities,
                     const weather::Profile& profile, Backup backup) {
    if (bsp::enclosingArchive(target)) {
        throw Error(toUtf8(target),
                    Text::tr("a map inside an archive cannot be changed; save a .pcs or export a .ent file"));
    }
    weather::WrittenEntities written =
        weather::writeRainEntities(weather::EntityFile(*opened.map), rainEntities, profile, *opened.map);
    std::error_code ignored;
    const fs::path file = entityDestination(target, opened);
    const bool isText = extensionOf(file) == ".ent";
    if (isText && extensionOf(target) != ".ent") {
        written.warnings.push_back(
            Text::tr("The entities went into {}, which replaces the map's own.", fileNameOf(file)));
    }
    const Remarks remarks = replaceFile(
        file, isText ? written.text : bsp::replaceEntityLump(opened.label(), readMapBytes(opened), written.text),
        backup);
    append(written.warnings, remarks);
    if (fs::equivalent(file, opened.entityFile(), ignored) || !isText) {
        updateRecord(isText ? opened.path : file, [&](FileRecord& record) {
            // Effects that Squall has never changed are the mapper's own, and come back with each compile.
            const bool areMappers =
                (!record.saved || record.saved->leavesEffects) &&
                areSameEffects(rainEntities, weather::readRainEntities(opened.map->entities(), profile).rainEntities);
            record.saved = rainEntities;
            record.saved->leavesEffects = rainEntities.leavesEffects || areMappers;
        });
    }
    return written.warnings;
}

std::string makeFgd(const fs::path& gameFgd, const weather::Profile& profile, const weather::FgdOptions& options) {
    if (gameFgd.empty()) {
        return weather::exportFgd(profile, options);
    }
    return weather::mergeFgd(readFile(gameFgd, limits::fgdBytes, IfEmpty::Accept), toUtf8(gameFgd), profile, options);
}

Remarks saveFgd(const fs::path& target, std::string_view bytes) {
    requireNoOtherKind(target, ".fgd");
    const auto definesWorld = [](std::string_view fgd) {
        return contains(lowerCase(unpackText(fgd).text), "worldspawn");
    };
    if (isFile(target) && !definesWorld(bytes) && definesWorld(readFile(target, limits::fgdBytes, IfEmpty::Accept))) {
        throw Error(toUtf8(target), Text::tr("this is a game's FGD; merge into it instead of replacing it"));
    }
    return replaceFile(target, bytes);
}

std::vector<SpriteFile> spritesFor(const fs::path& modFolder, const weather::Profile& profile,
                                   const bsp::GameFiles& files) {
    std::vector<SpriteFile> sprites;
    const auto add = [&](std::string_view name, std::string_view ourName) {
        fs::path path = modFolder;
        for (const fs::path& part : pathFromUtf8(weather::fileNamesOf(name).back())) {
            path = entryIgnoringCase(path, part);
        }
        const std::string bytes = readResource(ourName).value();
        sprites.push_back({path, extensionOf(path) == ".spr" ? bytes : spriteAsPicture(path, bytes)});
    };
    if (profile.hasBuzerCode()) {
        for (const auto name :
             {&weather::Profile::rainSprite, &weather::Profile::snowSprite, &weather::Profile::ringSprite}) {
            add(profile.*name, weather::defaultProfile().*name);
        }
        return sprites;
    }
    // The base game may have these sprites for other ends, and a copy in the mod would replace them there too.
    for (const weather::NeededSprite& sprite : weather::stockSprites()) {
        if (!files.find(sprite.name)) {
            add(sprite.name, viewer::ownSpriteFor(sprite.kind));
        }
    }
    return sprites;
}

Remarks saveSprite(const SpriteFile& sprite) {
    createFolderOf(sprite.path);
    return replaceFile(sprite.path, sprite.bytes);
}

} // namespace squall::app
