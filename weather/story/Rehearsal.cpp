#include "weather/story/Rehearsal.h"

#include <algorithm>

namespace squall::weather {
namespace {

/// When a trigger_auto fires.
constexpr double startTime = 0.1;

void addTriggers(const Row& row, double cueTime, double end, std::vector<Trigger>& triggers) {
    // A curve has no room to show more.
    constexpr std::size_t most = 2048;
    const std::size_t last = triggers.size() + most;
    for (const Firing& firing : row.firings) {
        const double period = firing.period > 0 ? firing.period : end + 1;
        for (double time = cueTime + firing.time; firing.modifier && time <= end && triggers.size() < last;
             time += period) {
            triggers.push_back({firing.target, time});
        }
    }
}

} // namespace

float fadeOf(const Firing& firing, const RainEntities& rainEntities) {
    if (firing.modifier) {
        return std::clamp(rainEntities.modifiers[*firing.modifier].fadeTime, 0.0F, longestDelay);
    }
    const auto fog = std::ranges::find(rainEntities.effects, firing.target, &Effect::name);
    return fog != rainEntities.effects.end() ? std::clamp(gameFloat(fog->value("fadein")), 0.0F, longestDelay) : 0;
}

double lengthOf(const Row& row, const RainEntities& rainEntities) {
    float length = 0;
    for (const Firing& firing : row.firings) {
        length = std::max({length, firing.time + fadeOf(firing, rainEntities), firing.period});
    }
    return std::min(length, 2 * longestDelay);
}

double cueTime(const Timeline& timeline, const Cue& cue, const RainEntities& rainEntities) {
    return cue.kind == Cue::Kind::Start ? startTime : lengthOf(timeline.rows().front(), rainEntities) + 1;
}

std::vector<Trigger> triggersOf(const Timeline& timeline, const Cue& cue, double cueTime,
                                const bsp::TargetSyntax& syntax) {
    std::vector<Trigger> triggers;
    if (cue.kind == Cue::Kind::Name) {
        triggers.push_back({cue.name, cueTime});
    } else if (cue.kind == Cue::Kind::Entity) {
        const std::vector<bsp::Entity>& entities = timeline.wiring().wired;
        std::vector<std::string_view> names;
        if (const Row* row = timeline.rowOf(cue)) {
            for (const Firing& firing : row->firings) {
                names.emplace_back(firing.target);
            }
        }
        const bsp::TargetIndex targets(timeline.map(), entities, syntax, names);
        for (const bsp::Link& link : targets.linksFrom(cue.index)) {
            triggers.push_back({std::string(link.name), cueTime + delayOf(entities[cue.index], link)});
        }
    }
    return triggers;
}

std::vector<Message> messagesOf(const Timeline& timeline, const Row& row, const RainEntities& rainEntities,
                                Server server, double seconds) {
    const double start = cueTime(timeline, row.cue, rainEntities);
    std::vector<Trigger> triggers;
    addTriggers(timeline.rows().front(), startTime, start + seconds, triggers);
    if (row.cue.kind != Cue::Kind::Start && row.cue.kind != Cue::Kind::Lost) {
        addTriggers(row, start, start + seconds, triggers);
    }
    Host host(std::move(server));
    host.schedule(std::move(triggers));
    host.advanceTo(start);
    std::vector<Message> messages{{0, host.server().weather()}};
    const std::size_t earlier = host.server().messages().size();
    host.advanceTo(start + seconds);
    for (const Message& message : std::span(host.server().messages()).subspan(earlier)) {
        messages.push_back({message.time - start, message.weather});
    }
    return messages;
}

} // namespace squall::weather
