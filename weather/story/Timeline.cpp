#include "weather/story/Timeline.h"

#include "bsp/base/Strings.h"
#include "bsp/game/EntityClass.h"
#include "weather/entities/EntityRefs.h"
#include "weather/entities/WiringKeys.h"
#include "weather/host/EffectClasses.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace squall::weather {
namespace {

using bsp::Behaviour;

/// The modifiers' names, and then the effects'.
std::vector<std::string> namesOf(const RainEntities& rainEntities) {
    std::vector<std::string> names;
    std::ranges::transform(rainEntities.modifiers, std::back_inserter(names), &Modifier::name);
    std::ranges::transform(playedEffects(rainEntities.effects), std::back_inserter(names), &Effect::name);
    return names;
}

std::vector<bool> constantsOf(const RainEntities& rainEntities) {
    std::vector<bool> flags;
    std::ranges::transform(rainEntities.modifiers, std::back_inserter(flags), &Modifier::isConstant);
    return flags;
}

} // namespace

/// Follows the wiring from each cue to the modifiers and the effects.
class Timeline::Tracer {
public:
    explicit Tracer(Timeline& timeline)
        : timeline_(timeline), entities_(timeline.wiring().changed), targets_(timeline.targets_),
          leads_(entities_.size()), stepsLeft_(4096 + 16 * (targets_.linkCount() + timeline.story_.clipCount())) {
        for (std::size_t index = 0; index < timeline.names_.size(); ++index) {
            weatherNames_.try_emplace(timeline.names_[index], index);
        }
        weatherNames_.erase("");
        for (const Track& track : timeline.story_.tracks) {
            for (const Clip& clip : track.clips) {
                clipTargets_.insert(clip.target);
            }
        }
    }

    std::vector<Row> trace() {
        findLeads();
        rowFor({});
        for (std::uint32_t entity = 0; entity < entities_.size(); ++entity) {
            if (leads_[entity]) {
                traceIfCue(entity);
            }
        }
        for (const auto& [name, index] : weatherNames_) {
            if (bsp::isFiredByGame(name)) {
                rowFor({Cue::Kind::Name, 0, std::string(name)})
                    .firings.push_back({.target = std::string(name),
                                        .modifier = modifierNamed(name),
                                        .lock = Text::tr("The game itself fires this name.")});
            }
        }
        for (std::size_t track = 0; track < timeline_.story_.tracks.size(); ++track) {
            traceTrack(track);
        }
        std::vector<Row> rows;
        for (auto& [cue, row] : rows_) {
            lockShared(row);
            std::ranges::stable_sort(row.firings, {}, &Firing::time);
            if (!row.firings.empty() || cue.kind == Cue::Kind::Start) {
                rows.push_back(std::move(row));
            }
        }
        return rows;
    }

private:
    /// A manager or a relay that a firing is passing through.
    struct Step {
        std::uint32_t entity = 0;
        float time = 0;
        float period = 0;
    };

    Behaviour behaviourOf(std::size_t entity) const {
        return bsp::classOf(timeline_.map_, entities_[entity]).play.behaviour;
    }

    bool passesOn(std::size_t entity) const {
        const Behaviour behaviour = behaviourOf(entity);
        return behaviour == Behaviour::Manager || behaviour == Behaviour::Relay;
    }

    ModifierIndex modifierNamed(std::string_view name) const {
        const auto found = weatherNames_.find(name);
        return found != weatherNames_.end() && found->second < timeline_.areConstant_.size()
                   ? ModifierIndex(found->second)
                   : std::nullopt;
    }

    /// Marks the entities from which a modifier or an effect can be reached.
    void findLeads() {
        std::vector<std::string_view> names;
        std::ranges::transform(weatherNames_, std::back_inserter(names), [](const auto& one) { return one.first; });
        while (!names.empty()) {
            const std::string_view name = names.back();
            names.pop_back();
            for (const bsp::Link& link : targets_.linksTo(name)) {
                if (leads_[link.entity]) {
                    continue;
                }
                leads_[link.entity] = true;
                if (const std::string_view own = entities_[link.entity].value("targetname"); passesOn(link.entity)) {
                    std::vector<std::uint32_t>& namesakes = passers_[own];
                    namesakes.push_back(link.entity);
                    if (namesakes.size() == 1) {
                        names.push_back(own);
                    }
                }
            }
        }
    }

    Row& rowFor(const Cue& cue) {
        const bool happensOnce = cue.kind == Cue::Kind::Start ||
                                 (cue.kind == Cue::Kind::Entity && behaviourOf(cue.index) == Behaviour::TriggerOnce);
        return rows_.try_emplace(cue, Row{cue, happensOnce}).first->second;
    }

