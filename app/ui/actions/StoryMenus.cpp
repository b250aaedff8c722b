#include "app/ui/actions/StoryMenus.h"

#include "app/text/EventText.h"
#include "app/text/QtText.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/dialogs/ChoiceDialog.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Strings.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/EntityClass.h"
#include "weather/story/Rehearsal.h"

#include <QMenu>

#include <algorithm>
#include <cmath>
#include <map>

namespace squall::app {
namespace {

using weather::Cue;

/// A longer list goes into a dialog with a filter.
constexpr std::size_t mostInMenu = 10;

/// The entities that can start a row, those nearest to the camera first. Doors and breakables, which a map has
/// for other ends, come after all the rest.
std::vector<std::uint32_t> possibleCues(const Workspace& workspace) {
    const weather::Timeline& timeline = workspace.document.timeline();
    std::multimap<std::pair<bool, float>, std::uint32_t> byDistance;
    for (std::uint32_t index = 0; index < timeline.map().entities().size(); ++index) {
        if (weather::takesClips(timeline, {Cue::Kind::Entity, index})) {
            const std::optional<bsp::Box> box = bsp::entityBox(timeline.map(), workspace.playback.entities(), index);
            const bsp::Behaviour behaviour =
                bsp::classOf(timeline.map(), timeline.map().entities()[index]).play.behaviour;
            const bool isScenery = behaviour == bsp::Behaviour::Door || behaviour == bsp::Behaviour::Breakable;
            const float distance = box ? glm::distance(box->centre(), workspace.view.camera().eye) : HUGE_VALF;
            byDistance.emplace(std::pair(isScenery, distance), index);
        }
    }
    std::vector<std::uint32_t> cues;
    std::ranges::transform(byDistance, std::back_inserter(cues), [](const auto& entry) { return entry.second; });
    return cues;
}

Choice choiceOf(const Document& document, std::uint32_t cue) {
    const bsp::Entity& entity = document.timeline().wiring().changed[cue];
    const std::string_view target = entity.value("target");
    // Namesakes are told apart by their models.
    const QString model = entity.has("targetname") ? toQString(excerpt(entity.value("model"))) : QString();
    return {toQString(entityText(entity)), target.empty() ? model : "→ " + toQString(excerpt(target))};
}

void fireByChoice(WindowActions& actions) {
    actions.context.attempt([&actions] {
        const std::vector<std::uint32_t> cues = possibleCues(actions.context.workspace);
        std::vector<Choice> choices;
        std::ranges::transform(cues, std::back_inserter(choices),
                               [&](std::uint32_t cue) { return choiceOf(actions.context.document(), cue); });
        if (const auto chosen = askForChoice(&actions.context.window, Ui::tr("Fired by"), choices);
            chosen && actions.story.hasSubject()) {
            actions.story.fireBy({Cue::Kind::Entity, cues[*chosen]});
        }
        return true;
    });
}

void addChosenEntity(WindowActions& actions) {
    actions.context.attempt([&actions] {
        const Document& document = actions.context.document();
        std::map<std::string, std::string> classes;
        for (const bsp::Entity& entity : document.timeline().wiring().changed) {
            const bool isInert = bsp::classOf(document.map(), entity).play.behaviour == bsp::Behaviour::Inert;
            if (!isInert && !entity.value("targetname").empty() &&
                entity.className() != document.profile().modifierClass) {
                classes.emplace(entity.value("targetname"), entity.className());
            }
        }
        std::vector<Choice> choices;
        std::ranges::transform(classes, std::back_inserter(choices),
                               [](const auto& entry) { return Choice{shown(entry.first), shown(entry.second)}; });
        if (const auto chosen = askForChoice(&actions.context.window, Ui::tr("Fire an entity"), choices)) {
            actions.story.addClip(std::next(classes.begin(), static_cast<std::ptrdiff_t>(*chosen))->first);
        }
        return true;
    });
}

} // namespace

void addNewClipCommands(QMenu& menu, WindowActions& actions) {
    StoryActions& story = actions.story;
    const Document& document = actions.context.document();
    const bool hasSettings = document.rainEntities().settings.has_value();
    // One map has rain or snow, never both.
    for (const weather::Preset& preset : weather::allPresets()) {
        if (document.profile().hasBuzerCode() &&
            (!hasSettings || preset.weather.isSnow() == document.weather().isSnow())) {
            menu.addAction(toQString(preset.label()), &story, [&story, &preset] { story.addPreset(preset); });
        }
    }
    if (document.profile().hasBuzerCode()) {
        menu.addAction(Ui::tr("Clear"), &story, [&story] { story.addClear(); })->setEnabled(hasSettings);
    }
    for (const weather::EffectKind kind : {weather::EffectKind::Precipitation, weather::EffectKind::Fog}) {
        const bool isFog = kind == weather::EffectKind::Fog;
        const weather::EffectClass* own = document.shownClass(kind);
        own = own == nullptr && isFog ? &weather::usualFogClass(document.profile(), document.map()) : own;
        if (own != nullptr && own->isSwitched()) {
            menu.addAction(Ui::tr("{} on or off", own->caption.label()), &story,
                           [&actions, kind] { actions.effects.fireFromStory(kind); });
        }
    }
    menu.addSeparator();
    for (std::size_t count = 0; const weather::Modifier& modifier : document.rainEntities().modifiers) {
        if (!modifier.isConstant() && count++ < mostInMenu) {
            menu.addAction(plainMenuText(Ui::tr("Fire “{}”", excerpt(modifier.name))), &story,
                           [&story, name = modifier.name] { story.addClip(name); });
        }
    }
    menu.addAction(Ui::tr("Fire an entity…"), &story, [&actions] { addChosenEntity(actions); });
}

void addFiredByCommands(QMenu& menu, WindowActions& actions) {
    StoryActions& story = actions.story;
    menu.addAction(Ui::tr("The map's start"), &story, [&story] { story.fireBy({}); });
    const std::vector<std::uint32_t> cues = possibleCues(actions.context.workspace);
    if (cues.empty()) {
        menu.addAction(Ui::tr("This map has no triggers or buttons"))->setEnabled(false);
        return;
    }
    menu.addAction(Ui::tr("Click it in the view"), &story, [&story] { story.pickInView(); });
    menu.addSeparator();
    for (const std::uint32_t cue : std::span(cues).first(std::min(cues.size(), mostInMenu))) {
        const Choice choice = choiceOf(actions.context.document(), cue);
        QAction* action = menu.addAction(plainMenuText(choice.text) + '\t' + choice.detail, &story,
                                         [&story, cue] { story.fireBy({Cue::Kind::Entity, cue}); });
        // The view outlines the entity that the pointer is on.
        QObject::connect(action, &QAction::hovered, &story,
                         [&actions, cue] { actions.context.workspace.view.select(cue); });
    }
    if (cues.size() > mostInMenu) {
        menu.addAction(Ui::tr("Another…"), &story, [&actions] { fireByChoice(actions); });
    }
}

void addFiredByMenu(QMenu& menu, WindowActions& actions) {
    menu.addMenu(filledOnShow(&menu, [&actions](QMenu& cues) { addFiredByCommands(cues, actions); }))
        ->setText(Ui::tr("Fired by"));
}

void addClipCommands(QMenu& menu, WindowActions& actions) {
    StoryActions& story = actions.story;
    const auto [row, firing] = story.selection();
    const Document& document = actions.context.document();
    if (firing != nullptr) {
        addFiredByMenu(menu, actions);
        const double fade = weather::fadeOf(*firing, document.rainEntities());
        menu.addAction(Ui::tr("Duplicate clip"), &story, [&story, fade] { story.duplicateClip(fade + 5); })
            ->setEnabled(weather::takesClips(document.timeline(), row->cue));
        if (row->isIdle) {
            menu.addAction(Ui::tr("Delete modifier"), &story, [&actions] { actions.editing.deleteModifier(); });
        } else {
            menu.addAction(Ui::tr("Delete clip"), &story, [&story] { story.deleteClip(); })
                ->setEnabled(story.canMoveClip());
        }
    }
    if (row->cue.kind == Cue::Kind::Entity) {
        menu.addAction(Ui::tr("Go to the trigger"), &story, [&actions, entity = row->cue.index] {
            actions.context.workspace.view.select(entity);
            actions.context.goToSelection();
        });
    }
}

void addStoryRoleCommands(QMenu& menu, WindowActions& actions) {
    StoryActions& story = actions.story;
    const Document& document = actions.context.document();
    const Cue cue{Cue::Kind::Entity, actions.context.workspace.view.switches().selectedEntity.value()};
    if (story.hasSubject() && weather::takesClips(document.timeline(), cue)) {
        const std::string name = story.subject();
        menu.addAction(name.empty() ? Ui::tr("Let it fire the weather")
                                    : plainMenuText(Ui::tr("Let it fire “{}”", excerpt(name))),
                       &story, [&story, cue] { story.fireBy(cue); });
    }
    if (const std::string name(document.timeline().wiring().changed[cue.index].value("targetname")); !name.empty()) {
        menu.addAction(Ui::tr("Fire it from the story"), &story, [&story, name] { story.addClip(name); });
    }
}

} // namespace squall::app
