#include "app/ui/actions/Captions.h"

#include "app/model/Workspace.h"
#include "app/text/EventText.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/game/Targets.h"
#include "weather/host/EffectClasses.h"
#include "weather/model/Number.h"

namespace squall::app {

QString entityCaption(const bsp::Entity& entity) {
    return (shown(entity.className()) + "  " + shown(entity.value("targetname"))).trimmed();
}

QString entityName(const bsp::Entity& entity) {
    return shown(entity.value(entity.has("targetname") ? "targetname" : entity.has("model") ? "model" : "origin"));
}

QString modifierCaption(const weather::Modifier& modifier) {
    if (modifier.name.empty()) {
        return Ui::tr("(constant)");
    }
    return modifier.isConstant() ? Ui::tr("{} (constant)", displayText(modifier.name)) : shown(modifier.name);
}

QString effectCaption(const weather::Effect& effect, const weather::Profile& profile) {
    const weather::EffectClass& own = *classOf(effect, profile);
    const QString caption = (effect.isFog() ? Ui::tr("Fog") : toQString(own.caption.label())) +
                            (effect.name.empty() ? "" : "  " + shown(effect.name));
    return own.startsOn(effect) ? caption : Ui::tr("{} (starts off)", caption.toStdString());
}

QString cueCaption(const weather::Timeline& timeline, const weather::Row& row) {
    const weather::Cue& cue = row.cue;
    switch (cue.kind) {
    case weather::Cue::Kind::Start:
        return Ui::tr("Map start");
    case weather::Cue::Kind::Entity:
        return toQString(entityText(timeline.wiring().changed[cue.index]));
    case weather::Cue::Kind::Name:
        return bsp::isFiredByGame(cue.name) ? Ui::tr("The game") : Ui::tr("Not fired");
    case weather::Cue::Kind::Lost:
        break;
    }
    return Ui::tr("Trigger not found");
}

QString firingsCaption(const weather::Timeline& timeline, const weather::Modifier& modifier) {
    constexpr std::size_t mostNamed = 3;
    const std::span<const weather::Timeline::Place> places = timeline.firingsOf(modifier.name);
    QStringList parts;
    for (const auto& [row, firing] : places.first(std::min(places.size(), mostNamed))) {
        const std::string time = weather::formatNumber(firing->time);
        if (row->cue.kind == weather::Cue::Kind::Start) {
            parts << Ui::tr("at {} s", time);
        } else if (const QString cue = cueCaption(timeline, *row); firing->time > 0) {
            parts << Ui::tr("{} s after {}", time, cue.toStdString());
        } else {
            parts << cue;
        }
    }
    return parts.join(", ") + (places.size() > mostNamed ? "…" : "");
}

QString firedByCaption(const weather::Timeline& timeline, const weather::Modifier& modifier) {
    if (modifier.isConstant()) {
        return Ui::tr("This weather is on from the start. To have it come later, open the Story.");
    }
    if (bsp::isFiredByGame(modifier.name)) {
        return Ui::tr("The game itself fires this name.");
    }
    const QString firings = firingsCaption(timeline, modifier);
    return firings.isEmpty() ? Ui::tr("No entity in the map fires this name.")
                             : Ui::tr("When: {}.", firings.toStdString());
}

QString viewCaption(const Workspace& workspace) {
    const Document& document = workspace.document;
    const weather::Modifier* modifier = document.selectedModifier();
    if (const auto& rehearsal = workspace.playback.rehearsal();
        rehearsal && rehearsal->cue.kind != weather::Cue::Kind::Start) {
        return Ui::tr("As the game plays it, {:.0f} s after the trigger",
                      std::floor(workspace.playback.rehearsedSeconds() + 0.01));
    }
    if (const weather::Server* server = workspace.playback.server()) {
        return Ui::tr("As the game plays it, {:.0f} s after the start", std::floor(server->time()));
    }
    for (const std::size_t picked : document.pickedEffects()) {
        const weather::Effect& effect = document.rainEntities().effects[picked];
        if (!classOf(effect, document.profile())->startsOn(effect)) {
            return Ui::tr("“{}” as triggered", displayText(effect.name.empty() ? effect.className : effect.name));
        }
    }
    if (document.hasPrecipitation() && !document.profile().hasBuzerCode()) {
        return Ui::tr("The weather of {}", document.profile().name);
    }
    if (!document.hasPrecipitation()) {
        return document.shownEffect(weather::EffectKind::Fog) ? Ui::tr("No rain or snow") : Ui::tr("No weather");
    }
    if (modifier == nullptr) {
        return Ui::tr("Dry, unless the player brings rain from the last map");
    }
    if (!weather::takesTriggers(document.profile(), workspace.playback.isDeathmatch().value_or(false))) {
        return Ui::tr("As in deathmatch");
    }
    if (modifier->isConstant()) {
        return document.savesAsPcs() ? Ui::tr("Constant weather, as a .pcs") : Ui::tr("Constant weather, as entities");
    }
    return Ui::tr("“{}” as triggered", displayText(modifier->name));
}

QString modesCaption(const Workspace& workspace) {
    const ViewState::Switches& switches = workspace.view.switches();
    QStringList modes;
    if (switches.locksPvs || !switches.usesPvs) {
        modes << (switches.usesPvs ? Ui::tr("PVS locked") : Ui::tr("PVS off"));
    }
    if (!switches.showsFog) {
        modes << Ui::tr("fog hidden");
    }
    if (workspace.playback.isPaused()) {
        modes << Ui::tr("paused");
    }
    return modes.join(", ");
}

QString destinationCaption(const Workspace& workspace) {
    const Document& document = workspace.document;
    if (!document.hasMap() || document.rainEntities().isEmpty()) {
        return {};
    }
    const OpenedMap& opened = *document.opened();
    if (opened.isDemo()) {
        return Ui::tr("The demo saves as a copy");
    }
    if (document.savesAsPcs() && document.areEffectsModified()) {
        return Ui::tr("Saves to {} and {}", fileNameOf(document.pcs().writable), fileNameOf(opened.entityFile()));
    }
    if (!document.savesAsPcs() && !document.source().empty()) {
        return Ui::tr("Saves to {} and {}", fileNameOf(opened.entityFile()), fileNameOf(document.source()));
    }
    return Ui::tr("Saves to {}", fileNameOf(document.savesAsPcs() ? document.pcs().writable : opened.entityFile()));
}

QString fitHelp() {
    return Ui::tr("Find the height that wets the most ground outdoors, then a distance and a rate within the limits");
}

QString fireHelp() {
    return Ui::tr("Play the map and fire this entity's name, as a trigger would");
}

QString triggerHelp() {
    return Ui::tr("Fire the selected modifier and play its fade as the game does, in one step a second");
}

} // namespace squall::app
