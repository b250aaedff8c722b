#pragma once

#include "bsp/base/Error.h"

#include <cstdlib>

namespace squall::test {

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

template <typename Read>
void allowingRefusal(const Read& read) {
    try {
        read();
    } catch (const Error&) {
        return;
    }
}

} // namespace squall::test
