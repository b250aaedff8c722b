#include "bsp/game/Names.h"

#include "bsp/game/EntityClass.h"
#include "bsp/game/Spawn.h"

#include <utility>

namespace squall::bsp {

Names::Names(const Map& map, std::span<const Entity> entities, const TargetSyntax& syntax,
             std::vector<std::string> listeners)
    : syntax_(syntax), listeners_(std::move(listeners)) {
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        const Entity& entity = entities[index];
        firstNamesakes_.push_back(index);
        if (Name* name = plain(entity.value("targetname"));
            name != nullptr && classOf(map, entity).play.behaviour != Behaviour::Weather && !isLeftOut(map, entity)) {
            name->entities.push_back(index);
            firstNamesakes_.back() = name->entities.front();
        }
    }
    for (const std::string& listener : listeners_) {
        if (Name* name = plain(listener)) {
            ++name->listeners;
        }
    }
}

Name* Names::find(std::string_view text) {
    const auto found = names_.find(text);
    return found != names_.end() ? &found->second : nullptr;
}

Name* Names::plain(std::string_view text) {
    return text.empty() ? nullptr : &names_.try_emplace(text, Name{.text = text}).first->second;
}

Target Names::target(std::string_view reference) {
    const auto isName = [this](std::string_view text) {
        const Name* name = find(text);
        return name != nullptr && (!name->entities.empty() || name->listeners > 0);
    };
    const TargetParts parts = splitTarget(reference, syntax_, isName);
    Target target{plain(parts.name)};
    if (parts.prefix == '+' || parts.prefix == '-') {
        target.type = parts.prefix == '+' ? UseType::On : UseType::Off;
    }
    return target;
}

} // namespace squall::bsp
