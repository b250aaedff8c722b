#include "weather/story/StoryEdits.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"
#include "weather/entities/Dialects.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityRefs.h"
#include "weather/entities/WiringKeys.h"
#include "weather/model/Number.h"

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

/// The game thinks in hundredths of a second, and a sum of floats should not show in a key.
float delayBetween(float from, float to) {
    return std::clamp(std::round((to - from) * 100) / 100, 0.0F, longestDelay);
}

bool hasFiring(const Row* row, const Firing& firing) {
    return row != nullptr && std::ranges::any_of(row->firings, [&](const Firing& other) {
               return other.target == firing.target && std::abs(other.time - firing.time) < 0.01F;
           });
}

} // namespace

float StoryEdit::add(const Cue& cue, const std::string& target, float time, float period) {
    const std::size_t stored = timeline_.story().tracks.size();
    const auto isFor = [&](std::size_t track) {
        return (track < stored ? timeline_.cueOf(track) : addedCues_[track - stored]) == cue &&
               story_.tracks[track].repeat == period;
    };
    std::size_t track = 0;
    while (track < story_.tracks.size() && !isFor(track)) {
        ++track;
    }
    if (track == story_.tracks.size()) {
        Track& added = story_.tracks.emplace_back(Track{.repeat = period});
        addedCues_.push_back(cue);
        if (cue.kind != Cue::Kind::Start) {
            added.cue = cue.kind == Cue::Kind::Entity ? timeline_.refTo(cue.index) : EntityRef{.name = cue.name};
        }
    }
    const float earliest = timeline_.delayOf(cue);
    story_.tracks[track].clips.push_back({target, delayBetween(earliest, time)});
    return earliest + story_.tracks[track].clips.back().delay;
}

void StoryEdit::remove(const Firing& firing) {
    if (firing.clip) {
        // The clip goes in result(), so that the indices of the others hold until then.
        story_.tracks[firing.clip->track].clips[firing.clip->clip].target.clear();
        return;
    }
    const bsp::Link& link = firing.link.value();
    const bsp::KeyValue& pair = timeline_.wiring().changed[link.entity].pairs[link.pair];
    const std::string nothing(wiring::removedName);
    changeKey(link.entity, pair,
              link.isListed ? bsp::KeyValue{nothing + '#' + std::to_string(link.pair), pair.value}
                            : bsp::KeyValue{pair.key, nothing});
}

float StoryEdit::move(const Row& row, const Firing& firing, float time) {
    const float delay = delayBetween(firing.earliest, time);
    if (firing.clip) {
        story_.tracks[firing.clip->track].clips[firing.clip->clip].delay = delay;
        return firing.earliest + delay;
    }
    const bsp::Link& link = firing.link.value();
    const bsp::Entity& entity = timeline_.wiring().changed[link.entity];
    // The cue's own delay would hold back the row's other clips too, so the firing becomes a clip instead.
    if (!link.isListed && row.cue == Cue{Cue::Kind::Entity, link.entity}) {
        if (std::max(time, timeline_.delayOf(row.cue)) == firing.time) {
            return firing.time;
        }
        remove(firing);
        return add(row.cue, firing.target, time);
    }
    const bsp::KeyValue pair = link.isListed ? entity.pairs[link.pair] : pairOf(entity, "delay");
    KeyChange& change = changeKey(link.entity, pair, {link.isListed ? pair.key : "delay", formatNumber(delay)});
    // A delay that is back where it was gets its old spelling back.
    if ((change.was.key.empty() || change.was.key == change.now.key) &&
        gameFloat(change.was.value) == gameFloat(change.now.value)) {
        change.now = change.was;
    }
    return firing.earliest + delay;
}

void StoryEdit::repeat(const Firing& firing, float seconds) {
    story_.tracks[firing.clip.value().track].repeat =
        seconds > 0 ? std::max(delayBetween(0, seconds), shortestRepeat) : 0;
}

void StoryEdit::rename(const std::string& name, const std::string& newName) {
    const bsp::TargetIndex& targets = timeline_.targets();
    const std::vector<bsp::Entity>& entities = timeline_.wiring().changed;
    const auto isOther = [&](std::uint32_t entity) {
        return bsp::classOf(timeline_.map(), entities[entity]).play.behaviour != bsp::Behaviour::Weather;
    };
    if (!canBeListed(newName) || !targets.linksTo(newName).empty() ||
        story_.changes.size() + targets.linksTo(name).size() > maxClips ||
        std::ranges::any_of(targets.named(name), isOther) || std::ranges::any_of(targets.named(newName), isOther)) {
        return;
    }
    for (const bsp::Link& link : targets.linksTo(name)) {
        const bsp::KeyValue& pair = entities[link.entity].pairs[link.pair];
        bsp::KeyValue renamed = pair;
        std::string& text = link.isListed ? renamed.key : renamed.value;
        text.replace(text.find(name), name.size(), newName);
        changeKey(link.entity, pair, renamed);
    }
}

KeyChange& StoryEdit::changeKey(std::size_t entity, const bsp::KeyValue& current, const bsp::KeyValue& now) {
    const auto& entities = timeline_.wiring().changedEntities;
    std::size_t index = 0;
    while (index < entities.size() && (entities[index] != entity || story_.changes[index].now != current)) {
        ++index;
    }
    KeyChange& change = index < entities.size()
                            ? story_.changes[index]
                            : story_.changes.emplace_back(KeyChange{timeline_.refTo(entity), current});
    change.now = now;
    return change;
}

