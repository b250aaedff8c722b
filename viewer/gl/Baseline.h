#pragma once

#include <QSize>

namespace squall::viewer {

/// The baseline for frame times: the mean milliseconds for a clear, one depth-tested full-screen quad in perspective,
/// and glFinish. The quad has a bilinear nearest-mip texture times a bilinear lightmap. Draws into the current
/// context's bound framebuffer.
double measureBaseline(QSize size, int frameCount);

} // namespace squall::viewer
