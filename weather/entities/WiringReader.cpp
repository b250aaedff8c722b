#include "bsp/Validation.h"
#include "bsp/game/Targets.h"
#include "weather/entities/EntityRefs.h"
#include "weather/entities/Wiring.h"
#include "weather/entities/WiringKeys.h"
#include "weather/model/Number.h"

#include <algorithm>
#include <map>

namespace squall::weather {
namespace {

using namespace wiring;

EntityRef markedRef(const bsp::Entity& own) {
    return {std::string(own.value(classKey)), std::string(own.value(nameKey)), std::string(own.value(targetKey)),
            bsp::clampedToLimit(own.vector(minKey)), bsp::clampedToLimit(own.vector(maxKey))};
}

bsp::KeyValue markedPair(const bsp::Entity& own, const char* key, const char* value) {
    return {std::string(own.value(key)), std::string(own.value(value))};
}

class StoryReader {
public:
    explicit StoryReader(const EntityFile& file) : file_(file), entities_(file.entities()) {}

    StoredStory read() {
        stored_.bare = entities_;
        sortEntities();
        for (const std::size_t head : heads_) {
            readTrack(entities_[head]);
        }
        // The wiring was made in the opposite order: key changes first, and then the cues.
        for (const auto& [cue, was] : hooks_) {
            bsp::Entity& entity = stored_.bare[cue];
            entity.pairs[findPair(entity, pairOf(entity, "target")).value()] = was;
        }
        for (const std::size_t index : notes_) {
            readNote(entities_[index]);
        }
        refreshRefs();
        stored_.story.tidy();
        return std::move(stored_);
    }

private:
    void sortEntities() {
        for (std::size_t index = 0; index < entities_.size(); ++index) {
            const bsp::Entity& entity = entities_[index];
            const std::string_view name = entity.value("targetname");
            const bool canBeOwn = entity.className() == "trigger_relay" || entity.className() == "trigger_auto";
            const std::string_view role = canBeOwn ? entity.value(roleKey) : "";
            // Wiring past the limit counts as the mapper's own.
            if ((role == startHead || role == cueHead) && heads_.size() < maxClips) {
                heads_.push_back(index);
            } else if (role == note && notes_.size() < maxClips) {
                notes_.push_back(index);
            } else if (role == step) {
                steps_[name] = entity.value("target");
            } else if (role != pass) {
                if (entity.className() == "multi_manager" && name.starts_with(namePrefix)) {
                    managers_[name].push_back(index);
                } else if (entity.has("target")) {
                    firers_[entity.value("target")].push_back(index);
                }
                continue;
            }
            stored_.bare[index].pairs.clear();
        }
        firers_.erase("");
    }

    /// Takes the managers of this name for Squall's own.
    std::vector<std::size_t> takeManagers(std::string_view name) {
        std::vector<std::size_t> taken = std::exchange(managers_[name], {});
        for (const std::size_t index : taken) {
            stored_.bare[index].pairs.clear();
        }
        return taken;
    }

    Track clipsOf(const bsp::Entity& head) {
        Track track;
        for (const std::size_t manager : takeManagers(head.value("target"))) {
            for (const bsp::KeyValue& pair : entities_[manager].pairs) {
                const std::string_view name = bsp::managerTarget(pair.key);
                if (!bsp::isManagerKey(pair.key) || name.empty()) {
                    continue;
                }
                if (name == head.value("target")) {
                    track.repeat = std::max(delayIn(pair), shortestRepeat);
                } else if (const auto relay = steps_.find(name); relay == steps_.end() || !relay->second.empty()) {
                    track.clips.push_back({std::string(relay != steps_.end() ? relay->second : name),
                                           std::min(delayIn(pair) + delayIn(pairOf(head, "delay")), longestDelay)});
                }
            }
        }
        return track;
    }

