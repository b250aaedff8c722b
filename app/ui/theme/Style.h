#pragma once

class QStyle;

namespace squall::app {

/// Squall's look, for every standard widget.
QStyle* makeStyle();

} // namespace squall::app
