#pragma once

#include "bsp/Texture.h"
#include "bsp/base/Text.h"
#include "weather/systems/featureful/Emitter.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {
class GameFiles;
}
namespace squall::weather {
struct Profile;
}

namespace squall::viewer {

struct WeatherSprite {
    /// The sprite's first frame, after the game's gamma.
    bsp::Image image;
    /// The name that the profile asks for, such as "sprites/hi_rain.spr".
    std::string name;
    /// Where the mod's file is, for display. Empty when the image is Squall's built-in one.
    std::string where;
    /// Why the mod's file was passed over, if it has one that cannot be read.
    Text problem;
};

/// Renderers cache images by address: keep the sprites in place and unchanged while a renderer that drew them lives.
struct WeatherSprites {
    WeatherSprite rain;
    WeatherSprite snow;
    WeatherSprite ring;
    /// The sprites of the other systems' emitters.
    std::vector<WeatherSprite> particles;

    /// Those that the profile's game loads.
    std::vector<const WeatherSprite*> usedBy(const weather::Profile& profile) const;
};

/// The first frame of a .spr as the rain code shows it. Throws Error.
bsp::Image shownWeatherImage(std::string_view name, std::string_view bytes);

/// Loads the mod's sprites where it has them, and Squall's built-in ones otherwise. Never fails.
WeatherSprites loadWeatherSprites(const bsp::GameFiles& files, const weather::Profile& profile,
                                  std::span<const weather::NeededSprite> needed = {});
/// The resource that stands in for the sprite of a kind of particle.
std::string_view ownSpriteFor(weather::ParticleKind kind);

} // namespace squall::viewer