    void readTrack(const bsp::Entity& head) {
        Track track = clipsOf(head);
        const std::string_view name = head.value("targetname");
        takeManagers(name);
        if (head.value(roleKey) == cueHead) {
            track.cue = markedRef(head);
        }
        const bool hasCue = track.cue && !track.cue->className.empty() && !file_.isWeatherAlone();
        if (!hasCue || firers_[name].empty()) {
            track.isLoose = hasCue;
            stored_.story.tracks.push_back(track);
            return;
        }
        // A copy of the trigger that the mapper has made fires the same clips.
        for (const std::size_t cue : firers_[name]) {
            if (name.starts_with(namePrefix)) {
                hooks_.try_emplace(cue, markedPair(head, oldKey, oldValue));
            }
            if (clipCount_ < maxClips) {
                clipCount_ += std::max<std::size_t>(track.clips.size(), 1);
                cues_.emplace_back(stored_.story.tracks.size(), cue);
                stored_.story.tracks.push_back(track);
            }
        }
    }

    void readNote(const bsp::Entity& own) {
        const KeyChange change{markedRef(own), markedPair(own, oldKey, oldValue), markedPair(own, newKey, newValue)};
        if (change.now.key.empty()) {
            return;
        }
        std::vector<std::size_t> holders;
        for (std::size_t index = 0; index < entities_.size(); ++index) {
            const bsp::Entity& entity = stored_.bare[index];
            if (entity.className() == change.entity.className && entity.value("targetname") == change.entity.name &&
                findPair(entity, change.now)) {
                holders.push_back(index);
            }
        }
        if (holders.size() > 1) {
            std::erase_if(holders, [&](std::size_t index) { return !fits(change.entity, file_, index); });
        }
        // A change that the mapper has since overwritten is void.
        if (!holders.empty()) {
            bsp::Entity& entity = stored_.bare[holders.front()];
            entity.pairs[findPair(entity, change.now).value()] = change.was;
            changed_.emplace_back(stored_.story.changes.size(), holders.front());
        }
        if (!holders.empty() || file_.isWeatherAlone()) {
            stored_.story.changes.push_back(change);
        }
    }

    void refreshRefs() {
        const auto bind = [this](EntityRef& ref, std::size_t entity) {
            if (fits(ref, file_, entity)) {
                stored_.bindings.emplace(stored_.bindings.begin(), ref, entity);
                return;
            }
            stored_.bindings.emplace_back(ref, entity);
            ref = refTo(file_, stored_.bare, entity);
            stored_.bindings.emplace_back(ref, entity);
        };
        for (const auto& [track, entity] : cues_) {
            bind(*stored_.story.tracks[track].cue, entity);
        }
        for (const auto& [change, entity] : changed_) {
            bind(stored_.story.changes[change].entity, entity);
        }
    }

    const EntityFile& file_;
    const std::vector<bsp::Entity>& entities_;
    StoredStory stored_;
    std::vector<std::size_t> heads_;
    std::vector<std::size_t> notes_;
    std::map<std::string_view, std::string_view> steps_;
    std::map<std::string_view, std::vector<std::size_t>> managers_;
    /// The mapper's entities by their `target`.
    std::map<std::string_view, std::vector<std::size_t>> firers_;
    /// What the `target` of each cue was.
    std::map<std::size_t, bsp::KeyValue> hooks_;
    /// The indices of a track or a key change, and of its entity.
    std::vector<std::pair<std::size_t, std::size_t>> cues_;
    std::vector<std::pair<std::size_t, std::size_t>> changed_;
    std::size_t clipCount_ = 0;
};

} // namespace

StoredStory readStory(const EntityFile& file) {
    return StoryReader(file).read();
}

std::optional<std::size_t> findPair(const bsp::Entity& entity, const bsp::KeyValue& pair) {
    const auto found = std::find(entity.pairs.rbegin(), entity.pairs.rend(), pair);
    return found != entity.pairs.rend() ? std::optional<std::size_t>(entity.pairs.rend() - found - 1) : std::nullopt;
}

float delayIn(const bsp::KeyValue& pair) {
    return std::clamp(gameFloat(pair.value), 0.0F, longestDelay);
}

bsp::KeyValue pairOf(const bsp::Entity& entity, std::string_view key) {
    return entity.has(key) ? bsp::KeyValue{std::string(key), std::string(entity.value(key))} : bsp::KeyValue();
}

} // namespace squall::weather
