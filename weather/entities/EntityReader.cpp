#include "weather/entities/EntityReader.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/entities/Wiring.h"

#include <utility>

namespace squall::weather {
namespace {

Misreading misread(const bsp::Entity& entity, std::string_view key, const std::string& game, const std::string& meant) {
    return {Text::tr("The game reads {} “{}” of {} as {}, not {}.", key, excerpt(entity.value(key)),
                     excerpt(entity.className()), game, meant)};
}

double readField(const bsp::Entity& entity, const FieldInfo& info, std::vector<Misreading>& misreadings) {
    const std::string_view text = entity.value(info.entityKey);
    if (trimmed(text).empty()) {
        return 0;
    }
    const double game = gameValue(info, text);
    const NumberReading meant = readValue(info, text);
    if (!meant.value) {
        misreadings.push_back({Text::tr("The game reads {} of {} as {}. {}", info.entityKey,
                                        excerpt(entity.className()), formatNumber(game), meant.problem)});
    } else if (*meant.value != game) {
        misreadings.push_back(misread(entity, info.entityKey, formatNumber(game), formatNumber(*meant.value)));
    }
    return meant.value.value_or(game);
}

/// Returns nothing unless the text is three unambiguous numbers.
std::optional<glm::vec3> readCoordinates(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    glm::vec3 point{0};
    for (int axis = 0; axis < 3; ++axis) {
        const NumberReading reading = readValue(infoOf(Field::Height), axis < std::ssize(words) ? words[axis] : "");
        if (!reading.value) {
            return std::nullopt;
        }
        point[axis] = static_cast<float>(*reading.value);
    }
    return point;
}

glm::vec3 readOrigin(const bsp::Entity& entity, std::vector<Misreading>& misreadings) {
    const glm::vec3 game = entity.vector("origin");
    const auto limit = static_cast<float>(infoOf(Field::Height).limit);
    const glm::vec3 meant = readCoordinates(entity.value("origin")).value_or(glm::clamp(game, -limit, limit));
    if (meant != game) {
        misreadings.push_back(misread(entity, "origin", formatOrigin(game), formatOrigin(meant)));
    }
    return meant;
}

template <typename Kind>
Kind read(const bsp::Entity& entity, Owner owner, std::vector<Misreading>& misreadings) {
    Kind result;
    result.origin = readOrigin(entity, misreadings);
    result.spawnflags = entity.integer("spawnflags");
    for (const FieldInfo& info : allFields()) {
        if (info.owner == owner && !info.entityKey.empty()) {
            setValue(result, info.field, readField(entity, info, misreadings));
        }
    }
    for (const bsp::KeyValue& pair : entity.pairs) {
        if (!isOwnKey(owner, pair.key)) {
            result.otherKeys.push_back(pair);
        }
    }
    return result;
}

} // namespace

Settings readSettings(const bsp::Entity& entity, std::vector<Misreading>& misreadings) {
    return read<Settings>(entity, Owner::Settings, misreadings);
}

Modifier readModifier(const bsp::Entity& entity, std::vector<Misreading>& misreadings) {
    auto modifier = read<Modifier>(entity, Owner::Modifier, misreadings);
    modifier.name = entity.value("targetname");
    return modifier;
}

RainEntitiesReading readRainEntities(std::span<const bsp::Entity> entities, const Profile& profile) {
    RainEntitiesReading reading;
    auto& [rainEntities, misreadings] = reading;
    bool hasWorld = false;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        // Games take their fog from the first worldspawn alone.
        if (entities[index].className() == "worldspawn" && std::exchange(hasWorld, true)) {
            continue;
        }
        const std::optional<Owner> role = rainRole(entities[index], profile);
        const std::size_t earlier = misreadings.size();
        if (role == Owner::Modifier) {
            rainEntities.modifiers.emplace_back(readModifier(entities[index], misreadings)).source = index;
        } else if (role == Owner::Settings) {
            Settings& settings =
                rainEntities.settings ? rainEntities.laterSettings.emplace_back() : rainEntities.settings.emplace();
            settings = readSettings(entities[index], misreadings);
            settings.source = index;
        } else if (isEffect(entities[index], profile)) {
            rainEntities.effects.emplace_back(effectOf(entities[index])).source = index;
        }
        for (Misreading& misreading : std::span(misreadings).subspan(earlier)) {
            misreading.entity = index;
        }
    }
    return reading;
}

RainEntitiesReading readWeather(const EntityFile& file, const Profile& profile) {
    RainEntitiesReading reading = readRainEntities(file.entities(), profile);
    reading.rainEntities.story = readStory(file).story;
    return reading;
}

} // namespace squall::weather
