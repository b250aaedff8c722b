#include "weather/entities/EntityWriter.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "bsp/base/TextEdits.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/entities/EffectFitting.h"
#include "weather/entities/EntityMatching.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/entities/StoryText.h"

#include <algorithm>
#include <array>

namespace squall::weather {
namespace {

constexpr std::array allKinds = {Owner::Settings, Owner::Modifier, Owner::Effect};

/// Calls `visit` with each Settings, each Modifier, or each Effect but worldspawn's, in order.
template <typename Entities, typename Visit>
void forEachEntity(Entities& rainEntities, Owner owner, Visit visit) {
    if (owner == Owner::Modifier) {
        std::ranges::for_each(rainEntities.modifiers, visit);
        return;
    }
    if (owner == Owner::Effect) {
        for (auto& effect : rainEntities.effects) {
            if (!effect.isWorld()) {
                visit(effect);
            }
        }
        return;
    }
    if (rainEntities.settings) {
        visit(*rainEntities.settings);
    }
    std::ranges::for_each(rainEntities.laterSettings, visit);
}

bool isVolume(const RainEntity& /*entity*/) {
    return false;
}

bool isVolume(const Effect& effect) {
    return effect.isBrush();
}

std::vector<WantedEntity> wantedEntities(const RainEntities& rainEntities, const Profile& profile, Owner owner) {
    std::vector<WantedEntity> wanted;
    forEachEntity(rainEntities, owner, [&](const auto& entity) {
        wanted.push_back({entity.source, keysOf(entity, profile), isVolume(entity)});
    });
    return wanted;
}

/// A compile reorders an entity's keys, merges repeated ones, and drops the empty ones and the level editor's own. None
/// of that is a reason to change the source.
std::vector<bsp::KeyValue> inSourceOrder(const std::vector<bsp::KeyValue>& wanted,
                                         const std::vector<bsp::KeyValue>& inSource) {
    std::vector<bsp::KeyValue> keys;
    for (const bsp::KeyValue& pair : inSource) {
        const bool isSame = bsp::Entity{wanted}.value(pair.key) == bsp::Entity{inSource}.value(pair.key);
        if (isSame || pair.isEditorsOwn()) {
            keys.push_back(pair);
        }
    }
    const bsp::Entity kept{keys};
    std::ranges::copy_if(wanted, std::back_inserter(keys), [&](const auto& pair) { return !kept.has(pair.key); });
    return keys;
}

/// An entity in the void makes the next compile of the map leak.
void placeEntities(RainEntities& rainEntities, const EntityFile& file, const Profile& profile, const bsp::Map& map,
                   std::vector<Text>& warnings) {
    for (const Owner owner : allKinds) {
        if (file.isSource()) {
            forEachEntity(rainEntities, owner,
                          [](auto& entity) { entity.source = isVolume(entity) ? entity.source : std::nullopt; });
        }
        const std::vector<StoredEntity> stored = findStoredEntities(file.entities(), rainEntities, profile, owner);
        const auto matches = matchEntities(wantedEntities(rainEntities, profile, owner), stored);
        auto match = matches.begin();
        forEachEntity(rainEntities, owner, [&](auto& entity) {
            const StoredEntity* before = *match++;
            if (before != nullptr && file.isSource()) {
                entity.otherKeys = inSourceOrder(entity.otherKeys, before->keys.other);
                entity.source = before->index;
            }
            if (isVolume(entity) || (before != nullptr && before->origin == entity.origin)) {
                return;
            }
            if (const std::optional<glm::vec3> place = bsp::leakFreePointNear(map, entity.origin)) {
                entity.origin = *place;
                return;
            }
            warnings.push_back(Text::tr("The map has no empty place at height {}, so the {} at {} would make the "
                                        "next compile leak.",
                                        formatNumber(entity.origin.z), keysOf(entity, profile).own.front().value,
                                        formatOrigin(entity.origin)));
        });
    }
}

/// Throws Error for a pair that the syntax cannot hold. A pair that the text already holds may stay, however odd.
void requireWritable(const EntityKeys& keys, Owner owner, std::span<const StoredEntity> stored) {
    const auto require = [&](const bsp::KeyValue& pair, const std::optional<Text>& problem) {
        if (problem && std::ranges::none_of(stored, [&](const StoredEntity& entity) {
                return std::ranges::count(entity.keys.own, pair) + std::ranges::count(entity.keys.other, pair) > 0;
            })) {
            refusePair(pair, *problem);
        }
    };
    for (const bsp::KeyValue& pair : keys.own) {
        require(pair, valueProblem(pair.value));
    }
    for (const bsp::KeyValue& pair : keys.other) {
        require(pair, pairProblem(pair, owner));
    }
}

/// The wanted entities fill, in their own order, the places of those that stay. The rest follow the last entity.
void writeKind(TextEdits& edits, const EntityFile& file, const RainEntities& rainEntities, const Profile& profile,
               Owner owner) {
    const std::vector<StoredEntity> stored = findStoredEntities(file.entities(), rainEntities, profile, owner);
    const std::vector<WantedEntity> wanted = wantedEntities(rainEntities, profile, owner);
    const auto matches = matchEntities(wanted, stored);

    std::vector<TextSpan> places;
    for (const StoredEntity& entity : stored) {
        const TextSpan span{file.entities()[entity.index].textBegin, file.entities()[entity.index].textEnd};
        if (std::ranges::find(matches, &entity) != matches.end()) {
            places.push_back(span);
        } else {
            edits.removeWithLine(span);
        }
    }
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const EntityKeys& keys = wanted[index].keys;
        requireWritable(keys, owner, stored);
        const StoredEntity* before = matches[index];
        const std::string block =
            before != nullptr ? editedEntityText(file, before->index, before->keys, keys, rainEntities.respellsNumbers)
                              : newEntityText(keys, lineEndOf(file.text(), "\n"));
        if (index < places.size()) {
            edits.replace(places[index], block);
        } else {
            appendEntityText(edits, file, block);
        }
    }
}

/// Broken quotes can make one entity's text change the meaning of another's, so the result is read back.
bool readsBack(const EntityFile& before, const EntityFile& after, const RainEntities& rainEntities,
               const Profile& profile) {
    std::vector<bool> wasRain(before.entities().size());
    std::vector<bool> isRain(after.entities().size());
    for (const Owner owner : allKinds) {
        for (const StoredEntity& entity : findStoredEntities(before.entities(), rainEntities, profile, owner)) {
            wasRain[entity.index] = true;
        }
        const std::vector<StoredEntity> written =
            findStoredEntities(after.entities(), {.leavesEffects = rainEntities.leavesEffects}, profile, owner);
        if (!std::ranges::equal(written, wantedEntities(rainEntities, profile, owner), {}, &StoredEntity::keys,
                                &WantedEntity::keys)) {
            return false;
        }
        for (const StoredEntity& entity : written) {
            isRain[entity.index] = true;
        }
    }
    const auto others = [](const EntityFile& file, const std::vector<bool>& isLeftOut) {
        std::vector<std::span<const bsp::KeyValue>> pairs;
        for (std::size_t index = 0; index < isLeftOut.size(); ++index) {
            if (!isLeftOut[index]) {
                pairs.emplace_back(file.entities()[index].pairs);
            }
        }
        return pairs;
    };
    return std::ranges::equal(others(before, wasRain), others(after, isRain), std::ranges::equal);
}

std::string textOfRainEntities(const RainEntities& rainEntities, const Profile& profile) {
    std::string text;
    for (const Owner owner : allKinds) {
        for (const WantedEntity& entity : wantedEntities(rainEntities, profile, owner)) {
            text += newEntityText(entity.keys, "\n") + '\n';
        }
    }
    return text;
}

} // namespace

