#pragma once

#include "bsp/Entity.h"
#include "bsp/vfs/GameFiles.h"
#include "weather/checks/Check.h"

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace squall::test {

enum class Cure : std::uint8_t { ByFix, ByHand };

/// A fault, and a near miss that differs from it in one thing.
struct FindingCase {
    std::string_view id;
    std::string_view fault;
    /// Words that the finding's message must contain.
    std::string_view says;
    Cure cure = Cure::ByFix;
    /// Makes the input: with the fault if given true, and the near miss if given false.
    std::function<weather::CheckInput(bool)> make;
};

std::vector<FindingCase> findingCases();

/// A mod that has these files and nothing else.
bsp::GameFiles modWith(const std::vector<bsp::KeyValue>& files);

} // namespace squall::test