    void traceIfCue(std::uint32_t entity) {
        const std::string_view name = entities_[entity].value("targetname");
        Cue cue{Cue::Kind::Entity, entity};
        if (behaviourOf(entity) == Behaviour::Auto) {
            cue = {};
        } else if (passesOn(entity) && !name.empty()) {
            const auto isOthers = [&](const bsp::Link& link) {
                return entities_[link.entity].value("targetname") != name;
            };
            const bool isFired = clipTargets_.contains(name) || std::ranges::any_of(targets_.linksTo(name), isOthers);
            if (isFired && !bsp::isFiredByGame(name)) {
                return;
            }
            cue = {Cue::Kind::Name, 0, std::string(name)};
        }
        followEntity(rowFor(cue), entity, 0);
    }

    void traceTrack(std::size_t index) {
        const Track& track = timeline_.story_.tracks[index];
        Row& row = rowFor(timeline_.cueOf(index));
        const float earliest = timeline_.delayOf(row.cue);
        const std::size_t first = row.firings.size();
        for (std::size_t clip = 0; clip < track.clips.size(); ++clip) {
            const auto& [target, delay] = track.clips[clip];
            row.firings.push_back({.target = target,
                                   .time = earliest + delay,
                                   .earliest = earliest,
                                   .modifier = modifierNamed(target),
                                   .clip = ClipIndex{index, clip}});
            followName(row, target, earliest + delay);
        }
        repeatFrom(row, first, track.repeat);
    }

    static void repeatFrom(Row& row, std::size_t first, float period) {
        for (Firing& firing : std::span(row.firings).subspan(period > 0 ? first : row.firings.size())) {
            firing.period = firing.period > 0 ? firing.period : period;
        }
    }

    bool takeStep() {
        timeline_.isCutShort_ = timeline_.isCutShort_ || stepsLeft_ == 0;
        return stepsLeft_ > 0 && stepsLeft_-- > 0;
    }

    void followName(Row& row, std::string_view name, float time) {
        const auto passers = passers_.find(name);
        for (std::size_t i = 0; passers != passers_.end() && i < passers->second.size() && takeStep(); ++i) {
            followEntity(row, passers->second[i], time);
        }
    }

    void followEntity(Row& row, std::uint32_t index, float time) {
        constexpr std::size_t deepest = 32;
        const bsp::Entity& entity = entities_[index];
        const bool isManager = behaviourOf(index) == Behaviour::Manager;
        if (const auto earlier = std::ranges::find(path_, index, &Step::entity); earlier != path_.end()) {
            // A manager that is not multithreaded is still busy when it fires itself.
            const bool isBusy = isManager && index == path_.back().entity &&
                                !bsp::hasFlag(entity, bsp::classOf(timeline_.map_, entity).flags.threaded);
            earlier->period = isBusy || earlier->period > 0 ? earlier->period : time - earlier->time;
            return;
        }
        if (path_.size() == deepest) {
            timeline_.isCutShort_ = true;
            return;
        }
        std::span<const bsp::Link> links = targets_.linksFrom(index);
        links = links.first(isManager ? std::min(links.size(), bsp::maxManagerTargets) : links.size());
        // What a manager fires along with the weather, such as thunder, is part of the story.
        const bool showsAll = isManager && std::ranges::any_of(links, [this](const bsp::Link& link) {
                                  return weatherNames_.contains(link.name);
                              });
        const std::size_t first = row.firings.size();
        path_.push_back({index, time});
        for (std::size_t i = 0; i < links.size() && takeStep(); ++i) {
            const bsp::Link& link = links[i];
            const float due = time + weather::delayOf(entity, link);
            const ModifierIndex modifier = modifierNamed(link.name);
            if (weatherNames_.contains(link.name) ||
                (showsAll && !passers_.contains(link.name) && link.name != wiring::removedName)) {
                row.firings.push_back({std::string(link.name), due, time, 0, modifier, {}, link, lockOf(row, link)});
                ++reaches_[{link.entity, link.pair}];
            }
            followName(row, link.name, due);
        }
        repeatFrom(row, first, path_.back().period);
        path_.pop_back();
    }

    Text lockOf(const Row& row, const bsp::Link& link) const {
        const bsp::Entity& entity = entities_[link.entity];
        const std::string& key = entity.pairs[link.pair].key;
        const Behaviour behaviour = behaviourOf(link.entity);
        const bool isKnown = behaviour == Behaviour::Manager ? link.isListed
                                                             : key == "target" && (behaviour == Behaviour::Auto ||
                                                                                   canBeCue(timeline_.map_, entity));
        if (!isKnown) {
            return Text::tr("Squall does not know when a {} fires its key “{}”.", excerpt(entity.className()),
                            excerpt(key));
        }
        const bool isCue = row.cue.kind == Cue::Kind::Entity && row.cue.index == link.entity;
        if (!link.isListed && !isCue && !entity.value("killtarget").empty()) {
            return Text::tr("The delay of its {} also decides when “{}” is removed.", excerpt(entity.className()),
                            excerpt(entity.value("killtarget")));
        }
        return {};
    }

