#include "app/ui/actions/EditActions.h"

#include "app/ui/actions/ExportActions.h"
#include "app/ui/actions/SaveActions.h"
#include "app/ui/dialogs/ClassesDialog.h"
#include "bsp/base/Text.h"
#include "viewer/navigation/Vantage.h"
#include "weather/entities/Dialects.h"
#include "weather/model/Presets.h"
#include "weather/systems/featureful/ParticlePaths.h"

#include <algorithm>

namespace squall::app {
namespace {

QString changedSettings(const weather::Weather& before, const weather::Weather& after) {
    QStringList changes;
    for (const weather::FieldInfo& info : weather::weatherFields()) {
        const auto caption = [&info](const weather::Weather& weather) {
            const double value = weather::valueOf(weather, info.field);
            return info.choices.empty() ? toQString(weather::formatNumber(value))
                                        : toQString(info.choiceFor(value).caption.label());
        };
        if (info.owner == weather::Owner::Settings && caption(before) != caption(after)) {
            changes << QString("%1 %2 → %3").arg(toQString(info.label()), caption(before), caption(after));
        }
    }
    return changes.join(", ");
}

} // namespace

EditActions::EditActions(const ActionContext& context, SaveActions& saving) : context_(context), saving_(saving) {
    connect(&context.document(), &Document::mapChanged, this,
            [this](bool isSameFile) { hasOffered_ = hasOffered_ && isSameFile; });
    connect(&context.document(), &Document::changed, this, &EditActions::offerWeather);
    if (context.document().hasMap()) {
        offerWeather();
    }
}

void EditActions::offerWeather() {
    const Document& document = context_.document();
    if (document.hasPrecipitation() || document.shownEffect(weather::EffectKind::Fog)) {
        hasOffered_ = false;
        context_.notices.withdraw(NoticeBar::Topic::NoWeather);
    } else if (!std::exchange(hasOffered_, true)) {
        context_.notices.post(NoticeBar::Topic::NoWeather,
                              weather::findOtherWeather(document.map().entities(), document.profile()).empty()
                                  ? Ui::tr("This map has no weather.")
                                  : Ui::tr("This map has only weather that Squall leaves alone. Problems says whose."),
                              {{Ui::tr("Add weather"), [this] { fit(); }}});
    }
}

void EditActions::namePreset(const QString& name) {
    chosen_ = {name, {.weather = context_.document().weather()}, context_.document().weather()};
    emit presetChanged();
}

QString EditActions::presetName() const {
    const Document& document = context_.document();
    if (const weather::EffectIndex shown = document.shownEffect(weather::EffectKind::Precipitation)) {
        const auto isShown = [&](const weather::Preset& preset) {
            weather::RainEntities tried{.effects = {document.rainEntities().effects[*shown]}};
            weather::applyPreset(tried, 0, preset, document.profile(), document.map());
            return tried.effects.front() == document.rainEntities().effects[*shown];
        };
        const auto found = std::ranges::find_if(weather::allPresets(), isShown);
        return found != weather::allPresets().end() ? toQString(found->label()) : QString();
    }
    weather::Weather now = document.weather();
    now.height = chosen_.result.height;
    return now == chosen_.result ? chosen_.name : QString();
}

void EditActions::fit() {
    const weather::Weather now = context_.document().weather();
    if (!context_.document().profile().hasBuzerCode()) {
        applyToEffect(weather::defaultPreset());
    } else if (!presetName().isEmpty()) {
        fitPreset(chosen_.name, chosen_.preset);
    } else if (now.drips > 0 && now.distance > 0) {
        fitPreset({}, {.weather = now});
    } else {
        fitPreset(toQString(weather::defaultPreset().label()), weather::defaultPreset());
    }
}

void EditActions::fitPreset(const QString& name, const weather::Preset& preset, const weather::FitOptions& options) {
    const auto done = [this, name, preset](const Analysis::Fitted& fitted) {
        const weather::Fit& fit = fitted.fit;
        if (!fit.weather) {
            const auto addAnyway = [this, preset] {
                weather::Weather indoors = preset.weather;
                indoors.height = std::round(context_.workspace.view.camera().eye.z);
                context_.document().setWeather(Text::tr("Add weather"), indoors);
            };
            std::vector<NoticeBar::Offer> offers{{Ui::tr("Name a sky texture…"), [this] { setClasses(); }}};
            if (!context_.document().rainEntities().settings) {
                offers.push_back({Ui::tr("Add it at the camera's height"), addAnyway});
            }
            context_.notices.post(NoticeBar::Topic::Result, toQString(fit.message), offers);
            emit presetChanged();
            return;
        }
        const bool isNew = !context_.document().rainEntities().settings;
        const QString remark = take(isNew ? Text::tr("Add weather") : Text::tr("Fit"), name, preset, *fit.weather);
        std::vector<NoticeBar::Offer> offers;
        if (fitted.view && isNew) {
            context_.workspace.navigator.goTo(*fitted.view);
        } else if (fitted.view) {
            offers.push_back(
                {Ui::tr("Go outdoors"), [this, view = *fitted.view] { context_.workspace.navigator.goTo(view); }});
        }
        context_.notices.post(NoticeBar::Topic::Result, (toQString(fit.message) + ' ' + remark).trimmed(), offers);
    };
    context_.workspace.analysis.fit(preset, options, context_.workspace.view.camera(), this, done);
}

void EditActions::applyToEffect(const weather::Preset& preset) {
    constexpr weather::EffectKind kind = weather::EffectKind::Precipitation;
    Document& document = context_.document();
    const bool isNew = !document.hasPrecipitation();
    document.edit(isNew ? Text::tr("Add weather") : Text::tr("Preset"), [&](Document::State& state) {
        state.picked(kind) =
            weather::applyPreset(state.rainEntities, document.shownEffect(kind), preset, state.profile, document.map());
    });
    const weather::Obstacles obstacles(document.map(), document.map().spawnStates);
    if (isNew && !weather::passesSkyTest(obstacles, {}, context_.workspace.view.camera().eye)) {
        context_.workspace.navigator.goTo(viewer::openingCamera(document.map(), std::nullopt));
    }
}

void EditActions::applyPreset(const QString& name, const weather::Preset& preset) {
    if (!context_.document().profile().hasBuzerCode()) {
        applyToEffect(preset);
        return;
    }
    const bool isUsersOwn = !preset.intensity;
    weather::FitOptions options{.keepsDistance = isUsersOwn, .keepsWind = isUsersOwn};
    if (!context_.document().rainEntities().settings) {
        fitPreset(name, preset, options);
        return;
    }
    options.height = context_.document().weather().height;
    const auto done = [this, name, preset](const Analysis::Fitted& fitted) {
        const weather::Weather& result = fitted.fit.weather.value();
        const QString wind = result.windX != preset.weather.windX ? toQString(fitted.fit.message) : QString();
        if (const QString text = (wind + ' ' + take(Text::tr("Preset"), name, preset, result)).trimmed();
            !text.isEmpty()) {
            context_.notices.post(NoticeBar::Topic::Result, text);
        }
    };
    context_.workspace.analysis.fit(preset, options, context_.workspace.view.camera(), this, done);
}

QString EditActions::take(const Text& editName, const QString& name, const weather::Preset& preset,
                          const weather::Weather& result) {
    Document& document = context_.document();
    const QString changes = document.rainEntities().settings ? changedSettings(document.weather(), result) : QString();
    chosen_ = {name, preset, result};
    document.setWeather(editName, result);
    emit presetChanged();
    if (changes.isEmpty() || document.rainEntities().modifiers.size() < 2) {
        return {};
    }
    return Ui::tr("This also changes the other modifiers, which share these values: {}.", changes.toStdString());
}

void EditActions::chooseMod(const weather::Profile& profile) {
    Document& document = context_.document();
    const bool hasUnsavedRain = document.hasMap() && document.rainEntities().hasRain() &&
                                document.profile().hasBuzerCode() &&
                                !isSameWeather(partOf(document.rainEntities(), WeatherPart::Rain),
                                               partOf(document.stored().rainEntities, WeatherPart::Rain));
    document.setProfile(profile);
    if (hasUnsavedRain && !profile.hasBuzerCode()) {
        context_.notices.post(
            NoticeBar::Topic::Result,
            Ui::tr("{} has other weather, so your unsaved rain is left out. Undo brings it back.", profile.name));
    }
}

void EditActions::addModifier() {
    Document& document = context_.document();
    document.edit(Text::tr("Add modifier"), [&](Document::State& state) {
        weather::Modifier modifier = weather::newModifier(state.rainEntities, document.map());
        const weather::Weather settings = weather::weatherOf(state.rainEntities, std::nullopt);
        modifier.drips =
            std::min(modifier.drips, weather::surelySafeRate(document.extent().min.z, settings, state.profile));
        state.selected = state.rainEntities.modifiers.size();
        state.rainEntities.modifiers.push_back(modifier);
    });
}

void EditActions::duplicateModifier() {
    Document& document = context_.document();
    document.edit(Text::tr("Duplicate modifier"), [&](Document::State& state) {
        state.rainEntities.modifiers.push_back(
            weather::duplicateOf(state.rainEntities, state.selected.value(), document.map()));
        state.selected = state.rainEntities.modifiers.size() - 1;
    });
}

void EditActions::deleteModifier() {
    context_.document().edit(Text::tr("Delete modifier"), [](Document::State& state) {
        weather::removeModifier(state.rainEntities, state.selected.value());
    });
}

void EditActions::clearWeather() {
    context_.document().replaceRainEntities(Text::tr("Delete all weather"), {});
}

void EditActions::clearStory() {
    context_.document().edit(Text::tr("Delete the story"),
                             [](Document::State& state) { state.rainEntities.story = {}; });
}

void EditActions::trigger() {
    if (!context_.workspace.playback.trigger()) {
        context_.notices.post(NoticeBar::Topic::Result,
                              Ui::tr("The game would ignore this trigger. It needs a settings entity and a named "
                                     "modifier, and does nothing in deathmatch or beside a constant modifier."));
    }
}

void EditActions::setClasses() {
    context_.attempt([this] {
        if (const std::optional<bsp::ModOverrides> overrides =
                askAboutClasses(&context_.window, context_.document().map())) {
            context_.workspace.chooseOverrides(*overrides);
        }
        return true;
    });
}

void EditActions::applyFix(const weather::Finding& finding) {
    const weather::Fix& fix = finding.fix.value();
    if (const auto* rainEntities = std::get_if<weather::RainEntities>(&fix.change)) {
        context_.document().replaceRainEntities(fix.label, *rainEntities);
        return;
    }
    switch (std::get<weather::FixAction>(fix.change)) {
    case weather::FixAction::RewritePcs:
        saving_.savePcs();
        break;
    case weather::FixAction::ExportSprites:
        exportSprites(context_);
        break;
    case weather::FixAction::WriteEntities:
        saving_.writeEntities();
        break;
    case weather::FixAction::SetClasses:
        setClasses();
        break;
    case weather::FixAction::WireModifier:
        context_.workspace.navigator.selectModifier(finding.modifier);
        emit cueWanted();
        break;
    }
}

} // namespace squall::app
