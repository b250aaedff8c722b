#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/game/GameRules.h"
#include "weather/checks/CheckContext.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

/// Every copy of the rain code names its message, its console variable or its sprite.
bool hasRainStrings(const File& library, const Profile& profile, const std::stop_token& stop) {
    constexpr std::uint64_t chunk = 1 << 20;
    constexpr std::uint64_t overlap = 64;
    const std::array<std::string_view, 3> marks{"RainData", "cl_raininfo",
                                                profile.rainSprite.substr(profile.rainSprite.rfind('/') + 1)};
    for (std::uint64_t offset = 0; offset < library.size() && !stop.stop_requested(); offset += chunk) {
        const std::string bytes = library.readRange(offset, std::min(chunk + overlap, library.size() - offset));
        if (std::ranges::any_of(marks, [&](std::string_view mark) { return contains(bytes, mark); })) {
            return true;
        }
    }
    return false;
}

void checkClientLibrary(CheckContext& context) {
    std::string lacking;
    for (const std::string_view folder : {"cl_dlls", "bin"}) {
        for (const std::string_view name : {"client.dll", "client.so", "client.dylib", "client_amd64.dll",
                                            "client_amd64.so", "client_arm64.so", "client_arm64.dylib"}) {
            try {
                if (const std::optional<File> library = context.input.files.find(fmt::format("{}/{}", folder, name))) {
                    if (hasRainStrings(*library, context.profile, context.stop)) {
                        return;
                    }
                    lacking = lacking.empty() ? library->where() : lacking;
                }
            } catch (const Error&) {
                return; // A library that cannot be read may well have the code.
            }
        }
    }
    // A map that lies in no mod is not meant for the stock game merely because that was searched for its textures.
    const bool isStock = lowerCase(toUtf8(pathFromUtf8(lacking).parent_path().parent_path().filename())) == "valve";
    if (!lacking.empty() && (context.input.files.holdsMod() || !isStock)) {
        context.report(Problem::NoRainCode,
                       Text::tr("The game's client library, {}, does not contain this rain code, so the player sees "
                                "no weather. Stock Half-Life has none: the mod must be built with it.",
                                displayText(lacking)));
    }
}

/// The game loads a sprite when it first draws with it.
void checkSprites(CheckContext& context, std::span<const Weather> weathers) {
    const Profile& profile = context.profile;
    std::vector<std::string_view> needed{weathers.front().isSnow() ? profile.snowSprite : profile.rainSprite};
    if (!context.input.files.findFirst(fileNamesOf(profile.ringSprite)) &&
        std::ranges::any_of(weathers,
                            [&](const Weather& w) { return context.worstCase(w).mostRings.rates.rings > 0; })) {
        needed.push_back(profile.ringSprite);
    }
    for (const std::string_view sprite : needed) {
        const std::vector<std::string> names = fileNamesOf(sprite);
        if (!context.input.files.findFirst(names)) {
            Text message =
                profile.crashesWithoutSprite
                    ? Text::tr("The mod has no {}. Half-Life crashes as soon as this weather needs it.", names.back())
                    : Text::tr("The mod has no {}, so the game draws nothing in its place.", names.back());
            for (const std::string& name : names) {
                if (const std::optional<std::string> folder = context.input.files.switchedOffFolderWith(name)) {
                    message = joined(
                        message,
                        Text::tr("It is in {}, which the game searches only if the player switches that on.", *folder));
                    break;
                }
            }
            context.report(Problem::MissingSprite, message).fix = exportingSprites();
        }
    }
}

} // namespace

void checkGame(CheckContext& context) {
    if (context.input.entFile == bsp::EntFile::InForce) {
        context.report(Problem::EntOverride,
                       Text::tr("{}.ent replaces the map's entities in Xash3D and on servers that use such files, and "
                                "Squall shows and saves that file. Stock Half-Life ignores it, so players there get "
                                "the weather that is in the .bsp. Delete it if it is a leftover.",
                                displayText(context.input.mapName)));
    }
    if (!context.profile.hasBuzerCode() || (!context.rainEntities.hasRain() && !context.rainEntities.effects.empty())) {
        return;
    }
    if (!bsp::rulesOf(context.map).hasRainMods) {
        context.report(Problem::OtherGame, Text::tr("Stock Quake and Quake II have no such rain code: a player sees "
                                                    "this weather only in a mod that adds it."));
    } else if (const std::vector<Weather> weathers = context.possibleWeathers(); !weathers.empty()) {
        checkClientLibrary(context);
        if (context.input.files.holdsMod()) {
            checkSprites(context, weathers);
        }
    }
}

} // namespace squall::weather
