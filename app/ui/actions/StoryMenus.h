#pragma once

class QMenu;

namespace squall::app {

struct WindowActions;

/// What can become a new clip.
void addNewClipCommands(QMenu& menu, WindowActions& actions);
/// What can fire the selected clip or modifier.
void addFiredByCommands(QMenu& menu, WindowActions& actions);
/// The same as a submenu.
void addFiredByMenu(QMenu& menu, WindowActions& actions);
/// What can be done with the selected clip.
void addClipCommands(QMenu& menu, WindowActions& actions);
/// The parts that the selected entity can play in the story.
void addStoryRoleCommands(QMenu& menu, WindowActions& actions);

} // namespace squall::app
