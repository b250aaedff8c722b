#pragma once

class QWidget;

namespace squall::app {

class Workspace;

/// The strip under the view. It has the top view's cut and the coverage's legend, each only while that is shown.
QWidget* viewBar(Workspace& workspace);

} // namespace squall::app
