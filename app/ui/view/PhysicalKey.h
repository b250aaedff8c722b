#pragma once

#include <Qt>

class QKeyEvent;

namespace squall::app {

/// The key as a US keyboard would label it, for the letters and digits that steer the camera; other keys as Qt reports
/// them.
Qt::Key physicalKey(const QKeyEvent& event);

} // namespace squall::app
