#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/fgd/FgdOutline.h"
#include "weather/fgd/RainClasses.h"

#include <algorithm>
#include <map>
#include <set>

namespace squall::weather {
namespace {

/// Brings the classes of one FGD up to date with as few changes as will do.
class FgdMerger {
public:
    FgdMerger(std::string_view text, std::string_view fileName)
        : text_(text), fileName_(fileName), lineEnd_(lineEndOf(text, "\r\n")), classes_(outlineFgd(text, fileName)),
          edits_(text) {
        for (const FgdClass& each : classes_) {
            classesByName_.emplace(lowerCase(each.name), &each);
        }
    }

    void merge(const RainClass& ours);
    std::string result() const { return edits_.result(); }

private:
    bool declares(const FgdClass& theirs, std::string_view key, std::string_view item = {}) const;
    void requireRelated(const FgdClass& theirs, const RainClass& ours) const;
    void append(const RainClass& ours);
    void updateClass(const FgdClass& theirs, const RainClass& ours);
    void updateProperty(const FgdProperty& theirs, RainProperty ours);
    void addItems(const FgdProperty& theirs, const RainProperty& ours);
    void updateParts(const FgdParts& theirs, std::span<const std::string> ours);
    void insertLast(TextSpan brackets, const std::string& newLine, const std::string& member);
    std::string newLineLike(std::size_t at) const { return lineEnd_ + std::string(indentBefore(text_, at)); }

