#include "app/ui/actions/Captions.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/game/Targets.h"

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

QString firedByCaption(const bsp::Map& map, const weather::Profile& profile, const weather::Modifier& modifier) {
    if (modifier.isConstant()) {
        return modifier.name.empty()
                   ? Ui::tr("It is in force from the start. Give it a name to have a trigger bring it on.")
                   : Ui::tr("It is in force from the start. Clear Constant to have a trigger bring it on.");
    }
    if (bsp::isFiredByGame(modifier.name)) {
        return Ui::tr("The game itself fires this name.");
    }
    QStringList firers;
    for (const std::size_t index : bsp::entitiesTargeting(map, modifier.name, profile.targets)) {
        const bsp::Entity& entity = map.entities()[index];
        firers << (shown(entity.className()) + ' ' + entityName(entity)).trimmed();
    }
    return firers.isEmpty() ? Ui::tr("No entity in the map fires this name.")
                            : Ui::tr("Fired by: {}", firers.join(", ").toStdString());
}

QString viewCaption(const Workspace& workspace) {
    const Document& document = workspace.document;
    const weather::Modifier* modifier = document.selectedModifier();
    if (const weather::Server* server = workspace.playback.server()) {
        return Ui::tr("As the game plays it, {:.0f} s after the start", std::floor(server->time()));
    }
    if (!document.rainEntities().settings) {
        return Ui::tr("No weather");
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
