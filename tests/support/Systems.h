#pragma once

#include <QtGlobal>

namespace squall::test {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

} // namespace squall::test

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (squall::test::isWindows)                                                                                       \
    QSKIP(reason)
