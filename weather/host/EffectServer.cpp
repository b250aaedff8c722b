#include "weather/host/EffectServer.h"

#include "weather/host/EffectClasses.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace squall::weather {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// Where a fade starts from, or ends at.
Fog lifted(Fog fog, FogFade fade) {
    constexpr float farAway = 30'000;
    fog.start = fade == FogFade::Whole ? farAway - 1 : std::min(fog.start, farAway - 1);
    fog.end = farAway;
    return fog;
}

} // namespace

EffectServer::EffectServer(const std::vector<Effect>& effects, const Profile& profile, const bsp::Map& map,
                           const EffectStart& start) {
    const std::span<const Effect> played = playedEffects(effects);
    std::optional<std::size_t> forcedFog;
    for (std::size_t index = 0; index < played.size(); ++index) {
        const Effect& effect = played[index];
        const EffectClass* own = classOf(effect, profile);
        if (own == nullptr || !effect.spawns(start.isDeathmatch) || isOverruled(played, effect, profile)) {
            continue;
        }
        const bool isForced = std::ranges::count(start.forced, index) > 0;
        Switch& added = switches_.emplace_back(Switch{
            .own = own, .name = own->isSwitched() ? effect.name : "", .isOn = isForced || own->startsOn(effect)});
        if (!effect.isFog()) {
            added.emitter = emitters_.size();
            Emitter& emitter = emitters_.emplace_back(emitterOf(effect, *own, map));
            emitter.attempts *= start.weatherLevel;
            emitter.isOn = added.isOn;
            continue;
        }
        added.fog = own->fog(*own, effect);
        added.fadeIn = std::max(own->number(effect, "fadein"), 0.0F);
        added.hold = own->number(effect, "holdtime");
        added.fadeOut = std::max(own->number(effect, "fadeout"), 0.0F);
        forcedFog = isForced ? switches_.size() - 1 : forcedFog;
        if (added.isOn && start.playsFirstFade && own->fadesAtStart) {
            turn(added, true);
        } else if (added.isOn) {
            settle(added);
            added.due += added.fadeIn;
        }
    }
    if (forcedFog) {
        settle(switches_[*forcedFog]);
    }
}

void EffectServer::settle(Switch& fog) {
    to_ = fog.isOn ? fog.fog : Fog();
    fadeEnd_ = time_;
    hasHadFog_ = true;
    fog.isHolding = fog.isOn && fog.hold > 0;
    fog.due = fog.isHolding ? time_ + fog.hold : never;
}

void EffectServer::turn(Switch& fog, bool isOn) {
    fog.isOn = isOn;
    const float seconds = isOn ? fog.fadeIn : fog.fadeOut;
    if (seconds == 0) {
        settle(fog);
        return;
    }
    const Fog now = this->fog();
    const Fog absent = lifted(fog.fog, fog.own->fade);
    if (fog.own->fade == FogFade::End) {
        from_ = isOn ? absent : fog.fog;
    } else {
        // Spirit has nothing to fade its first fog from, and shows it at once.
        from_ = now.isOn() ? now : hasHadFog_ ? absent : fog.fog;
    }
    to_ = isOn ? fog.fog : absent;
    fadeBegin_ = time_;
    fadeEnd_ = fog.due = time_ + seconds;
    fog.isHolding = false;
    hasHadFog_ = true;
}

bool EffectServer::trigger(std::string_view name, bsp::UseType type) {
    bool isTaken = false;
    for (Switch& one : switches_) {
        if (name.empty() || one.name != name) {
            continue;
        }
        isTaken = true;
        if (bsp::switches(type, one.isOn) && one.emitter) {
            emitters_[*one.emitter].isOn = one.isOn = !one.isOn;
        } else if (bsp::switches(type, one.isOn)) {
            turn(one, !one.isOn);
        }
    }
    return isTaken;
}

void EffectServer::remove(std::string_view name) {
    std::erase_if(switches_, [name](const Switch& one) { return one.name == name; });
}

void EffectServer::advanceTo(double time) {
    while (!switches_.empty()) {
        Switch& next = *std::ranges::min_element(switches_, {}, &Switch::due);
        if (next.due > time) {
            break;
        }
        time_ = std::max(time_, next.due);
        next.isHolding ? turn(next, false) : settle(next);
    }
    time_ = std::max(time_, time);
}

Fog EffectServer::fog() const {
    Fog fog = to_;
    if (time_ < fadeEnd_ && fog.isOn()) {
        const auto share = static_cast<float>((time_ - fadeBegin_) / (fadeEnd_ - fadeBegin_));
        fog.start = std::lerp(from_.start, to_.start, share);
        fog.end = std::max(std::lerp(from_.end, to_.end, share), fog.start + 1);
        fog.colour = glm::mix(from_.colour, to_.colour, share);
    }
    return fog;
}

} // namespace squall::weather
