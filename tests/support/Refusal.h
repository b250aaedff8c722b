#pragma once

#include "bsp/base/Error.h"

#include <QString>

namespace squall::test {

/// The message of the Error that the action throws; empty if it throws none.
template <typename Action>
QString refusalOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace squall::test
