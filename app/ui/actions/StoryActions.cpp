#include "app/ui/actions/StoryActions.h"

#include "app/text/EventText.h"
#include "app/text/QtText.h"
#include "weather/analysis/Fit.h"
#include "weather/host/EffectClasses.h"
#include "weather/story/Rehearsal.h"

#include <algorithm>
#include <cmath>

namespace squall::app {
namespace {

using weather::Cue;
using weather::Firing;
using weather::RainEntities;
using weather::Row;
using weather::StoryEdit;

/// The seconds that a new clip fades for, and that it leaves after the one before it.
constexpr float usualFade = 5;
constexpr double usualPause = 10;

const Firing* nearestFiring(const Row& row, std::string_view target, float time) {
    const auto distance = [&](const Firing& firing) {
        return std::pair(firing.target != target, std::abs(firing.time - time));
    };
    const auto nearest = std::ranges::min_element(row.firings, {}, distance);
    return nearest != row.firings.end() && nearest->target == target ? &*nearest : nullptr;
}

weather::ModifierIndex modifierNamed(const RainEntities& rainEntities, const std::string& name) {
    const auto found = std::ranges::find(rainEntities.modifiers, name, &weather::Modifier::name);
    return found != rainEntities.modifiers.end() && !name.empty()
               ? weather::ModifierIndex(found - rainEntities.modifiers.begin())
               : std::nullopt;
}

} // namespace

StoryActions::StoryActions(const ActionContext& context) : context_(context) {
    connect(&context.document(), &Document::mapChanged, this, [this](bool isSameFile) {
        endPick();
        if (!isSameFile) {
            mark_.reset();
        }
    });
}

weather::Timeline::Place StoryActions::selection() const {
    const Document& document = context_.document();
    const weather::Timeline& timeline = document.timeline();
    const Row* marked = mark_ ? timeline.rowOf(mark_->cue) : nullptr;
    if (marked != nullptr && mark_->modifier == document.selected()) {
        if (const Firing* firing = nearestFiring(*marked, mark_->target, mark_->time);
            firing != nullptr || mark_->target.empty()) {
            return {marked, firing};
        }
    }
    if (const weather::Modifier* modifier = document.selectedModifier()) {
        for (const Row& row : timeline.rows()) {
            if (const Firing* firing = nearestFiring(row, modifier->name, 0)) {
                return {&row, firing};
            }
        }
    }
    return {&timeline.rows().front()};
}

void StoryActions::select(const Row& row, const Firing* firing) {
    const weather::ModifierIndex modifier =
        firing != nullptr && firing->modifier ? firing->modifier : context_.document().selected();
    mark_ = {row.cue, firing != nullptr ? firing->target : "", firing != nullptr ? firing->time : 0, modifier};
    if (modifier != context_.document().selected()) {
        context_.workspace.navigator.selectModifier(modifier);
    }
    const std::span<const weather::Effect> effects = weather::playedEffects(context_.document().rainEntities().effects);
    if (const auto effect = std::ranges::find(effects, mark_->target, &weather::Effect::name);
        effect != effects.end() && !mark_->target.empty()) {
        context_.document().pickEffect(effect - effects.begin());
    }
    emit selectionChanged();
}

bool StoryActions::canMoveClip() const {
    const Firing* firing = selection().firing;
    return firing != nullptr && firing->lock.empty();
}

void StoryActions::edit(const Text& name, const Change& change, bool isInGesture) {
    context_.attempt([&] {
        Document& document = context_.document();
        RainEntities rainEntities = document.rainEntities();
        StoryEdit story(document.timeline());
        Mark mark = change(story, rainEntities);
        rainEntities.story = story.result();
        const weather::ModifierIndex fired = modifierNamed(rainEntities, mark.target);
        const bool losesConstant = fired && !isInGesture && !document.profile().firesConstantsOnce &&
                                   weather::startConstantsByClips(rainEntities, document.map());
        mark.modifier = fired ? fired : document.selected();
        mark_ = mark;

        const auto apply = [&](Document::State& state) {
            state.rainEntities = rainEntities;
            state.selected = mark.modifier;
        };
        isInGesture ? document.editInGesture(name, apply) : document.edit(name, apply);
        if (losesConstant) {
            context_.notices.post(NoticeBar::Topic::Result, Ui::tr("Constant weather would override the story, so the "
                                                                   "map's start now fires it instead."));
        }
        if (!isInGesture) {
            context_.showPanel(storyPanelId);
        }
        emit selectionChanged();
        return true;
    });
}

StoryActions::Mark StoryActions::add(StoryEdit& story, const std::string& name) const {
    const Document& document = context_.document();
    const Playback& playback = context_.workspace.playback;
    const Row* row = selection().row;
    row = weather::takesClips(document.timeline(), row->cue) ? row : &document.timeline().rows().front();
    const bool isFirst =
        row->firings.empty() && std::ranges::none_of(document.rainEntities().modifiers, &weather::Modifier::isConstant);
    double time = isFirst ? 0 : std::ceil(weather::lengthOf(*row, document.rainEntities())) + usualPause;
    if (playback.rehearsal() && playback.rehearsal()->isHeld && playback.rehearsal()->cue == row->cue) {
        time = playback.rehearsedSeconds();
    }
    return {row->cue, name, story.add(row->cue, name, static_cast<float>(time))};
}

void StoryActions::addModifier(const std::string& name, const weather::Weather& weather) {
    edit(Text::tr("Add clip"), [&](StoryEdit& story, RainEntities& rainEntities) {
        const bsp::Map& map = context_.document().map();
        if (!rainEntities.settings) {
            rainEntities.settings = weather::rainEntitiesFrom(weather, placeForEntities(map)).settings;
        }
        weather::Modifier modifier = weather::newModifier(rainEntities, map, name);
        for (const weather::FieldInfo& info : weather::weatherFields()) {
            weather::setValue(modifier, info.field, weather::valueOf(weather, info.field));
        }
        modifier.fadeTime = usualFade;
        rainEntities.modifiers.push_back(modifier);
        return add(story, modifier.name);
    });
}

void StoryActions::addPreset(const weather::Preset& preset) {
    Workspace& workspace = context_.workspace;
    const std::optional<weather::Settings>& settings = workspace.document.rainEntities().settings;
    // The modifiers share their settings, so only the first may choose them.
    const weather::FitOptions options{.height = settings ? std::optional(settings->origin.z) : std::nullopt,
                                      .keepsDistance = settings.has_value()};
    const auto done = [this, &workspace, id = std::string(preset.id)](const Analysis::Fitted& fitted) {
        if (!fitted.fit.weather) {
            context_.notices.post(NoticeBar::Topic::Result, toQString(fitted.fit.message));
            return;
        }
        addModifier(id.substr(id.find('-') + 1), *fitted.fit.weather);
        if (fitted.view) {
            workspace.navigator.goTo(*fitted.view);
        }
    };
    workspace.analysis.fit(settings ? weather::atDistance(preset, settings->distance) : preset, options,
                           workspace.view.camera(), this, done);
}

void StoryActions::addClear() {
    // A rate of 1 looks as dry as 0, and cannot stick.
    addModifier("clear", {.drips = 1});
}

void StoryActions::addClip(const std::string& name) {
    edit(Text::tr("Add clip"), [&](StoryEdit& story, RainEntities&) { return add(story, name); });
}

void StoryActions::addEffectClip(weather::EffectKind kind) {
    const Document& document = context_.document();
    const std::size_t effect = document.shownEffect(kind).value();
    edit(Text::tr("Add clip"), [&](StoryEdit& story, RainEntities& rainEntities) {
        weather::makeTriggered(rainEntities, effect, *document.shownClass(kind), document.map());
        return add(story, rainEntities.effects[effect].name);
    });
}

void StoryActions::moveClip(double time) {
    const auto move = [&](StoryEdit& story, RainEntities&) {
        const auto [row, firing] = selection();
        return Mark{row->cue, firing->target, story.move(*row, *firing, static_cast<float>(time))};
    };
    edit(Text::tr("Move clip"), move, true);
}

void StoryActions::stretchClip(double fadeTime) {
    context_.document().dragValue(weather::Field::FadeTime, std::max(0.0, fadeTime));
}

void StoryActions::repeatClip(double period) {
    const auto repeat = [&](StoryEdit& story, RainEntities&) {
        const auto [row, firing] = selection();
        story.repeat(*firing, static_cast<float>(period));
        return Mark{row->cue, firing->target, firing->time};
    };
    edit(Text::tr("Repeat"), repeat, true);
}

void StoryActions::duplicateClip(double later) {
    edit(Text::tr("Duplicate clip"), [&](StoryEdit& story, RainEntities&) {
        const auto [row, firing] = selection();
        const float time = firing->time + static_cast<float>(later);
        return Mark{row->cue, firing->target,
                    story.add(row->cue, firing->target, time, firing->clip ? firing->period : 0)};
    });
}

void StoryActions::deleteClip() {
    edit(Text::tr("Delete clip"), [&](StoryEdit& story, RainEntities&) {
        const auto [row, firing] = selection();
        story.remove(*firing);
        return Mark{row->cue};
    });
}

std::string StoryActions::subject() const {
    const Firing* firing = selection().firing;
    const weather::Modifier* modifier = context_.document().selectedModifier();
    return firing != nullptr ? firing->target : modifier != nullptr ? modifier->name : std::string();
}

bool StoryActions::hasSubject() const {
    return context_.document().hasMap() && (selection().firing != nullptr || context_.document().selected());
}

void StoryActions::fireBy(const Cue& cue) {
    // A selected trigger would veil the weather.
    context_.workspace.view.select(std::nullopt);
    edit(Text::tr("Fired by"), [&](StoryEdit& story, RainEntities& rainEntities) {
        const Document& document = context_.document();
        const auto [row, firing] = selection();
        // A row that has lost its trigger moves as a whole.
        if (firing != nullptr && row->cue.kind == Cue::Kind::Lost) {
            for (const Firing& each : row->firings) {
                if (each.clip) {
                    story.remove(each);
                    story.add(cue, each.target, each.time + document.timeline().delayOf(cue), each.period);
                }
            }
            return Mark{cue, firing->target, firing->time};
        }
        if (firing != nullptr && row->cue == cue) {
            return Mark{cue, firing->target, firing->time};
        }
        if (canMoveClip()) {
            story.remove(*firing);
        }
        std::string name = subject();
        if (firing == nullptr || firing->modifier) {
            weather::makeTriggered(rainEntities, document.selected().value(), document.map());
            name = rainEntities.modifiers[*document.selected()].name;
        }
        return Mark{cue, name, story.add(cue, name, 0)};
    });
}

void StoryActions::pickInView() {
    ViewState& view = context_.workspace.view;
    showedTriggers_ = showedTriggers_.value_or(view.switches().showsTriggers);
    view.set(&ViewState::Switches::showsTriggers, true);
    context_.notices.post(NoticeBar::Topic::Pick, Ui::tr("Click the trigger, button or door that should fire it."),
                          {{Ui::tr("Cancel"), [this] { endPick(); }}});
}

bool StoryActions::takePick() {
    if (!showedTriggers_ || !context_.notices.shows(NoticeBar::Topic::Pick) || !hasSubject()) {
        endPick();
        return false;
    }
    const Cue cue{Cue::Kind::Entity, context_.workspace.view.switches().selectedEntity.value()};
    if (weather::takesClips(context_.document().timeline(), cue)) {
        endPick();
        fireBy(cue);
    } else {
        context_.report(Ui::tr("{} fires nothing when the player comes.",
                               entityText(context_.document().map().entities()[cue.index])));
    }
    return true;
}

void StoryActions::endPick() {
    if (const std::optional<bool> showed = std::exchange(showedTriggers_, std::nullopt)) {
        context_.workspace.view.set(&ViewState::Switches::showsTriggers, *showed);
        context_.notices.withdraw(NoticeBar::Topic::Pick);
    }
}

} // namespace squall::app