Story StoryEdit::result() const {
    Story story = story_;
    std::erase_if(story.changes, [](const KeyChange& change) { return change.now == change.was; });
    story.retarget({}, {}); // Drops the clips that remove() has left with no target.
    const auto sizeOf = [](const Story& one) { return std::max(one.clipCount(), one.changes.size()); };
    if (sizeOf(story) > std::max(maxClips, sizeOf(timeline_.story()))) {
        throw Error(Text::tr("A story can have at most {} clips.", maxClips));
    }
    return story;
}

bool takesClips(const Timeline& timeline, const Cue& cue) {
    if (cue.kind == Cue::Kind::Entity) {
        return canBeCue(timeline.map(), timeline.wiring().changed[cue.index]);
    }
    const Row* row = timeline.rowOf(cue);
    return cue.kind != Cue::Kind::Lost && (row == nullptr || !row->isIdle);
}

bool startConstantsByClips(RainEntities& rainEntities, const bsp::Map& map) {
    std::vector<Clip> clips;
    for (std::size_t modifier = 0; modifier < rainEntities.modifiers.size(); ++modifier) {
        if (rainEntities.modifiers[modifier].isConstant()) {
            makeTriggered(rainEntities, modifier, map);
            clips.push_back({rainEntities.modifiers[modifier].name});
        }
    }
    if (clips.empty()) {
        return false;
    }
    std::vector<Track>& tracks = rainEntities.story.tracks;
    const auto start = std::ranges::find_if(tracks, [](const Track& track) { return !track.cue && track.repeat == 0; });
    // Of several constant modifiers the game heeds the first.
    (start != tracks.end() ? *start : tracks.emplace_back()).clips.push_back(clips.front());
    rainEntities.story.tidy();
    return true;
}

void rewireName(RainEntities& rainEntities, const Timeline& timeline, const std::string& old, const std::string& name) {
    if (rainEntities.countNamed(old) == 1) {
        StoryEdit edit(timeline);
        edit.rename(old, name);
        rainEntities.story = edit.result();
    }
}

void renameWithWiring(RainEntities& rainEntities, const Timeline& timeline, std::size_t modifier,
                      const std::string& name) {
    rewireName(rainEntities, timeline, rainEntities.modifiers.at(modifier).name, name);
    renameModifier(rainEntities, modifier, name);
}

void makeTriggered(RainEntities& rainEntities, std::size_t effect, const EffectClass& own, const bsp::Map& map) {
    Effect& fired = rainEntities.effects[effect];
    if (fired.name.empty()) {
        fired.name = freeName(rainEntities, map, fired.isFog() ? "fog" : fired.isSnow() ? "snow" : "rain");
        fired.spawnflags =
            (fired.spawnflags & ~startFlag) | (own.switching == Switching::OnUnlessFlagged ? startFlag : 0);
    }
}

void makeTriggered(RainEntities& rainEntities, std::size_t modifier, const bsp::Map& map) {
    rainEntities.modifiers[modifier].setConstantFlag(false);
    if (rainEntities.modifiers[modifier].name.empty()) {
        rainEntities.modifiers[modifier].name = freeName(rainEntities, map, "rain");
    }
}

RainEntities importWeather(const EntityFile& file, const bsp::Map& map, const Profile& profile,
                           std::vector<Text>& warnings) {
    RainEntities rainEntities = readWeather(file, profile).rainEntities;
    if (!rainEntities.settings && rainEntities.modifiers.empty()) {
        const Profile* guess = guessProfile(file.entities());
        rainEntities = readWeather(file, guess != nullptr ? *guess : defaultProfile()).rainEntities;
    }
    // A .ent has no brushes, so it is taken to number its models as the map does.
    const EntityFile placed = file.hasBrushes() ? file : EntityFile({file.text(), file.entities()}, &map);
    const Timeline theirs(placed, map, rainEntities, profile.targets);
    for (Track& track : rainEntities.story.tracks) {
        track.isLoose = false;
    }
    const Timeline ours(EntityFile(map), map, rainEntities, profile.targets);

    StoryEdit edit(ours);
    std::size_t added = 0;
    for (const Row& row : theirs.rows()) {
        Cue cue = row.cue;
        Match match;
        if (cue.kind == Cue::Kind::Entity) {
            match = ours.find(theirs.refTo(cue.index));
            cue = match.entity ? Cue{Cue::Kind::Entity, *match.entity} : Cue{Cue::Kind::Lost};
        }
        for (const Firing& firing : row.firings) {
            const auto isPresent = [&firing](const Timeline::Place& place) {
                return place.firing->link && place.firing->link->name == firing.link->name;
            };
            // The map's own wiring for a name or a lost trigger is on some other row, if it has any.
            const bool isElsewhere = cue.kind != Cue::Kind::Start && cue.kind != Cue::Kind::Entity;
            if (!firing.link || hasFiring(ours.rowOf(cue), firing) ||
                (isElsewhere && std::ranges::any_of(ours.firingsOf(firing.target), isPresent))) {
                continue;
            }
            if (takesClips(ours, cue) && added++ <= maxClips) {
                edit.add(cue, firing.target, firing.time,
                         firing.period > 0 ? std::max(firing.period, shortestRepeat) : 0);
            } else {
                warnings.push_back(joined(Text::tr("A firing of “{}” is left out.", excerpt(firing.target)),
                                          match.problem.empty() ? firing.lock : match.problem));
            }
        }
    }
    rainEntities.story = edit.result();
    return rainEntities;
}

} // namespace squall::weather
