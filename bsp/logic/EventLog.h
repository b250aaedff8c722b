#pragma once

#include "bsp/game/Names.h"
#include "bsp/logic/LogicEvent.h"
#include "bsp/logic/Schedule.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace squall::bsp {

/// Keeps events until they are taken. Each kind has its own limit, so a flood of one loses none of another.
class EventLog {
public:
    explicit EventLog(const Schedule& schedule) : schedule_(schedule) {}

    void add(LogicEvent::Kind kind, std::optional<std::uint32_t> source, std::optional<std::uint32_t> entity,
             std::string_view name = {}, UseType type = UseType::Toggle);
    std::vector<LogicEvent> take();

private:
    const Schedule& schedule_;
    std::vector<LogicEvent> events_;
    std::array<std::size_t, static_cast<std::size_t>(LogicEvent::Kind::Overflow) + 1> sizes_{};
};

} // namespace squall::bsp
