#include "bsp/game/Spawn.h"

#include "bsp/Visibility.h"
#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/GameRules.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace squall::bsp {

namespace {

/// Compilers strip the faces of some tool textures, so a volume may have none.
bool hasVolumeFaces(const Map& map, std::span<const Face> faces) {
    static constexpr std::array<std::string_view, 8> tools{"aaatrigger", "trigger", "clip", "null",
                                                           "origin",     "bevel",   "skip", "hint"};
    return std::ranges::all_of(faces, [&](const Face& face) {
        const Texture& texture = map.textures[face.texture];
        const std::string_view name = withoutFolders(texture.name);
        return texture.isClear ||
               std::ranges::any_of(tools, [name](std::string_view tool) { return equalsIgnoringCase(name, tool); });
    });
}

Appearance shownAppearance(Appearance keys) {
    if (keys.mode == RenderMode::Normal) {
        keys.colour.a = 255;
    }
    return keys;
}

bool isSentToClient(const Map& map, const Entity& entity, const EntityClass& entityClass, std::span<const Face> faces) {
    const GameRules& rules = rulesOf(map);
    const bool isHiddenByEffect = rules.hasRenderModes && hasNoDrawEffect(entity);
    const bool isTransparent = rules.hasRenderModes && shownAppearance(renderKeys(entity)).colour.a == 0;
    const bool isVolume = entityClass.drawing == Drawing::Never ||
                          (entityClass.drawing == Drawing::Guessed && (isTransparent || hasVolumeFaces(map, faces)));
    return !isVolume && !isHiddenByEffect && !isLeftOut(map, entity) && !startsOff(entity, entityClass);
}

/// Half-Life keeps the contents of a passable entity in its key "skin".
Contents contentsOfSkin(int skin) {
    switch (skin) {
    case -3:
        return Contents::Water;
    case -4:
        return Contents::Slime;
    case -5:
        return Contents::Lava;
    default:
        return Contents::Empty;
    }
}

/// A conveyor's positive speed moves the picture along s, so the coordinate falls. Other classes carry the speed in
/// their rendercolor.
float scrollSpeedOf(const Entity& entity, const EntityClass& entityClass, Rgba colour) {
    if (entityClass.role == Role::Conveyor) {
        const float speed = std::clamp(entity.number("speed"), -4096.0F, 4096.0F);
        return speed != 0 ? -speed : -100;
    }
    const float speed = static_cast<float>(colour.g * 256 + colour.b) / 16;
    return colour.r != 0 ? speed : -speed;
}

} // namespace

Appearance renderKeys(const Entity& entity) {
    const int mode = entity.integer("rendermode");
    const glm::vec3 colour = glm::clamp(entity.vector("rendercolor"), 0.0F, 255.0F);
    return {
        mode > 0 && mode <= static_cast<int>(RenderMode::Additive) ? static_cast<RenderMode>(mode) : RenderMode::Normal,
        {static_cast<std::uint8_t>(colour.r), static_cast<std::uint8_t>(colour.g), static_cast<std::uint8_t>(colour.b),
         static_cast<std::uint8_t>(std::clamp(entity.integer("renderamt"), 0, 255))}};
}

Appearance modelAppearance(Appearance keys) {
    keys.colour = {255, 255, 255, keys.colour.a};
    return shownAppearance(keys);
}

Appearance brushAppearance(Appearance keys) {
    return keys.mode == RenderMode::Colour ? keys : modelAppearance(keys);
}

Appearance spriteAppearance(Appearance keys) {
    // Level editors write black where no colour was chosen, so the games take it for white.
    if (Rgba& colour = keys.colour; colour.r == 0 && colour.g == 0 && colour.b == 0) {
        colour = {255, 255, 255, colour.a};
    }
    return shownAppearance(keys);
}

bool hasNoDrawEffect(const Entity& entity) {
    constexpr int noDraw = 128;
    return (entity.integer("effects") & noDraw) != 0;
}

glm::vec3 shownAngles(const Entity& entity, const EntityClass& entityClass) {
    const glm::vec3 angles = entityAngles(entity);
    return entityClass.rollsByYaw && angles.z == 0 ? glm::vec3(angles.x, 0, angles.y) : angles;
}

bool startsOff(const Entity& entity, const EntityClass& entityClass) {
    return hasFlag(entity, entityClass.flags.startsOff) && !hasFlag(entity, entityClass.flags.startsOn);
}