WrittenEntities writeRainEntities(const EntityFile& file, const RainEntities& rainEntities, const Profile& profile,
                                  const bsp::Map& map) {
    const EntityFile whole = closedEntityFile(file);
    WrittenEntities written;
    RainEntities placed = rainEntities;
    if (placed.leavesEffects) {
        placed.effects.clear();
    } else {
        fitVolumes(placed.effects, readRainEntities(whole.entities(), profile).rainEntities.effects, whole, map,
                   written.warnings);
    }
    const EntityFile closed = placed.leavesEffects ? whole : withWorldFog(whole, placed.effects);
    placeEntities(placed, closed, profile, map, written.warnings);

    TextEdits edits(closed.text());
    for (const Owner owner : allKinds) {
        writeKind(edits, closed, placed, profile, owner);
    }
    std::string text = edits.result();
    const bool isSame = text == closed.text();
    const EntityFile withRain = isSame ? closed : closed.withText(std::move(text));
    if (!isSame && !readsBack(closed, withRain, placed, profile)) {
        refuseAsMisread();
    }
    written.text = textWithStory(withRain, placed, map);
    if (written.text == whole.text()) {
        return {file.text(), std::move(written.warnings)};
    }
    if (file.isCutShort()) {
        written.warnings.push_back(
            Text::tr("The entity text was cut short. Its last entity is now closed after its last whole key."));
    }
    return written;
}

std::string rainEntitiesAsText(const RainEntities& rainEntities, const Profile& profile) {
    return textOfRainEntities(rainEntities, profile) + looseStoryText(rainEntities);
}

std::string effectsAsText(const std::vector<Effect>& effects) {
    std::string text;
    for (const Effect& effect : effects) {
        text += newEntityText(keysOf(effect, defaultProfile()), "\n") + '\n';
    }
    return text;
}

WrittenEntities rainEntitiesForEditor(const RainEntities& rainEntities, const Profile& profile, const bsp::Map& map) {
    WrittenEntities written;
    RainEntities placed = rainEntities;
    // Worldspawn and the volumes cannot be pasted, since their brushes are the mapper's.
    const std::vector<Effect> stored = readRainEntities(map.entities(), profile).rainEntities.effects;
    std::erase_if(placed.effects, [&](const Effect& effect) {
        const EntityKeys keys = keysOf(effect, profile);
        const bool isStored =
            std::ranges::any_of(stored, [&](const Effect& other) { return keysOf(other, profile) == keys; });
        const bool isMappers = effect.isWorld() || effect.isBrush();
        for (const bsp::KeyValue& pair : isMappers && !isStored ? effect.otherKeys : std::vector<bsp::KeyValue>()) {
            if (pair.key != "model") {
                written.warnings.push_back(Text::tr("Set “{}” of {} to “{}”.", excerpt(pair.key),
                                                    excerpt(effect.className), excerpt(pair.value)));
            }
        }
        return isMappers;
    });
    placeEntities(placed, EntityFile(map), profile, map, written.warnings);
    written.text = textOfRainEntities(placed, profile) + storyTextForEditor(placed, map, written.warnings);
    return written;
}

WrittenEntities weatherAsSource(const RainEntities& rainEntities, const Profile& profile, const bsp::Map& map) {
    const bsp::MapSource world =
        bsp::parseMapSource(newEntityText({{{"classname", "worldspawn"}, {"mapversion", "220"}}}, "\n") + '\n', {});
    return writeRainEntities(EntityFile(world), rainEntities, profile, map);
}

} // namespace squall::weather
