#include "bsp/logic/EventLog.h"

#include "bsp/base/Limits.h"

#include <algorithm>
#include <string>
#include <utility>

namespace squall::bsp {

void EventLog::add(LogicEvent::Kind kind, std::optional<std::uint32_t> source, std::optional<std::uint32_t> entity,
                   std::string_view name, UseType type) {
    const std::size_t maxBytes = (kind == LogicEvent::Kind::Heard ? 32 : 1) * limits::megabyte;
    if (std::size_t& bytes = sizes_[static_cast<std::size_t>(kind)]; bytes < maxBytes) {
        bytes += sizeof(LogicEvent) + name.size();
        events_.push_back({kind, std::max(0.0, schedule_.time()), source, entity, std::string(name), type});
    }
}

std::vector<LogicEvent> EventLog::take() {
    sizes_ = {};
    return std::exchange(events_, {});
}

} // namespace squall::bsp
