#pragma once

class QStatusBar;

namespace squall::app {

class MapView;
class Workspace;

/// The status bar shows the camera's position, what the frame drew, what the game's cl_raininfo prints, and the
/// progress of a load.
QStatusBar* statusBarFor(Workspace& workspace, const MapView& view);

} // namespace squall::app
