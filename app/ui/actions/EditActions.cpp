#include "app/ui/actions/EditActions.h"

#include "app/ui/actions/ExportActions.h"
#include "app/ui/actions/SaveActions.h"
#include "app/ui/dialogs/ClassesDialog.h"
#include "bsp/base/Text.h"
#include "weather/model/Presets.h"

#include <algorithm>

namespace squall::app {

EditActions::EditActions(const ActionContext& context, SaveActions& saving) : context_(context), saving_(saving) {
    connect(&context.document(), &Document::mapChanged, this,
            [this](bool isSameFile) { hasOffered_ = hasOffered_ && isSameFile; });
    connect(&context.document(), &Document::changed, this, &EditActions::offerWeather);
    if (context.document().hasMap()) {
        offerWeather();
    }
}

void EditActions::offerWeather() {
    if (context_.document().rainEntities().settings) {
        hasOffered_ = false;
        context_.notices.withdraw(NoticeBar::Topic::NoWeather);
    } else if (!std::exchange(hasOffered_, true)) {
        context_.notices.post(NoticeBar::Topic::NoWeather, Ui::tr("This map has no weather."),
                              {{Ui::tr("Add weather"), [this] { fit(); }}});
    }
}

void EditActions::namePreset(const QString& name) {
    chosen_ = {name, {.weather = context_.document().weather()}, context_.document().weather()};
    emit presetChanged();
}

QString EditActions::presetName() const {
    weather::Weather now = context_.document().weather();
    now.height = chosen_.result.height;
    return now == chosen_.result ? chosen_.name : QString();
}

void EditActions::fit() {
    const weather::Weather now = context_.document().weather();
    if (!presetName().isEmpty()) {
        fitPreset(chosen_.name, chosen_.preset);
    } else if (now.drips > 0 && now.distance > 0) {
        fitPreset({}, {.weather = now});
    } else {
        fitPreset(toQString(weather::defaultPreset().label()), weather::defaultPreset());
    }
}

void EditActions::fitPreset(const QString& name, const weather::Preset& preset, const weather::FitOptions& options) {
    context_.workspace.analysis.fit(preset, options, this, [this, name, preset](const weather::Fit& fit) {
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
        take(context_.document().rainEntities().settings ? Text::tr("Fit") : Text::tr("Add weather"), name, preset,
             *fit.weather);
        const auto goThere = [this, place = fit.place] { context_.workspace.lookAroundAt(place); };
        context_.notices.post(NoticeBar::Topic::Result, toQString(fit.message), {{Ui::tr("Go outdoors"), goThere}});
    });
}

void EditActions::applyPreset(const QString& name, const weather::Preset& preset) {
    const bool isUsersOwn = !preset.intensity;
    weather::FitOptions options{.keepsDistance = isUsersOwn, .keepsWind = isUsersOwn};
    if (!context_.document().rainEntities().settings) {
        fitPreset(name, preset, options);
        return;
    }
    options.height = context_.document().weather().height;
    context_.workspace.analysis.fit(preset, options, this, [this, name, preset](const weather::Fit& fit) {
        take(Text::tr("Preset"), name, preset, fit.weather.value());
        if (fit.weather->windX != preset.weather.windX) {
            context_.notices.post(NoticeBar::Topic::Result, toQString(fit.message));
        }
    });
}

void EditActions::take(const Text& editName, const QString& name, const weather::Preset& preset,
                       const weather::Weather& result) {
    chosen_ = {name, preset, result};
    context_.document().setWeather(editName, result);
    emit presetChanged();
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
        state.rainEntities.modifiers.erase(state.rainEntities.modifiers.begin() +
                                           static_cast<std::ptrdiff_t>(state.selected.value()));
    });
}

void EditActions::clearWeather() {
    context_.document().replaceRainEntities(Text::tr("Delete all weather"), {});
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

void EditActions::applyFix(const weather::Fix& fix) {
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
    }
}

} // namespace squall::app
