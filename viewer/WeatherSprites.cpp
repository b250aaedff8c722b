#include "viewer/WeatherSprites.h"

#include "bsp/assets/ImageFile.h"
#include "bsp/assets/SpriteFile.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/vfs/GameFiles.h"
#include "resources/Resources.h"
#include "viewer/TextureImage.h"
#include "weather/model/Profile.h"

#include <algorithm>

namespace squall::viewer {

namespace {

WeatherSprite loadWeatherSprite(const bsp::GameFiles& files, std::string_view name, std::string_view ourName) {
    WeatherSprite sprite{.name = std::string(name)};
    try {
        if (const std::optional<File> file = files.findFirst(weather::fileNamesOf(name))) {
            const std::string bytes = file->read(limits::imageBytes);
            sprite.image = weather::isSpriteFile(name) ? shownWeatherImage(file->where(), bytes)
                                                       : bsp::readImage(file->where(), bytes);
            sprite.where = file->where();
            return sprite;
        }
    } catch (const Error& error) {
        sprite.problem = error.message();
    }
    sprite.image = shownWeatherImage(ourName, readResource(ourName).value());
    return sprite;
}

} // namespace

bsp::Image shownWeatherImage(std::string_view name, std::string_view bytes) {
    // The rain code is Half-Life's, whatever the map's game.
    constexpr float halfLifeGamma = 0.8F;
    return shownSpriteImage(bsp::readSprite(name, bytes), 0, halfLifeGamma);
}

std::vector<const WeatherSprite*> WeatherSprites::usedBy(const weather::Profile& profile) const {
    std::vector<const WeatherSprite*> used =
        profile.hasBuzerCode() ? std::vector{&rain, &snow, &ring} : std::vector<const WeatherSprite*>();
    std::ranges::transform(particles, std::back_inserter(used), [](const WeatherSprite& sprite) { return &sprite; });
    return used;
}

std::string_view ownSpriteFor(weather::ParticleKind kind) {
    const weather::Profile& ours = weather::defaultProfile();
    return weather::ByKind<std::string_view>{
        {ours.ringSprite, "sprites/splash.spr", "sprites/mist.spr", "sprites/drop.spr", ours.snowSprite}}
        .of(kind);
}

WeatherSprites loadWeatherSprites(const bsp::GameFiles& files, const weather::Profile& profile,
                                  std::span<const weather::NeededSprite> needed) {
    const weather::Profile& ours = weather::defaultProfile();
    WeatherSprites sprites{loadWeatherSprite(files, profile.rainSprite, ours.rainSprite),
                           loadWeatherSprite(files, profile.snowSprite, ours.snowSprite),
                           loadWeatherSprite(files, profile.ringSprite, ours.ringSprite)};
    for (const weather::NeededSprite& sprite : needed) {
        sprites.particles.push_back(loadWeatherSprite(files, sprite.name, ownSpriteFor(sprite.kind)));
    }
    return sprites;
}

} // namespace squall::viewer
