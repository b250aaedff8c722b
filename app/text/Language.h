#pragma once

#include <QString>

namespace squall::app {

/// Switches all text to "en" or "ru"; anything else follows the system. Needs the application object.
void useLanguage(const QString& code);

} // namespace squall::app
