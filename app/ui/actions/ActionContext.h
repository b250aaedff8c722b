#pragma once

#include "app/files/OpenedMap.h"
#include "app/model/Document.h"
#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/widgets/NoticeBar.h"
#include "bsp/base/Text.h"

#include <QString>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

class QWidget;

namespace squall::app {

/// Stored layouts know the Story panel by this name.
inline constexpr const char* storyPanelId = "fades";

/// What the window's actions work on, and how they report to the user.
struct ActionContext {
    Workspace& workspace;
    QWidget& window;
    NoticeBar& notices;

    Document& document() const { return workspace.document; }
    const OpenedMap& opened() const { return *workspace.document.opened(); }

    /// Commits any value that is being typed, runs `work`, and shows any exception that it throws. Returns false if
    /// `work` threw or returned false. A map that is being loaded does not replace the open one until `work` is done.
    bool attempt(const std::function<bool()>& work) const;
    /// Shows `done` in the status bar, or in a notice if there are remarks to read.
    void report(const QString& done, const std::vector<Text>& remarks = {}) const;
    /// A path for `fileName` beside the map, or among the user's documents for the demo.
    std::filesystem::path suggest(const std::string& fileName) const;
    /// Puts the camera where it sees the selected entity.
    void goToSelection() const;
    /// Opens the dock with this object name.
    void showPanel(const char* id) const;
};

QString joined(const std::vector<Text>& sentences, const QString& separator);

} // namespace squall::app
