#include "app/model/Document.h"

#include "app/files/MapFolders.h"
#include "app/text/QtText.h"
#include "weather/analysis/Floors.h"
#include "weather/host/EffectClasses.h"

#include <QUndoStack>

#include <algorithm>

namespace squall::app {

namespace {

/// The modifier in `others` that stands for the same entity. Edits change names and saves change sources, so either
/// may be all that the two have in common.
weather::ModifierIndex counterpart(const weather::Modifier& modifier, const std::vector<weather::Modifier>& others) {
    const auto likeness = [&modifier](const weather::Modifier& other) {
        return (other.name == modifier.name ? 2 : 0) + (other.source && other.source == modifier.source ? 1 : 0);
    };
    const auto best = std::ranges::max_element(others, {}, likeness);
    return best != others.end() && likeness(*best) > 0 ? weather::ModifierIndex(best - others.begin()) : std::nullopt;
}

} // namespace

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const Text& name, State after)
        : QUndoCommand(toQString(name)), name_(name), document_(document), before_(document.state_),
          after_(std::move(after)), gesture_(document.gesture_) {}

    int id() const override { return gesture_; }
    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text()) {
            return false;
        }
        after_ = static_cast<const Edit*>(next)->after_;
        setObsolete(after_.rainEntities == before_.rainEntities && after_.profile == before_.profile &&
                    after_.selected == before_.selected);
        return true;
    }

    void retranslate() { setText(toQString(name_)); }

private:
    Text name_;
    Document& document_;
    State before_;
    State after_;
    int gesture_;
};

Document::Document() : state_{.profile = weather::defaultProfile()}, undoStack_(new QUndoStack(this)) {}

void Document::open(std::shared_ptr<const OpenedMap> opened, const weather::Profile& profile) {
    // The old map must outlive mapChanged, since listeners point into it until then.
    const auto previous = std::exchange(opened_, std::move(opened));
    extent_ = weather::extentOf(map());
    pcs_ = readPcsOf(*opened_);
    timeline_.reset();
    source_ = linkedSource(opened_->path);
    sourceStamp_ = FileStamp::of(source_);
    state_.profile = profile;
    readStoredWeather();
    state_.rainEntities = stored_.rainEntities;
    state_.selected = weather::firstShownModifier(rainEntities());
    state_.picks = {};
    savedElsewhere_.reset();
    hasConflict_ = false;
    undoStack_->clear();
    emit mapChanged(false);
    emit changed();
}

void Document::reload(std::shared_ptr<const OpenedMap> opened) {
    const bool wasModified = isModified();
    const weather::RainEntities storedBefore = stored_.rainEntities;
    const auto previous = std::exchange(opened_, std::move(opened));
    extent_ = weather::extentOf(map());
    pcs_ = readPcsOf(*opened_);
    readStoredWeather();
    const bool isOtherWeather = !isSameWeather(storedBefore, stored_.rainEntities);
    // Effects that have not been edited follow the files, even while the rain has unsaved edits.
    const bool takesEffects = wasModified && areSameEffects(rainEntities(), storedBefore) && areEffectsModified();
    hasConflict_ = wasModified && isModified() && (hasConflict_ || isOtherWeather);
    if (opened_ != previous) {
        timeline_.reset();
        // A map that is newer than its source has been compiled from it.
        if (const FileStamp now = FileStamp::of(source_);
            !opened_->isDemo() && now.modified <= opened_->stamps.front().modified) {
            sourceStamp_ = now;
        }
        emit mapChanged(true);
    }
    if (!wasModified && isOtherWeather) {
        replaceRainEntities(Text::tr("Reload"), stored_.rainEntities);
    } else if (takesEffects) {
        edit(Text::tr("Reload"), [this](State& state) { state.rainEntities.effects = stored_.entities.effects; });
    }
    emit changed();
}

const weather::Modifier* Document::selectedModifier() const {
    return selected() ? &rainEntities().modifiers[*selected()] : nullptr;
}

