#pragma once

class QStatusBar;

namespace squall::app {

class MapView;
class Workspace;

/// The status bar shows the camera's position, the live drips, a frame's time and the progress of a load.
QStatusBar* statusBarFor(Workspace& workspace, const MapView& view);

} // namespace squall::app
