#include "weather/entities/EntityKeys.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/TextEdits.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntitySyntax.h"

#include <algorithm>

namespace squall::weather {
namespace {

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

EntityKeys keysOf(const Effect& effect, const Profile& /*profile*/) {
    const bool hasOrigin = !(effect.isBrush() || effect.isWorld()) || effect.origin != glm::vec3(0);
    return {{{"classname", effect.className},
             {"targetname", effect.name},
             {"origin", hasOrigin ? formatOrigin(effect.origin) : ""},
             {"spawnflags", effect.spawnflags != 0 ? std::to_string(effect.spawnflags) : ""}},
            effect.otherKeys};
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

void appendEntityText(TextEdits& edits, const EntityFile& file, const std::string& text) {
    const std::string lineEnd(lineEndOf(file.text(), "\n"));
    if (file.entities().empty()) {
        edits.insert(0, text + lineEnd);
    } else {
        edits.insert(file.endOffset(), lineEnd + text);
    }
}

void refusePair(const bsp::KeyValue& pair, const Text& problem) {
    throw Error(Text::tr("The key “{}” with the value “{}” cannot be written. {}", excerpt(pair.key),
                         excerpt(pair.value), problem));
}

void refuseAsMisread() {
    throw Error(Text::tr("The weather cannot be written so that it reads back the same. Look for stray quotes in "
                         "the map's entities, and for keys that belong to another weather system."));
}

std::string editedEntityText(const EntityFile& file, std::size_t which, const EntityKeys& before,
                             const EntityKeys& after, bool respellsNumbers) {
    const bsp::Entity& entity = file.entities()[which];
    std::vector<bsp::KeyValue> pairs = entity.pairs;
    for (std::size_t own = 0; own < after.own.size(); ++own) {
        const bsp::KeyValue& pair = after.own[own];
        const bsp::KeyValue stored{pair.key, std::string(entity.value(pair.key))};
        const bool isStale = pair.key == "classname" ? pair != stored : pair != before.own[own];
        if (!isStale && !(respellsNumbers && isMisread(stored))) {
            continue;
        }
        if (!entity.has(pair.key)) {
            pairs.push_back(pair);
        }
        // The last of duplicate keys counts, so a change edits only that one, but a removal takes them all.
        for (std::size_t index = entity.pairs.size(); index-- > 0;) {
            if (entity.pairs[index].key == pair.key && pair.value.empty()) {
                pairs[index] = {};
            } else if (entity.pairs[index].key == pair.key) {
                pairs[index] = pair;
                break;
            }
        }
    }
    auto other = after.other.begin();
    for (std::size_t index = 0; index < entity.pairs.size(); ++index) {
        if (std::ranges::count(after.own, entity.pairs[index].key, &bsp::KeyValue::key) == 0) {
            pairs[index] = other != after.other.end() ? *other++ : bsp::KeyValue();
        }
    }
    pairs.insert(pairs.end(), other, after.other.end());
    return editedEntityText(file, which, pairs);
}

std::string editedEntityText(const EntityFile& file, std::size_t which, const std::vector<bsp::KeyValue>& pairs) {
    const bsp::Entity& entity = file.entities()[which];
    const std::string_view old = TextSpan{entity.textBegin, entity.textEnd}.of(file.text());
    const auto inOld = [&entity](TextSpan span) {
        return TextSpan{span.begin - entity.textBegin, span.end - entity.textBegin};
    };
    const std::vector<bsp::PairPlace> places = file.placesOf(which);
    const TextSpan last = inOld(places.back().whole);
    const std::string newLine = std::string(lineEndOf(old, "\n")) + std::string(indentBefore(old, last.begin));
    // A new pair goes after whatever follows the last one on its line, so that removing it again leaves that as it was.
    const std::size_t lineEnd = old.find_first_of("\r\n", last.end);
    const bool endsLine =
        file.isSource() && lineEnd != std::string_view::npos && !contains(TextSpan{last.end, lineEnd}.of(old), "{");
    const bool sharesLine = !endsLine && old.find_first_not_of(" \t", last.end) != lineEnd;
    TextEdits edits(old);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (index >= places.size()) {
            edits.insert(endsLine ? lineEnd : last.end, (sharesLine ? " " : newLine) + pairText(pairs[index]));
        } else if (pairs[index] == entity.pairs[index]) {
            continue;
        } else if (pairs[index] == bsp::KeyValue()) {
            edits.removeWithLine(inOld(places[index].whole));
        } else if (pairs[index].key == entity.pairs[index].key) {
            edits.replace(inOld(places[index].value), '"' + pairs[index].value + '"');
        } else {
            edits.replace(inOld(places[index].whole), pairText(pairs[index]));
        }
    }
    return edits.result();
}

EntityFile closedEntityFile(const EntityFile& file) {
    if (!file.isCutShort()) {
        return file;
    }
    const std::vector<bsp::PairPlace> places = file.placesOf(file.entities().size() - 1);
    const std::size_t end = places.empty() ? file.entities().back().textBegin + 1 : places.back().whole.end;
    const std::string lineEnd(lineEndOf(file.text(), "\n"));
    return file.withText(file.text().substr(0, end) + lineEnd + '}' + lineEnd);
}

} // namespace squall::weather