std::optional<std::uint32_t> Document::entityOf(weather::ModifierIndex modifier) const {
    const std::vector<weather::Modifier>& inMap = stored_.entities.modifiers;
    const weather::ModifierIndex found =
        modifier ? counterpart(rainEntities().modifiers[*modifier], inMap) : std::nullopt;
    if (!found || counterpart(inMap[*found], rainEntities().modifiers) != modifier) {
        return std::nullopt;
    }
    return inMap[*found].source;
}

weather::ModifierIndex Document::modifierOf(std::optional<std::uint32_t> entity) const {
    for (const weather::Modifier& inMap : stored_.entities.modifiers) {
        if (inMap.source == entity) {
            const weather::ModifierIndex found = counterpart(inMap, rainEntities().modifiers);
            return entityOf(found) == entity ? found : std::nullopt;
        }
    }
    return std::nullopt;
}

weather::EffectIndex Document::shownEffect(weather::EffectKind kind) const {
    const weather::EffectIndex picked = state_.picks[static_cast<std::size_t>(kind)];
    return picked ? picked : firstShownEffect(rainEntities().effects, profile(), kind);
}

const weather::EffectClass* Document::shownClass(weather::EffectKind kind) const {
    const weather::EffectIndex index = shownEffect(kind);
    return index ? classOf(rainEntities().effects[*index], profile()) : nullptr;
}

std::vector<std::size_t> Document::pickedEffects() const {
    std::vector<std::size_t> picked;
    for (const weather::EffectIndex pick : state_.picks) {
        if (pick) {
            picked.push_back(*pick);
        }
    }
    return picked;
}

bool Document::hasPrecipitation() const {
    return profile().hasBuzerCode() ? rainEntities().settings.has_value()
                                    : shownEffect(weather::EffectKind::Precipitation).has_value();
}

const weather::Timeline& Document::timeline() const {
    if (!timeline_) {
        timeline_.emplace(weather::EntityFile(map()), map(), rainEntities(), profile().targets);
    }
    return *timeline_;
}

void Document::linkSource(const std::filesystem::path& source) {
    sourceStamp_ = FileStamp::of(source);
    source_ = source;
    emit changed();
}

weather::Source Document::destination() const {
    if (!isModified()) {
        return stored_.source;
    }
    if (!rainEntities().settings) {
        return weather::Source::None;
    }
    return savesAsPcs() ? weather::Source::Pcs : weather::Source::Entities;
}

bool Document::isModified() const {
    if (!hasMap() || (savedElsewhere_ && isSameWeather(rainEntities(), *savedElsewhere_))) {
        return false;
    }
    return !isSameWeather(rainEntities(), stored_.rainEntities) ||
           (rainEntities().respellsNumbers && !stored_.misreadings.empty());
}

void Document::notePcsSaved() {
    pcs_ = readPcsOf(*opened_);
    readStoredWeather();
    hasConflict_ = hasConflict_ && isModified();
    emit pcsSaved();
    emit changed();
}

void Document::markSavedElsewhere() {
    savedElsewhere_ = rainEntities();
    emit changed();
}

void Document::edit(const Text& name, const std::function<void(State&)>& change) {
    endGesture();
    editInGesture(name, change);
    endGesture();
}

void Document::editInGesture(const Text& name, const std::function<void(State&)>& change) {
    State after = state_;
    change(after);
    if (!after.selected || *after.selected >= after.rainEntities.modifiers.size()) {
        after.selected = weather::firstShownModifier(after.rainEntities);
    }
    for (const weather::EffectKind kind : {weather::EffectKind::Precipitation, weather::EffectKind::Fog}) {
        if (std::ranges::count(effectsOf(after.rainEntities.effects, after.profile, kind), after.picked(kind)) == 0) {
            after.picked(kind).reset();
        }
    }
    // An effect that is only picked makes no step to undo.
    State before = state_;
    before.picks = after.picks;
    if (after == before && after != state_) {
        show(after);
    } else if (after != state_) {
        undoStack_->push(new Edit(*this, name, std::move(after)));
    }
}

