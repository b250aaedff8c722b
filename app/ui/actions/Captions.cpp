#include "app/ui/actions/Captions.h"

#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "bsp/base/Encoding.h"
#include "bsp/game/Targets.h"

namespace squall::app {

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
        // The entity is named by a value that finds it in the Entities panel's filter.
        const char* key = entity.has("targetname") ? "targetname" : entity.has("model") ? "model" : "origin";
        firers << (shown(entity.className()) + ' ' + shown(entity.value(key))).trimmed();
    }
    return firers.isEmpty() ? Ui::tr("No entity in the map fires this name.")
                            : Ui::tr("Fired by: {}", firers.join(", ").toStdString());
}

QString viewCaption(const Workspace& workspace) {
    const Document& document = workspace.document;
    const weather::Modifier* modifier = document.selectedModifier();
    if (!document.rainEntities().settings) {
        return Ui::tr("No weather");
    }
    if (const weather::Server* server = workspace.playback.server()) {
        return Ui::tr("As the game plays it, {:.0f} s after the start", std::floor(server->time()));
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
    if (switches.walks) {
        modes << Ui::tr("walking");
    }
    if (switches.locksPvs || !switches.usesPvs) {
        modes << (switches.usesPvs ? Ui::tr("PVS locked") : Ui::tr("PVS off"));
    }
    if (workspace.playback.isPaused()) {
        modes << Ui::tr("paused");
    }
    return modes.join(", ");
}

QString triggerHelp() {
    return Ui::tr("Fire the selected modifier and play its fade as the game does, in one step a second");
}

} // namespace squall::app
