#include "weather/entities/EntityKeys.h"

#include "bsp/base/Strings.h"
#include "bsp/base/TextEdits.h"
#include "bsp/base/Tokenizer.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntitySyntax.h"

#include <algorithm>

namespace squall::weather {
namespace {

struct PairPlace {
    TextSpan whole;
    /// The value's span includes its quotes.
    TextSpan value;
};

/// The spans of the entity's pairs, as offsets from its '{'.
std::vector<PairPlace> findPairPlaces(std::string_view text, const bsp::Entity& entity) {
    bsp::Tokenizer tokens(text.substr(entity.textBegin));
    tokens.next();
    std::vector<PairPlace> places;
    while (places.size() < entity.pairs.size()) {
        const bsp::Token key = tokens.next().value();
        const bsp::Token value = tokens.next().value();
        places.push_back({{key.begin, value.end}, {value.begin, value.end}});
    }
    return places;
}

std::string pairText(const bsp::KeyValue& pair) {
    return '"' + pair.key + "\" \"" + pair.value + '"';
}

template <typename Kind>
EntityKeys commonKeys(const Kind& entity, Owner owner, std::string_view className) {
    EntityKeys keys{{{"classname", std::string(className)}, {"origin", formatOrigin(entity.origin)}}, entity.otherKeys};
    for (const FieldInfo& info : allFields()) {
        if (info.owner == owner && !info.entityKey.empty()) {
            keys.own.push_back({std::string(info.entityKey), formatNumber(valueOf(entity, info.field))});
        }
    }
    keys.own.push_back({"spawnflags", entity.spawnflags != 0 ? std::to_string(entity.spawnflags) : ""});
    return keys;
}

bool isMisread(const bsp::KeyValue& pair) {
    const bsp::Entity alone{{pair}};
    std::vector<Misreading> misreadings;
    readSettings(alone, misreadings);
    readModifier(alone, misreadings);
    return !misreadings.empty();
}

} // namespace

EntityKeys keysOf(const Settings& settings, const Profile& profile) {
    return commonKeys(settings, Owner::Settings, profile.settingsClass);
}

EntityKeys keysOf(const Modifier& modifier, const Profile& profile) {
    EntityKeys keys = commonKeys(modifier, Owner::Modifier, profile.modifierClass);
    keys.own.insert(keys.own.begin() + 1, {"targetname", modifier.name});
    return keys;
}

std::string newEntityText(const EntityKeys& keys, std::string_view lineEnd) {
    std::string text = '{' + std::string(lineEnd);
    for (const bsp::KeyValue& pair : keys.own) {
        text += pair.value.empty() ? "" : pairText(pair) + std::string(lineEnd);
    }
    for (const bsp::KeyValue& pair : keys.other) {
        text += pairText(pair) + std::string(lineEnd);
    }
    return text + '}';
}

std::string editedEntityText(std::string_view text, const bsp::Entity& entity, const EntityKeys& before,
                             const EntityKeys& after, bool respellsNumbers) {
    const std::string_view old = TextSpan{entity.textBegin, entity.textEnd}.of(text);
    const std::vector<PairPlace> places = findPairPlaces(text, entity);
    const std::string newLine =
        std::string(lineEndOf(old, "\n")) + std::string(indentBefore(old, places.back().whole.begin));
    TextEdits edits(old);
    const auto add = [&](const bsp::KeyValue& pair) {
        edits.insert(places.back().whole.end, newLine + pairText(pair));
    };

    for (std::size_t own = 0; own < after.own.size(); ++own) {
        const bsp::KeyValue& pair = after.own[own];
        const bsp::KeyValue stored{pair.key, std::string(entity.value(pair.key))};
        const bool isStale = pair.key == "classname" ? pair != stored : pair != before.own[own];
        if (!isStale && !(respellsNumbers && isMisread(stored))) {
            continue;
        }
        if (!entity.has(pair.key)) {
            add(pair);
        }
        // The last of duplicate keys counts, so a change edits only that one, but a removal takes them all.
        for (std::size_t index = places.size(); index-- > 0;) {
            if (entity.pairs[index].key == pair.key && pair.value.empty()) {
                edits.removeWithLine(places[index].whole);
            } else if (entity.pairs[index].key == pair.key) {
                edits.replace(places[index].value, '"' + pair.value + '"');
                break;
            }
        }
    }

    auto other = after.other.begin();
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (std::ranges::count(after.own, entity.pairs[index].key, &bsp::KeyValue::key) > 0) {
            continue;
        }
        if (other == after.other.end()) {
            edits.removeWithLine(places[index].whole);
        } else if (const bsp::KeyValue& pair = *other++; pair != entity.pairs[index]) {
            edits.replace(places[index].whole, pairText(pair));
        }
    }
    std::for_each(other, after.other.end(), add);
    return edits.result();
}

bsp::EntityText closedEntityText(const bsp::EntityText& text) {
    if (!text.isCutShort) {
        return text;
    }
    const bsp::Entity& last = text.entities.back();
    const std::vector<PairPlace> places = findPairPlaces(text.text, last);
    const std::size_t end = last.textBegin + (places.empty() ? 1 : places.back().whole.end);
    const std::string lineEnd(lineEndOf(text.text, "\n"));
    return bsp::parseEntities(text.text.substr(0, end) + lineEnd + '}' + lineEnd);
}

} // namespace squall::weather
