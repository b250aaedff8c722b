#pragma once

class QWidget;

namespace squall::app {

class Workspace;

/// Changes apply at once, except the language, the code page and the folders, which wait for the dialog to close.
void editSettings(QWidget* parent, Workspace& workspace);

} // namespace squall::app