    void lockShared(Row& row) {
        for (Firing& firing : row.firings) {
            if (firing.link && firing.lock.empty() && reaches_[{firing.link->entity, firing.link->pair}] > 1) {
                const bsp::Entity& entity = entities_[firing.link->entity];
                firing.lock = Text::tr("{} “{}” is fired in more than one way, so a change here would change them all.",
                                       excerpt(entity.className()), excerpt(entity.value("targetname")));
            }
        }
    }

    Timeline& timeline_;
    const std::vector<bsp::Entity>& entities_;
    const bsp::TargetIndex& targets_;
    /// The names of the modifiers and of the effects, with their indices in Timeline::names_.
    std::unordered_map<std::string_view, std::size_t> weatherNames_;
    std::unordered_set<std::string_view> clipTargets_;
    std::vector<bool> leads_;
    /// The managers and relays that lead to a modifier or an effect, by name.
    std::unordered_map<std::string_view, std::vector<std::uint32_t>> passers_;
    std::map<Cue, Row> rows_;
    std::vector<Step> path_;
    /// How many firings each of the mapper's links stands for.
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> reaches_;
    std::size_t stepsLeft_;
};

Timeline::Timeline(EntityFile file, const bsp::Map& map, const RainEntities& rainEntities,
                   const bsp::TargetSyntax& syntax)
    : file_(std::move(file)), map_(map), story_(rainEntities.story), syntax_(syntax), names_(namesOf(rainEntities)),
      areConstant_(constantsOf(rainEntities)), stored_(readStory(file_)),
      wiring_(std::make_shared<const Wiring>(wireStory(file_, stored_, rainEntities, map))),
      targets_(map, wiring_->changed, syntax, std::vector<std::string_view>(names_.begin(), names_.end())) {
    rows_ = Tracer(*this).trace();
    addIdleRows();
    for (const Row& row : rows_) {
        for (const Firing& firing : row.firings) {
            if (row.cue.kind != Cue::Kind::Lost && !row.isIdle) {
                places_[firing.target].push_back({&row, &firing});
            }
        }
    }
}

void Timeline::addIdleRows() {
    std::unordered_set<std::string> shown;
    for (const Row& row : rows_) {
        shown.insert(row.cue.name);
        for (const Firing& firing : row.firings) {
            shown.insert(firing.target);
        }
    }
    const Text lock = Text::tr("Nothing fires this modifier yet. Choose what should with “Fired by…”.");
    for (std::size_t modifier = 0; modifier < areConstant_.size(); ++modifier) {
        if (const std::string& name = names_[modifier]; !areConstant_[modifier] && shown.insert(name).second) {
            rows_.push_back({.cue = {Cue::Kind::Name, 0, name},
                             .firings = {{.target = name, .modifier = modifier, .lock = lock}},
                             .isIdle = true});
        }
    }
    std::ranges::sort(rows_, {}, &Row::cue);
}

bool Timeline::isFor(const RainEntities& rainEntities, const bsp::TargetSyntax& syntax) const {
    return rainEntities.story == story_ && syntax == syntax_ && constantsOf(rainEntities) == areConstant_ &&
           namesOf(rainEntities) == names_;
}

EntityRef Timeline::refTo(std::size_t entity) const {
    return weather::refTo(file_, stored_.bare, entity);
}

const Row* Timeline::rowOf(const Cue& cue) const {
    const auto found = std::ranges::lower_bound(rows_, cue, {}, &Row::cue);
    return found != rows_.end() && found->cue == cue ? &*found : nullptr;
}

Cue Timeline::cueOf(std::size_t track) const {
    const std::optional<EntityRef>& ref = story_.tracks[track].cue;
    if (!ref || ref->className.empty()) {
        return ref ? Cue{Cue::Kind::Name, 0, ref->name} : Cue();
    }
    const std::optional<std::size_t> entity = wiring_->cues[track];
    return entity ? Cue{Cue::Kind::Entity, *entity} : Cue{Cue::Kind::Lost, track};
}

float Timeline::delayOf(const Cue& cue) const {
    return cue.kind == Cue::Kind::Entity ? delayIn(pairOf(wiring_->changed[cue.index], "delay")) : 0;
}

std::span<const Timeline::Place> Timeline::firingsOf(std::string_view name) const {
    const auto found = places_.find(name);
    return found != places_.end() ? std::span(found->second) : std::span<const Place>();
}

bool Timeline::isFired(std::string_view name) const {
    return !firingsOf(name).empty() || !targets_.linksTo(name).empty();
}

bool canBeCue(const bsp::Map& map, const bsp::Entity& entity) {
    using enum Behaviour;
    constexpr std::array cues{TriggerOnce, TriggerMultiple, Hurt, Counter, Relay, Door, Button, Breakable};
    return std::ranges::count(cues, bsp::classOf(map, entity).play.behaviour) > 0;
}

float delayOf(const bsp::Entity& entity, const bsp::Link& link) {
    const bsp::KeyValue& pair = entity.pairs[link.pair];
    if (link.isListed) {
        return delayIn(pair);
    }
    return pair.key == "target" ? delayIn(pairOf(entity, "delay")) : 0;
}

} // namespace squall::weather