Contents contentsOf(const Map& map, const Entity& entity, const EntityClass& entityClass) {
    if (entityClass.solidity == Solidity::Water) {
        return Contents::Water;
    }
    const int skin = map.game == Game::HalfLife ? entity.integer("skin") : 0;
    const bool isPassable = hasFlag(entity, entityClass.flags.passable) ||
                            (entityClass.solidity == Solidity::Passable && !hasFlag(entity, entityClass.flags.solid)) ||
                            (entityClass.solidity == Solidity::SolidWithoutSkin && skin != 0);
    return isPassable ? contentsOfSkin(skin) : Contents::Solid;
}

bool isLeftOut(const Map& map, const Entity& entity) {
    const int skillFlags = rulesOf(map).skillFlags;
    return skillFlags != 0 && (entity.integer("spawnflags") & skillFlags) == skillFlags;
}

bool doesDamage(const Entity& entity) {
    return entity.number("dmg") >= 0;
}

std::optional<std::size_t> switchedStyle(const Entity& light) {
    constexpr int firstSwitchable = 32;
    const int style = light.integer("style");
    return style >= firstSwitchable && style < lightStyleCount ? std::optional<std::size_t>(style) : std::nullopt;
}

std::string lightPattern(const Entity& light, bool isOn) {
    std::string pattern = lowerCase(light.value("pattern"));
    std::erase_if(pattern, [](char letter) { return letter < 'a' || letter > 'z'; });
    return !isOn ? "a" : pattern.empty() ? "m" : pattern;
}

bool waitsToBeFired(const Entity& entity, const EntityClass& entityClass) {
    return entityClass.flags.startsOn != 0 && !hasFlag(entity, entityClass.flags.startsOn) &&
           !entity.value("targetname").empty();
}

void spawnBrushEntity(Map& map, const BrushEntity& brushEntity, const EntitiesByName& named) {
    const Entity& entity = map.entities()[brushEntity.entity];
    const EntityClass entityClass = classOf(map, entity);
    const std::span<const Face> faces = map.models[brushEntity.model].faces.of(map.faces);

    BrushState& state = map.spawnStates.brushes.emplace_back();
    state.isSentToClient = isSentToClient(map, entity, entityClass, faces);
    state.contents = state.isSentToClient ? contentsOf(map, entity, entityClass) : Contents::Empty;
    // Maps keep huge trigger_hurts switched off until the end of a round.
    state.hurts = entityClass.role == Role::Hurt && !startsOff(entity, entityClass) && doesDamage(entity);
    if (rulesOf(map).hasRenderModes) {
        const Appearance keys = renderKeys(entity);
        state.appearance = brushAppearance(keys);
        state.scrollSpeed = scrollSpeedOf(entity, entityClass, keys.colour);
    } else if (std::ranges::any_of(faces, [&](const Face& face) { return map.textures[face.texture].hasHoles; })) {
        // The games without render modes cut holes in every masked texture.
        state.appearance.mode = RenderMode::Solid;
    }
    if (entityClass.drawing == Drawing::UnlessVolume && hasVolumeFaces(map, faces)) {
        state.appearance = {RenderMode::Texture, {255, 255, 255, 0}};
    }

    const auto index = static_cast<std::uint32_t>(map.brushEntities.size());
    map.brushEntities.push_back(brushEntity);
    moveBrushEntity(map, map.spawnStates, index, startingPlacement(map, brushEntity, entityClass, named).pose());
}

std::optional<glm::vec3> findSkyRoom(const Map& map) {
    for (const Entity& entity : map.entities()) {
        const EntityClass entityClass = classOf(map, entity);
        if (entityClass.role == Role::SkyRoom && !startsOff(entity, entityClass)) {
            const glm::vec3 origin = entityOrigin(entity);
            return stopsTrace(contentsAt(map, origin)) ? std::nullopt : std::optional(origin);
        }
    }
    return std::nullopt;
}

std::optional<SpriteState> spawnSprite(const Map& map, const Entity& entity) {
    if (!lowerCase(entity.value("model")).ends_with(".spr")) {
        return std::nullopt;
    }
    const EntityClass entityClass = classOf(map, entity);
    if (entityClass.role != Role::Sprite) {
        return std::nullopt;
    }
    SpriteState state{.origin = entityOrigin(entity),
                      .angles = shownAngles(entity, entityClass),
                      .appearance = spriteAppearance(renderKeys(entity)),
                      .isOn = !waitsToBeFired(entity, entityClass)};
    const float scale = entity.number("scale");
    state.scale = scale > 0 ? std::min(scale, 1024.0F) : 1;
    state.framesPerSecond = std::clamp(entity.number("framerate"), 0.0F, 1000.0F);
    return state;
}

} // namespace squall::bsp