void Document::dragValue(weather::Field field, double value) {
    editInGesture(weather::infoOf(field).label(),
                  [&](State& state) { weather::setValue(state.rainEntities, state.selected, field, value); });
}

void Document::replaceRainEntities(const Text& name, const weather::RainEntities& rainEntities) {
    edit(name, [&](State& state) {
        const std::vector<weather::Effect> effects = std::exchange(state.rainEntities, rainEntities).effects;
        if (std::exchange(state.rainEntities.leavesEffects, false)) {
            state.rainEntities.effects = effects;
        }
    });
}

void Document::dragEffect(const Text& name, weather::EffectKind kind,
                          const std::function<void(weather::Effect&)>& change) {
    if (const weather::EffectIndex index = shownEffect(kind)) {
        editInGesture(name, [&](State& state) {
            change(state.rainEntities.effects[*index]);
            state.picked(kind) = index;
        });
    }
}

void Document::setWeather(const Text& name, const weather::Weather& weather) {
    edit(name, [&](State& state) {
        state.profile = state.profile.hasBuzerCode() ? state.profile : likelyBuzerProfile(map());
        const weather::RainEntities fresh = weather::rainEntitiesFrom(weather, placeForEntities(map()));
        if (!state.rainEntities.settings) {
            state.rainEntities.settings = fresh.settings;
        }
        if (!state.selected) {
            state.rainEntities.modifiers = fresh.modifiers;
            state.selected = 0;
        }
        for (const weather::FieldInfo& info : weather::weatherFields()) {
            weather::setValue(state.rainEntities, state.selected, info.field, weather::valueOf(weather, info.field));
        }
    });
}

void Document::setProfile(const weather::Profile& profile) {
    // The new profile may find weather in the map's files that the current profile does not.
    const weather::RainEntities found = storedWeather(map(), pcs_, profile).rainEntities;
    const bool takesFound = !isModified() && found.settings && !isSameWeather(found, stored_.rainEntities);
    edit(Text::tr("Profile"), [&](State& state) {
        state.profile = profile;
        if (takesFound) {
            state.rainEntities = found;
        } else if (profile.hasBuzerCode() != state_.profile.hasBuzerCode()) {
            // Rain that is not in the files must not be saved for a game that has no code for it.
            takePart(state.rainEntities, found, WeatherPart::Rain);
        }
        // An env_rain with no keys is an effect under some profiles, and the settings under others.
        std::vector<weather::Effect>& effects = state.rainEntities.effects;
        if (!areEffectsModified() && !areSameEffects(rainEntities(), found)) {
            effects = found.effects;
        }
        std::erase_if(effects, [&](const weather::Effect& effect) {
            return effect.className == profile.settingsClass && effect.otherKeys.empty();
        });
    });
}

void Document::select(weather::ModifierIndex modifier) {
    endGesture();
    show({rainEntities(), profile(), modifier, state_.picks});
}

void Document::pickEffect(std::size_t effect) {
    edit({}, [effect](State& state) {
        const bool isFog = state.rainEntities.effects.at(effect).isFog();
        state.picked(isFog ? weather::EffectKind::Fog : weather::EffectKind::Precipitation) = effect;
    });
}

void Document::retranslateEdits() {
    for (int i = 0; i < undoStack_->count(); ++i) {
        // The stack hands out its commands only as const.
        const_cast<Edit*>(static_cast<const Edit*>(undoStack_->command(i)))->retranslate();
    }
}

void Document::show(const State& state) {
    const bool isOtherProfile = state.profile.id != profile().id;
    state_ = state;
    if (timeline_ && !timeline_->isFor(rainEntities(), profile().targets)) {
        timeline_.reset();
    }
    if (isOtherProfile) {
        readStoredWeather();
    }
    hasConflict_ = hasConflict_ && isModified();
    emit changed();
}

} // namespace squall::app
