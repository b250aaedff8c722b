#include "weather/entities/EntityMatching.h"

#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"

namespace squall::weather {
namespace {

/// The profile that surely reads this entity. Null for a bare env_rain, which may be Counter-Strike's.
const Profile* sureProfileOf(const bsp::Entity& entity) {
    return rainRole(entity, defaultProfile()) ? &defaultProfile() : guessProfile({&entity, 1});
}

/// The profile that the rain entities were read under, if its class names differ from `profile`'s; else `profile`.
const Profile& sourceProfile(std::span<const bsp::Entity> entities, const RainEntities& rainEntities,
                             const Profile& profile) {
    const Profile* found = &profile;
    const auto consider = [&](const RainEntity& entity, Owner owner) {
        if (entity.source && *entity.source < entities.size()) {
            const bsp::Entity& source = entities[*entity.source];
            const Profile* sure = sureProfileOf(source);
            if (sure != nullptr && rainRole(source, *sure) == owner && !rainRole(source, profile)) {
                found = sure;
            }
        }
    };
    if (rainEntities.settings) {
        consider(*rainEntities.settings, Owner::Settings);
    }
    for (const Modifier& modifier : rainEntities.modifiers) {
        consider(modifier, Owner::Modifier);
    }
    return *found;
}

template <typename Kind>
StoredEntity storedEntity(std::size_t index, const Kind& entity, const Profile& profile) {
    return {index, entity.origin, keysOf(entity, profile)};
}

} // namespace

std::vector<StoredEntity> findStoredEntities(std::span<const bsp::Entity> entities, const RainEntities& rainEntities,
                                             const Profile& profile, Owner owner) {
    const Profile& earlier = sourceProfile(entities, rainEntities, profile);
    std::vector<StoredEntity> stored;
    std::vector<Misreading> ignored;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const bsp::Entity& entity = entities[index];
        if (owner == Owner::Effect) {
            if (!rainEntities.leavesEffects && isEffect(entity, profile) && entity.className() != "worldspawn") {
                stored.push_back(storedEntity(index, effectOf(entity), profile));
            }
        } else if (rainRole(entity, profile) == owner ||
                   (rainRole(entity, earlier) == owner && sureProfileOf(entity))) {
            stored.push_back(owner == Owner::Settings ? storedEntity(index, readSettings(entity, ignored), profile)
                                                      : storedEntity(index, readModifier(entity, ignored), profile));
        }
    }
    return stored;
}

std::vector<const StoredEntity*> matchEntities(std::span<const WantedEntity> wanted,
                                               std::span<const StoredEntity> stored) {
    std::vector<const StoredEntity*> matches(wanted.size());
    std::vector<bool> isTaken(stored.size());
    const auto matchWhere = [&](auto fits) {
        for (std::size_t w = 0; w < wanted.size(); ++w) {
            for (std::size_t s = 0; s < stored.size() && matches[w] == nullptr; ++s) {
                if (!isTaken[s] && fits(wanted[w], stored[s])) {
                    isTaken[s] = true;
                    matches[w] = &stored[s];
                }
            }
        }
    };
    matchWhere([](const WantedEntity& w, const StoredEntity& s) {
        return w.source == s.index && (w.isBound || w.keys == s.keys);
    });
    matchWhere([](const WantedEntity& w, const StoredEntity& s) { return w.keys == s.keys; });
    matchWhere([](const WantedEntity& w, const StoredEntity& s) {
        return w.source == s.index && w.keys.own[0] == s.keys.own[0];
    });
    // The first key is the class. The second is the name, or the settings' origin.
    matchWhere([](const WantedEntity& w, const StoredEntity& s) {
        return w.keys.own[0] == s.keys.own[0] && w.keys.own[1] == s.keys.own[1];
    });
    matchWhere([](const WantedEntity& w, const StoredEntity& s) { return w.keys.own[0] == s.keys.own[0]; });
    return matches;
}

} // namespace squall::weather
