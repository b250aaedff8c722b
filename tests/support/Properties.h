#pragma once

// anyBelow(limit) draws a number, and holds(property) tries the property on many draws. Debian has no RapidCheck for
// Windows, where a failing case is therefore not shrunk.

#ifdef SQUALL_RAPIDCHECK

#include <rapidcheck.h>

namespace squall::test {

inline int anyBelow(int limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

bool holds(const auto& property) {
    return rc::check(property);
}

} // namespace squall::test

#else

#include <random>
#include <sstream>
#include <stdexcept>

#define RC_ASSERT(condition) ((condition) ? void() : throw std::runtime_error(#condition))
#define RC_LOG() std::ostringstream()

namespace squall::test {

inline int anyBelow(int limit) {
    static std::mt19937 random(1);
    return std::uniform_int_distribution(0, limit - 1)(random);
}

bool holds(const auto& property) {
    for (int i = 0; i < 100; ++i) {
        property();
    }
    return true;
}

} // namespace squall::test

#endif
