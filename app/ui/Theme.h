#pragma once

#include <QString>

namespace squall::app {

/// `name` is "light" or "dark"; anything else selects the system's own look.
void useTheme(const QString& name);

} // namespace squall::app
