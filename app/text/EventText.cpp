#include "app/text/EventText.h"

#include "bsp/base/Strings.h"
#include "weather/entities/Dialects.h"

#include <algorithm>
#include <string>

namespace squall::app {
namespace {

using Kind = bsp::LogicEvent::Kind;

} // namespace

Text entityText(const bsp::Entity& entity) {
    const std::string className = excerpt(entity.className());
    if (const std::string_view name = entity.value("targetname"); !name.empty()) {
        return Text::tr("{} “{}”", className, excerpt(name));
    }
    const std::string_view model = entity.value("model");
    return model.starts_with('*') ? Text::compose("{} {}", className, excerpt(model)) : Text::compose("{}", className);
}

namespace {

Text listenerText(std::span<const bsp::Entity> entities, const std::string& name) {
    const auto effect = std::ranges::find_if(entities, [&](const bsp::Entity& entity) {
        return !name.empty() && entity.value("targetname") == name &&
               weather::isEffect(entity, weather::defaultProfile());
    });
    return effect != entities.end() ? entityText(*effect) : Text::tr("the modifier “{}”", excerpt(name));
}

} // namespace

Text eventText(std::span<const bsp::Entity> entities, const bsp::LogicEvent& event) {
    const std::string name = excerpt(event.name);
    const Text source = event.source ? entityText(entities[*event.source]) : Text();
    const Text entity = event.entity ? entityText(entities[*event.entity]) : listenerText(entities, event.name);
    switch (event.kind) {
    case Kind::Fired:
    case Kind::Heard:
        return event.source ? Text::tr("{} fires {}.", source, entity) : Text::tr("Fired: {}.", entity);
    case Kind::Touched:
        return Text::tr("The player touches {}.", entity);
    case Kind::Used:
        return Text::tr("The player uses {}.", entity);
    case Kind::Killed:
        return event.source ? Text::tr("{} removes {}.", source, entity) : Text::tr("Removed: {}.", entity);
    case Kind::Locked:
        return Text::tr("{} is locked by its master “{}”.", entity, name);
    case Kind::NotPlayed:
        return Text::tr("Squall does not play {}.", entity);
    case Kind::NoTarget:
        return event.source ? Text::tr("{} fires “{}”, but nothing has that name.", source, name)
                            : Text::tr("Nothing has the name “{}”.", name);
    case Kind::LevelChange:
        return Text::tr("The game would now change to the map “{}”.", name);
    case Kind::Loop:
        return Text::tr("{} is fired again and again with no delay, so Squall has broken the loop.", entity);
    case Kind::Overflow:
        break;
    }
    return Text::tr("Too many firings are due at once, so Squall has dropped some.");
}

bool isRunaway(const bsp::LogicEvent& event) {
    return event.kind == Kind::Loop || event.kind == Kind::Overflow;
}

} // namespace squall::app
