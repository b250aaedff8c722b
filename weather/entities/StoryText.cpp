#include "weather/entities/StoryText.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/TextEdits.h"
#include "bsp/game/SpawnPoints.h"
#include "weather/entities/EntityKeys.h"
#include "weather/entities/EntityRefs.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/entities/Wiring.h"

#include <algorithm>
#include <set>

namespace squall::weather {
namespace {

std::span<bsp::Entity> ownEntities(Wiring& wiring) {
    return std::span(wiring.wired).subspan(wiring.changed.size());
}

constexpr int perRow = 8;

/// Squall's entities stand in rows beside the settings, where a mapper finds them.
glm::vec3 placeInRows(int slot, const RainEntities& rainEntities, const bsp::Map& map) {
    constexpr int spacing = 32;
    const glm::vec3 offset(spacing * (slot % perRow), -spacing * (1 + slot / perRow), 0);
    const std::optional<glm::vec3> place =
        rainEntities.settings ? bsp::leakFreePointNear(map, rainEntities.settings->origin + offset) : std::nullopt;
    return place ? *place : bsp::findStart(map).origin;
}

/// Wires the story for writing.
Wiring placedWiring(const EntityFile& file, const StoredStory& stored, const RainEntities& rainEntities,
                    const bsp::Map& map) {
    Wiring wiring = wireStory(file, stored, rainEntities, map);
    if (!wiring.problems.empty()) {
        throw Error(wiring.problems.front());
    }
    std::set<std::string> taken;
    for (const bsp::Entity& entity : wiring.changed) {
        taken.emplace(entity.value("origin"));
    }
    for (int slot = 0; bsp::Entity & entity : ownEntities(wiring)) {
        for (const bsp::KeyValue& pair : entity.pairs) {
            if (const auto problem = keyProblem(pair.key) ? keyProblem(pair.key) : valueProblem(pair.value)) {
                refusePair(pair, *problem);
            }
        }
        // A place that is shifted out of a wall may be another entity's, which would then be hidden in the editor.
        std::string origin;
        for (int attempt = 0; attempt == 0 || (!taken.insert(origin).second && attempt < perRow); ++attempt) {
            origin = formatOrigin(placeInRows(slot++, rainEntities, map));
        }
        entity.pairs.insert(entity.pairs.begin() + 1, {"origin", origin});
    }
    return wiring;
}

std::string textOf(std::span<const bsp::Entity> entities) {
    std::string text;
    for (const bsp::Entity& entity : entities) {
        text += newEntityText({entity.pairs}, "\n") + '\n';
    }
    return text;
}

/// Broken quotes can make one entity's text change the meaning of another's.
bool readsBack(const EntityFile& file, std::vector<bsp::Entity> wanted) {
    std::vector<bsp::Entity> read = file.entities();
    for (std::vector<bsp::Entity>* list : {&read, &wanted}) {
        for (bsp::Entity& entity : *list) {
            std::erase(entity.pairs, bsp::KeyValue());
        }
        std::erase_if(*list, [](const bsp::Entity& entity) { return entity.pairs.empty(); });
    }
    return std::ranges::equal(read, wanted, {}, &bsp::Entity::pairs, &bsp::Entity::pairs);
}

} // namespace

std::string textWithStory(const EntityFile& file, const RainEntities& rainEntities, const bsp::Map& map) {
    const StoredStory stored = readStory(file);
    if (stored.story == rainEntities.story) {
        return file.text();
    }
    std::vector<bsp::Entity> wanted;
    if (file.isWeatherAlone()) {
        const EntityFile compiled(map);
        Wiring wiring = placedWiring(compiled, readStory(compiled), rainEntities, map);
        wanted = stored.bare;
        std::ranges::copy(ownEntities(wiring), std::back_inserter(wanted));
    } else {
        wanted = placedWiring(file, stored, rainEntities, map).wired;
    }
    TextEdits edits(file.text());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (index >= file.entities().size()) {
            appendEntityText(edits, file, newEntityText({wanted[index].pairs}, lineEndOf(file.text(), "\n")));
        } else if (const bsp::Entity& old = file.entities()[index]; old.pairs == wanted[index].pairs) {
            continue;
        } else if (wanted[index].pairs.empty()) {
            edits.removeWithLine({old.textBegin, old.textEnd});
        } else {
            edits.replace({old.textBegin, old.textEnd}, editedEntityText(file, index, wanted[index].pairs));
        }
    }
    std::string text = edits.result();
    if (!readsBack(file.withText(text), std::move(wanted))) {
        refuseAsMisread();
    }
    return text;
}

std::string looseStoryText(const RainEntities& rainEntities) {
    const bsp::Map none;
    Wiring wiring = wireStory(EntityFile(none), {}, rainEntities, none);
    return textOf(ownEntities(wiring));
}

std::string storyTextForEditor(const RainEntities& rainEntities, const bsp::Map& map, std::vector<Text>& steps) {
    const EntityFile file(map);
    const StoredStory stored = readStory(file);
    Wiring wiring = placedWiring(file, stored, rainEntities, map);
    for (std::size_t index = 0; index < stored.bare.size(); ++index) {
        const std::vector<bsp::KeyValue>& before = stored.bare[index].pairs;
        for (std::size_t pair = 0; pair < wiring.wired[index].pairs.size(); ++pair) {
            const bsp::KeyValue was = pair < before.size() ? before[pair] : bsp::KeyValue();
            const bsp::KeyValue& now = wiring.wired[index].pairs[pair];
            if (now == was) {
                continue;
            }
            const Text entity = describe(refTo(file, stored.bare, index));
            steps.push_back(
                was.key.empty() || was.key == now.key
                    ? Text::tr("Set “{}” of {} to “{}”.", excerpt(now.key), entity, excerpt(now.value))
                    : Text::tr("Rename the key “{}” of {} to “{}”.", excerpt(was.key), entity, excerpt(now.key)));
        }
    }
    return textOf(ownEntities(wiring));
}

} // namespace squall::weather
