#include "weather/systems/featureful/Emitter.h"

#include "bsp/game/Player.h"

#include <algorithm>

namespace squall::weather {

glm::vec3 Emitter::anchorFor(glm::vec3 playerOrigin) const {
    if (volume) {
        return {volume->centre().x, volume->centre().y, volume->min.z + 8};
    }
    return centre.value_or(playerOrigin + glm::vec3(0, 0, bsp::standingHeight));
}

bsp::Box Emitter::birthBox(glm::vec3 playerOrigin) const {
    if (volume) {
        return {volume->min + glm::vec3(0, 0, (volume->max.z - volume->min.z) / 3), volume->max};
    }
    const glm::vec3 anchor = anchorFor(playerOrigin);
    return {anchor + glm::vec3(-distance, -distance, minHeight),
            anchor + glm::vec3(distance, distance, std::max(minHeight, maxHeight))};
}

float shareWithinLimits(std::span<const Emitter> emitters) {
    float rate = 0;
    float burst = 0;
    float alive = 0;
    for (const Emitter& emitter : emitters) {
        if (emitter.isOn) {
            const bsp::Box box = emitter.birthBox({});
            const float drop = box.centre().z - emitter.anchorFor({}).z + 2 * bsp::standingHeight;
            const float life =
                std::min(emitter.styles.of(emitter.falls).life, 2 * drop / (emitter.minSpeed + emitter.maxSpeed));
            rate += emitter.attemptsPerSecond();
            burst += static_cast<float>(emitter.attempts);
            // Each drop or flake is followed by a splash or a rest of about half a second.
            alive += emitter.attemptsPerSecond() * (life + 0.5F);
        }
    }
    return 1 / std::max({1.0F, rate / maxAttemptsPerSecond, burst / maxAttemptsPerBurst, alive / maxParticles});
}

std::vector<NeededSprite> spritesOf(std::span<const Emitter> emitters) {
    std::vector<NeededSprite> sprites;
    for (const Emitter& emitter : emitters) {
        for (std::size_t kind = particleKindCount; kind-- > 0;) {
            const std::string& name = emitter.styles[kind].sprite;
            if (!name.empty() && std::ranges::count(sprites, name, &NeededSprite::name) == 0) {
                sprites.push_back({name, static_cast<ParticleKind>(kind)});
            }
        }
    }
    return sprites;
}

} // namespace squall::weather
