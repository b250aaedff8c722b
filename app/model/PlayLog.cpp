#include "app/model/PlayLog.h"

#include <algorithm>

namespace squall::app {
namespace {

bool areNamesakes(std::span<const bsp::Entity> entities, std::optional<std::uint32_t> a,
                  std::optional<std::uint32_t> b) {
    if (a == b || !a || !b) {
        return a == b;
    }
    const bsp::Entity& first = entities[*a];
    const bsp::Entity& second = entities[*b];
    const std::string_view name = first.value("targetname");
    return !name.empty() && name == second.value("targetname") && first.className() == second.className();
}

} // namespace

bool PlayLog::add(std::span<const bsp::Entity> entities, const bsp::LogicEvent& event) {
    const auto earlier = std::ranges::find_if(entries_, [&](const Entry& entry) {
        const bsp::LogicEvent& other = entry.event;
        return other.kind == event.kind && other.source == event.source && other.name == event.name &&
               areNamesakes(entities, other.entity, event.entity);
    });
    const bool isNew = earlier == entries_.end();
    if (!isNew && earlier->event.time == event.time) {
        return false;
    }
    const Entry entry{event, isNew ? 1 : earlier->count + 1};
    if (!isNew) {
        entries_.erase(earlier);
    } else if (entries_.size() == longest) {
        entries_.pop_front();
    }
    entries_.push_back(entry);
    return isNew;
}

} // namespace squall::app
