#pragma once

class QWidget;

namespace squall::app {

/// Shows the manual that is compiled into the program, in a window that can stay open beside the work.
void showManual(QWidget* window);

} // namespace squall::app
