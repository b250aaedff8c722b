#include "app/ui/actions/PlayActions.h"

#include "app/text/EventText.h"
#include "app/text/QtText.h"
#include "app/ui/actions/OpenActions.h"
#include "bsp/base/Strings.h"
#include "bsp/game/Targets.h"

#include <optional>

namespace squall::app {
namespace {

std::string_view selectedName(const ActionContext& context) {
    const std::optional<std::uint32_t> selected = context.workspace.view.switches().selectedEntity;
    return selected ? context.document().map().entities()[*selected].value("targetname") : std::string_view();
}

} // namespace

PlayActions::PlayActions(const ActionContext& context, OpenActions& opening) : context_(context), opening_(opening) {
    const Playback& playback = context.workspace.playback;
    connect(&playback, &Playback::happened, this, &PlayActions::tellOf);
    connect(&playback, &Playback::changed, this, [this, &playback] {
        if (!playback.isPlaying() || playback.log().entries().empty()) {
            context_.notices.withdraw(NoticeBar::Topic::Play);
        }
    });
}

void PlayActions::playOrStop() const {
    Playback& playback = context_.workspace.playback;
    playback.isPlaying() ? playback.stop() : playback.play();
}

bool PlayActions::canFireSelection() const {
    return !selectedName(context_).empty();
}

void PlayActions::fireSelection() const {
    context_.workspace.playback.fire(selectedName(context_));
}

void PlayActions::tellOf(const bsp::LogicEvent& event) const {
    const bsp::Map& map = context_.document().map();
    std::vector<NoticeBar::Offer> offers;
    if (event.kind == bsp::LogicEvent::Kind::LevelChange && event.entity) {
        // Triggers that lead to the same place share one level change.
        const bsp::Entity& trigger = map.entities()[*event.entity];
        for (const bsp::LevelChange& change : bsp::findLevelChanges(map)) {
            if (change.landmark == trigger.value("landmark") &&
                equalsIgnoringCase(map.entities()[change.entity].value("map"), trigger.value("map"))) {
                offers.push_back({Ui::tr("Follow level change"), [this, change] { opening_.follow(change); }});
            }
        }
    } else if (!isRunaway(event)) {
        return;
    }
    context_.notices.post(NoticeBar::Topic::Play,
                          toQString(eventText(context_.workspace.playback.logEntities(), event)), offers);
}

} // namespace squall::app
