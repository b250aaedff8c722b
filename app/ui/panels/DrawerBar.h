#pragma once

class QWidget;

namespace squall::app {

class PanelLayout;
struct ActionContext;

/// The drawer's tabs, which stay in sight while it is shut, with Back and a caption that says which weather is shown.
QWidget* drawerBar(const ActionContext& context, const PanelLayout& layout);

} // namespace squall::app
