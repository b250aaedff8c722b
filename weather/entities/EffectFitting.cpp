#include "weather/entities/EffectFitting.h"

#include "bsp/base/Strings.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityKeys.h"
#include "weather/entities/EntityRefs.h"
#include "weather/host/EffectClasses.h"

#include <algorithm>

namespace squall::weather {
namespace {

/// Whether a compiled map has the volume's brushes, and no other entity has taken them.
bool hasSpareBrushes(const Effect& volume, const EntityFile& file, const bsp::Map& map) {
    const auto modelOf = [](const bsp::Entity& entity) { return entity.value("model"); };
    return !file.isSource() && volumeOf(volume, map) &&
           std::ranges::count(file.entities(), volume.value("model"), modelOf) == 0;
}

/// Whether a source's volume has the brushes that the compiled map has for this one.
bool hasSameBrushes(const Effect& wanted, const Effect& inSource, const EntityFile& source, const bsp::Map& map) {
    const std::optional<bsp::Box> ours = volumeOf(wanted, map);
    const std::optional<bsp::Box> theirs = source.boxOf(inSource.source.value());
    return ours && theirs && isSameBox(*ours, *theirs);
}

void takeBrushes(Effect& wanted, const Effect& stored) {
    wanted.source = stored.source;
    wanted.origin = stored.origin;
    if (stored.has("model")) {
        wanted.set("model", std::string(stored.value("model")));
    } else {
        std::erase_if(wanted.otherKeys, [](const bsp::KeyValue& pair) { return pair.key == "model"; });
    }
}

} // namespace

EntityFile withWorldFog(const EntityFile& file, const std::vector<Effect>& effects) {
    const auto world = std::ranges::find(file.entities(), "worldspawn", &bsp::Entity::className);
    const auto fog = std::ranges::find_if(effects, &Effect::isWorld);
    if (world == file.entities().end() || (fog == effects.end() && !isEffect(*world, defaultProfile()))) {
        return file;
    }
    std::vector<bsp::KeyValue> wanted = fog != effects.end() ? fog->otherKeys : std::vector<bsp::KeyValue>();
    std::vector<bsp::KeyValue> pairs = world->pairs;
    for (bsp::KeyValue& pair : pairs) {
        if (const auto found = std::ranges::find(wanted, pair.key, &bsp::KeyValue::key); found != wanted.end()) {
            pair = *found;
            wanted.erase(found);
        } else if (isWorldFogKey(pair.key)) {
            pair = {};
        }
    }
    pairs.insert(pairs.end(), wanted.begin(), wanted.end());
    if (pairs == world->pairs) {
        return file;
    }
    const auto index = static_cast<std::size_t>(world - file.entities().begin());
    TextEdits edits(file.text());
    edits.replace({world->textBegin, world->textEnd}, editedEntityText(file, index, pairs));
    EntityFile edited = file.withText(edits.result());
    std::erase(pairs, bsp::KeyValue());
    if (edited.entities().size() != file.entities().size() || edited.entities()[index].pairs != pairs) {
        refuseAsMisread();
    }
    return edited;
}

void fitVolumes(std::vector<Effect>& effects, const std::vector<Effect>& stored, const EntityFile& file,
                const bsp::Map& map, std::vector<Text>& warnings) {
    std::vector<Effect> free = stored;
    std::erase_if(free, [](const Effect& effect) { return !effect.isBrush(); });
    // A compile keeps the order of the volumes, but can number their models anew.
    const bool goesByOrder = !file.isSource() && std::ranges::count_if(effects, &Effect::isBrush) == std::ssize(free) &&
                             std::ranges::any_of(effects, [&](const Effect& effect) {
                                 return effect.isBrush() && std::ranges::none_of(free, [&](const Effect& other) {
                                            return other.value("model") == effect.value("model");
                                        });
                             });
    std::vector<Effect> fitted;
    for (Effect& effect : effects) {
        const auto match = std::ranges::find_if(free, [&](const Effect& other) {
            return effect.isBrush() &&
                   (goesByOrder || (file.isSource() ? hasSameBrushes(effect, other, file, map)
                                                    : other.value("model") == effect.value("model")));
        });
        if (match != free.end()) {
            takeBrushes(effect, *match);
            free.erase(match);
        } else if (effect.isBrush() && !hasSpareBrushes(effect, file, map)) {
            warnings.push_back(
                Text::tr("A {} is left out, since the file does not have its brushes.", excerpt(effect.className)));
            continue;
        }
        fitted.push_back(std::move(effect));
    }
    for (const Effect& kept : file.isSource() ? free : std::vector<Effect>()) {
        warnings.push_back(
            Text::tr("A {} stays in the source as it is. Squall deletes no brushes: do that in your editor.",
                     excerpt(kept.className)));
        fitted.push_back(kept);
    }
    effects = std::move(fitted);
}

} // namespace squall::weather
