#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/TargetIndex.h"
#include "weather/entities/EntityRefs.h"
#include "weather/entities/EntitySyntax.h"
#include "weather/entities/Wiring.h"
#include "weather/entities/WiringKeys.h"

#include <algorithm>
#include <map>
#include <set>

namespace squall::weather {
namespace {

using namespace wiring;
using Pairs = std::vector<bsp::KeyValue>;

/// The value of "triggerstate" that toggles, as a trigger or a button does.
constexpr const char* toggle = "2";

Pairs marksOf(const EntityRef& ref) {
    return {{classKey, ref.className},
            {nameKey, ref.name},
            {targetKey, ref.target},
            {minKey, formatOrigin(ref.min)},
            {maxKey, formatOrigin(ref.max)}};
}

Pairs operator+(Pairs first, const Pairs& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// An empty `was` adds the pair, in the place of one that was removed if there is such a place.
void replacePair(bsp::Entity& entity, const bsp::KeyValue& was, const bsp::KeyValue& now) {
    const std::optional<std::size_t> place = findPair(entity, was);
    (place ? entity.pairs[*place] : entity.pairs.emplace_back()) = now;
}

/// A few plain letters that tell which entity a track belongs to.
std::string stemFor(const std::optional<EntityRef>& cue) {
    constexpr std::size_t longest = 12;
    if (!cue) {
        return "start";
    }
    const auto isPlain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
    for (const std::string& text : {lowerCase(cue->name), lowerCase(cue->className)}) {
        if (!text.empty() && std::ranges::all_of(text, isPlain)) {
            return text.substr(0, longest);
        }
    }
    return "trigger";
}

class StoryWriter {
public:
    StoryWriter(const EntityFile& file, const StoredStory& stored, const RainEntities& rainEntities,
                const bsp::Map& map)
        : file_(file), stored_(stored), story_(rainEntities.story), map_(map) {
        for (const Modifier& modifier : rainEntities.modifiers) {
            storyNames_.insert(modifier.name);
        }
        for (const Effect& effect : rainEntities.effects) {
            storyNames_.insert(effect.name);
        }
        for (const Track& track : story_.tracks) {
            for (const Clip& clip : track.clips) {
                storyNames_.insert(clip.target);
            }
            storyNames_.insert(track.cue && track.cue->className.empty() ? track.cue->name : "");
        }
        storyNames_.emplace(removedName);
    }

    Wiring write() {
        wiring_.changed = stored_.bare;
        for (const KeyChange& change : story_.changes) {
            wiring_.changedEntities.push_back(apply(change));
        }
        wiring_.wired = wiring_.changed;
        if (!story_.tracks.empty()) {
            index_.emplace(map_, wiring_.changed, bsp::anyTargetSyntax);
        }
        std::ranges::for_each(story_.tracks, [this](const Track& track) { addTrack(track); });
        for (const KeyChange& change : story_.changes) {
            const bool isRemoval = change.now.value == removedName || change.now.key.starts_with(removedName);
            add("trigger_relay", isRemoval ? std::string(removedName) : "squall_note",
                Pairs{{roleKey, note},
                      {oldKey, change.was.key},
                      {oldValue, change.was.value},
                      {newKey, change.now.key},
                      {newValue, change.now.value}} +
                    marksOf(change.entity));
        }
        index_.reset();
        return std::move(wiring_);
    }

private:
    std::optional<std::size_t> find(const EntityRef& ref) {
        const auto bound = std::ranges::find(stored_.bindings, ref, [](const auto& binding) { return binding.first; });
        const Match match =
            bound != stored_.bindings.end() ? Match{bound->second} : findEntity(ref, file_, stored_.bare);
        if (!match.entity) {
            wiring_.problems.push_back(match.problem);
        }
        return match.entity;
    }

    std::optional<std::size_t> apply(const KeyChange& change) {
        const std::optional<std::size_t> found = find(change.entity);
        if (!found) {
            return std::nullopt;
        }
        bsp::Entity& entity = wiring_.changed[*found];
        if (change.was.key.empty() ? entity.has(change.now.key) : !findPair(entity, change.was)) {
            wiring_.problems.push_back(
                Text::tr("The key “{}” of {} has changed since the story was made. Compile the map again.",
                         excerpt(change.was.key.empty() ? change.now.key : change.was.key), describe(change.entity)));
            return std::nullopt;
        }
        replacePair(entity, change.was, change.now);
        return found;
    }

    void add(const char* className, const std::string& name, const Pairs& more) {
        Pairs pairs = Pairs{{"classname", className}, {"targetname", name}} + more;
        std::erase_if(pairs, [](const bsp::KeyValue& pair) { return pair.value.empty(); });
        wiring_.wired.push_back({std::move(pairs)});
    }

    std::string freeName(const std::string& wanted) {
        std::string name = wanted;
        const auto isTaken = [this](const std::string& text) {
            return index_->uses(text) || storyNames_.contains(text);
        };
        for (int number = 2; isTaken(name); ++number) {
            name = wanted + std::to_string(number);
        }
        return *storyNames_.insert(name).first;
    }

    /// A relay of the name that the cue fires already needs no key to change, but nothing else may use that name.
    bool canShare(const std::string& target) const {
        const auto kills = [&](const bsp::Entity& entity) { return entity.value("killtarget") == target; };
        return index_->linksTo(target).size() == 1 && !storyNames_.contains(target) && !bsp::isFiredByGame(target) &&
               !target.starts_with(namePrefix) && std::ranges::none_of(wiring_.changed, kills);
    }

    /// A button that comes back resets the multisource that it targets, and does so through no other entity.
    bool resetsMultiSource(const bsp::Entity& cue) const {
        const auto is = [this](const bsp::Entity& entity, bsp::Behaviour behaviour) {
            return bsp::classOf(map_, entity).play.behaviour == behaviour;
        };
        return is(cue, bsp::Behaviour::Button) && cue.number("wait") >= 0 &&
               std::ranges::any_of(index_->named(cue.value("target")), [&](std::uint32_t index) {
                   return is(wiring_.changed[index], bsp::Behaviour::MultiSource);
               });
    }

    /// Makes the cue fire `name` as well as what it fired, or picks another name that it fires. Returns the head's
    /// keys.
    Pairs join(std::size_t cue, const EntityRef& ref, const std::string& name) {
        const bsp::Entity& entity = wiring_.changed[cue];
        const bsp::KeyValue was = pairOf(entity, "target");
        if (canShare(was.value)) {
            return {{"targetname", was.value}};
        }
        if (resetsMultiSource(entity)) {
            wiring_.problems.push_back(Text::tr("{} shares the multisource “{}”, which would no longer be reset when "
                                                "the button comes back. Let another entity fire the weather.",
                                                describe(ref), excerpt(was.value)));
            return {{"targetname", name}};
        }
        replacePair(wiring_.wired[cue], was, {"target", name});
        // A manager passes on who set the cue off, and a relay whether it switches on or off.
        const bool isRelay = bsp::classOf(map_, entity).play.behaviour == bsp::Behaviour::Relay;
        if (!was.value.empty() && was.value != removedName) {
            if (canBeListed(was.value) && !isRelay) {
                add("multi_manager", name, {{"spawnflags", "1"}, {was.value, "0"}});
            } else {
                add("trigger_relay", name,
                    {{"target", was.value},
                     {"triggerstate", isRelay ? std::string(entity.value("triggerstate")) : toggle},
                     {roleKey, pass}});
            }
        }
        return {{"targetname", name}, {oldKey, was.key}, {oldValue, was.value}};
    }

    void addTrack(const Track& track) {
        const std::string name = freeName(std::string(namePrefix) + stemFor(track.cue));
        const std::string managers = freeName(name + "_clips");
        const bool hasEntity = track.cue && !track.cue->className.empty();
        const std::optional<std::size_t> cue = hasEntity && !track.isLoose ? find(*track.cue) : std::nullopt;
        wiring_.cues.push_back(cue);
        Pairs head{{"targetname", hasEntity || !track.cue ? name : track.cue->name}};
        if (cue) {
            head = joined_.contains(*cue) ? joined_[*cue] : (joined_[*cue] = join(*cue, *track.cue, name));
        }
        // A head that starts a repeat is removed as it fires, or each firing would start one more.
        const Pairs keys{{"target", managers},
                         {"triggerstate", toggle},
                         {"spawnflags", !track.cue || track.repeat > 0 ? "1" : ""},
                         {roleKey, track.cue ? cueHead : startHead}};
        add(track.cue ? "trigger_relay" : "trigger_auto", track.cue ? head.front().value : "",
            keys + Pairs(head.begin() + 1, head.end()) + (track.cue ? marksOf(*track.cue) : Pairs()));
        addManagers(track, name, managers);
    }

    /// Managers of one name all start together. One that is not multithreaded ignores its cue until it has finished.
    void addManagers(const Track& track, const std::string& stem, const std::string& name) {
        std::vector<Clip> clips = track.clips;
        std::map<std::string, std::string> steps;
        for (Clip& clip : clips) {
            if (!canBeListed(clip.target) && !steps.contains(clip.target)) {
                const std::string& relay = steps[clip.target] = freeName(stem + "_to");
                add("trigger_relay", relay, {{"target", clip.target}, {"triggerstate", toggle}, {roleKey, step}});
            }
            clip.target = canBeListed(clip.target) ? clip.target : steps[clip.target];
        }
        if (track.repeat > 0) {
            clips.push_back({name, track.repeat});
        }
        for (std::size_t first = 0; first < clips.size(); first += bsp::maxManagerTargets) {
            Pairs keys{{"spawnflags", track.repeat > 0 ? "1" : ""}};
            std::map<std::string, int> counts;
            for (const Clip& clip :
                 std::span(clips).subspan(first, std::min(clips.size() - first, bsp::maxManagerTargets))) {
                const int earlier = counts[clip.target]++;
                keys.push_back({earlier > 0 ? clip.target + '#' + std::to_string(earlier) : clip.target,
                                formatNumber(clip.delay)});
            }
            add("multi_manager", name, keys);
        }
    }

    const EntityFile& file_;
    const StoredStory& stored_;
    const Story& story_;
    const bsp::Map& map_;
    Wiring wiring_;
    std::optional<bsp::TargetIndex> index_;
    /// The names that the weather and its story use.
    std::set<std::string> storyNames_;
    /// The keys of the heads that each cue fires.
    std::map<std::size_t, Pairs> joined_;
};

} // namespace

bool canBeListed(std::string_view name) {
    return bsp::isManagerKey(name) && name.size() + 3 <= maxKeyBytes && name.find_first_of("# ") == std::string::npos;
}

Wiring wireStory(const EntityFile& file, const StoredStory& stored, const RainEntities& rainEntities,
                 const bsp::Map& map) {
    return StoryWriter(file, stored, rainEntities, map).write();
}

} // namespace squall::weather