    std::string_view text_;
    std::string_view fileName_;
    std::string lineEnd_;
    std::vector<FgdClass> classes_;
    std::map<std::string, const FgdClass*> classesByName_;
    TextEdits edits_;
    bool hasAppended_ = false;
};

void FgdMerger::merge(const RainClass& ours) {
    if (!classesByName_.contains(std::string(ours.name)) && ours.name != "worldspawn") {
        append(ours);
    }
    // Editors disagree on which of two definitions counts.
    for (const FgdClass& theirs : classes_) {
        if (equalsIgnoringCase(theirs.name, ours.name)) {
            requireRelated(theirs, ours);
            updateClass(theirs, ours);
        }
    }
}

/// Whether the class declares the key, and lists `item` for it if one is given, itself or through its bases.
bool FgdMerger::declares(const FgdClass& theirs, std::string_view key, std::string_view item) const {
    const auto matches = [&](const FgdProperty& property) {
        return equalsIgnoringCase(property.name, key) &&
               (item.empty() || std::ranges::count(property.items, item, &FgdItem::value) > 0);
    };
    std::set<const FgdClass*> seen;
    for (std::vector<const FgdClass*> due{&theirs}; !due.empty();) {
        const FgdClass& current = *due.back();
        due.pop_back();
        if (std::ranges::any_of(current.properties, matches)) {
            return true;
        }
        for (const std::string_view base : current.bases) {
            const auto found = classesByName_.find(lowerCase(base));
            if (found != classesByName_.end() && seen.insert(found->second).second) {
                due.push_back(found->second);
            }
        }
    }
    return false;
}

void FgdMerger::requireRelated(const FgdClass& theirs, const RainClass& ours) const {
    // Several mods have their own env_rain and env_fog, and all may have a name, flags and a colour.
    const auto isTelling = [](std::string_view key) {
        return key != "targetname" && key != "spawnflags" && key != "rendercolor";
    };
    const bool sharesKey =
        std::ranges::any_of(ours.properties, [&](auto& p) { return isTelling(p.name) && declares(theirs, p.name); });
    const bool isBare =
        ours.isEffect && std::ranges::none_of(theirs.properties, [&](auto& p) { return isTelling(p.name); });
    const bool isRelated = equalsIgnoringCase(theirs.kind, ours.kind) &&
                           ((ours.name != "env_rain" && ours.name != "env_fog") || sharesKey || isBare);
    if (!isRelated) {
        throw Error(fileName_,
                    Text::tr("Line {}: this {} is an unrelated class of the same name, which Squall will not "
                             "replace. Is the profile right for this mod?",
                             lineNumberAt(text_, theirs.begin), ours.name));
    }
    if (!theirs.body) {
        throw Error(fileName_,
                    Text::tr("Line {}: the class {} lacks a bracket.", lineNumberAt(text_, theirs.begin), ours.name));
    }
}

void FgdMerger::append(const RainClass& ours) {
    // Editors stop reading at the padding that old tools leave.
    const std::size_t end = withoutPadding(text_).size();
    const bool endsLine = hasAppended_ || end == 0 || text_[end - 1] == '\n' || text_[end - 1] == '\r';
    edits_.insert(end, (endsLine ? "" : lineEnd_) + lineEnd_ + fgdText(ours, lineEnd_) + lineEnd_);
    hasAppended_ = true;
}

void FgdMerger::updateClass(const FgdClass& theirs, const RainClass& ours) {
    // An effect's base classes may give it its size and colour.
    for (const std::string_view helper : std::span(ours.helpers).first(ours.isEffect ? 0 : ours.helpers.size())) {
        const std::string_view name = helper.substr(0, helper.find('('));
        if (std::ranges::none_of(theirs.helpers, [&](std::string_view h) { return equalsIgnoringCase(h, name); })) {
            edits_.insert(theirs.helpersEnd, ' ' + std::string(helper));
        }
    }
    updateParts(theirs.parts, {&ours.caption, ours.caption.empty() || ours.onlyAdds ? 0U : 1U});
    const std::string newLine =
        theirs.properties.empty() ? lineEnd_ + '\t' : newLineLike(theirs.properties.back().begin);
    for (RainProperty property : ours.properties) {
        if (ours.onlyAdds) {
            std::erase_if(property.items, [&](auto& item) { return declares(theirs, property.name, item.value); });
        }
        bool isThere = false;
        for (const FgdProperty& candidate : theirs.properties) {
            if (equalsIgnoringCase(candidate.name, property.name)) {
                ours.onlyAdds ? addItems(candidate, property) : updateProperty(candidate, property);
                isThere = true;
            }
        }
        if (!isThere && !((ours.isEffect || property.name == "targetname") && declares(theirs, property.name))) {
            insertLast(*theirs.body, newLine, fgdText(property, newLine));
        }
    }
}

void FgdMerger::updateProperty(const FgdProperty& theirs, RainProperty ours) {
    // The game's keys are case-sensitive.
    edits_.replace({theirs.begin, theirs.begin + theirs.name.size()}, std::string(ours.name));
    const std::string type = lowerCase(theirs.type.of(text_));
    if (ours.items.empty() && (theirs.list || type == "float" || type == "string")) {
        // A list, a float or a string holds whatever our type can, and the file's editor knows it, so the type stays.
        if (ours.type == "integer" && !theirs.list) {
            ours.parts.back() = '"' + ours.parts.back() + '"';
        }
    } else if (type != ours.type) {
        edits_.replace(theirs.type, std::string(ours.type));
    }
    updateParts(theirs.parts, ours.parts);

    if (!theirs.list) {
        edits_.insert(theirs.parts.end(), ours.items.empty() ? "" : fgdText(ours.items, newLineLike(theirs.begin)));
        return;
    }
    for (const RainItem& item : ours.items) {
        // A mod's own modes keep the names that it gives them.
        const auto found = std::ranges::find(theirs.items, item.value, &FgdItem::value);
        if (found != theirs.items.end() && (item.value == "0" || item.value == "1")) {
            updateParts(found->parts, item.parts);
        }
    }
    addItems(theirs, ours);
}

void FgdMerger::addItems(const FgdProperty& theirs, const RainProperty& ours) {
    for (const RainItem& item : ours.items) {
        if (theirs.list && std::ranges::count(theirs.items, item.value, &FgdItem::value) == 0) {
            insertLast(*theirs.list,
                       theirs.items.empty() ? newLineLike(theirs.begin) + '\t' : newLineLike(theirs.items.back().begin),
                       fgdText(item));
        }
    }
}

/// Replaces as many parts as we have. Later parts, such as J.A.C.K.'s help, stay.
void FgdMerger::updateParts(const FgdParts& theirs, std::span<const std::string> ours) {
    for (std::size_t index = 0; index < ours.size(); ++index) {
        if (index >= theirs.parts.size()) {
            edits_.insert(theirs.end(), " : " + ours[index]);
        } else {
            const TextSpan part = theirs.parts[index];
            edits_.replace(part, part.begin == part.end ? ' ' + ours[index] : ours[index]);
        }
    }
}

/// Adds a member at the end of the brackets, on a line of its own, after any comment on the last member's line.
void FgdMerger::insertLast(TextSpan brackets, const std::string& newLine, const std::string& member) {
    const std::string_view inside = text_.substr(0, brackets.end - 1);
    const std::size_t end = inside.find_last_not_of(" \t\r\n") + 1;
    edits_.insert(std::min(inside.find_first_of("\r\n", end), inside.size()), newLine + member);
}

/// TrenchBroom reads captions as UTF-8. Only it takes a model in braces, and its users' files mostly name it.
bool isForTrenchBroom(std::string_view text) {
    std::string bare = lowerCase(text);
    std::erase_if(bare, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    return isAscii(text) && (contains(bare, "model({") || contains(bare, "trenchbroom"));
}

std::string mergeOnce(std::string_view bytes, std::string_view fileName, const Profile& profile,
                      const FgdOptions& options) {
    StoredText stored = unpackText(bytes);
    if (packText(stored) != bytes) {
        throw Error(fileName, Text::tr("The file is cut short."));
    }
    FgdOptions fitted = options;
    const bool isInUtf8 = stored.hasMark || (!isAscii(stored.text) && isUtf8(stored.text));
    if (stored.storage != Storage::Bytes || (!options.encoding && (isInUtf8 || isForTrenchBroom(stored.text)))) {
        fitted.encoding = FgdEncoding::Utf8;
    }
    FgdMerger merger(stored.text, fileName);
    for (const RainClass& ours : rainClasses(profile, fitted)) {
        merger.merge(ours);
    }
    stored.text = merger.result();
    return packText(stored);
}

} // namespace

std::string mergeFgd(std::string_view bytes, std::string_view fileName, const Profile& profile,
                     const FgdOptions& options) {
    std::string merged = mergeOnce(bytes, fileName, profile, options);
    // In a class with broken syntax, what we add may not read back as what it is.
    if (mergeOnce(merged, fileName, profile, options) != merged) {
        throw Error(fileName,
                    Text::tr("The syntax of the weather's classes is broken, so they cannot be updated safely."));
    }
    return merged;
}

} // namespace squall::weather
