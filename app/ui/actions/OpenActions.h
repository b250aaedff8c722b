#pragma once

#include "app/files/OpenedMap.h"
#include "app/ui/actions/ActionContext.h"
#include "bsp/game/Targets.h"

#include <QObject>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QMenu;

namespace squall::app {

class SaveActions;

/// Opens maps, reports problems with their files, and offers to restore lost weather.
class OpenActions : public QObject {
public:
    OpenActions(const ActionContext& context, SaveActions& saving);

    /// An empty path opens the demo. A folder opens as a mod, and a source offers its compiled map. If the map is
    /// refused, the open one stays. `then` runs once the new map is open.
    void open(const std::filesystem::path& path, const std::function<void()>& then = {});
    void openByDialog();
    void openModByDialog();
    void addRecentMaps(QMenu& menu);
    /// Posts the ways to open one's own map, for a start that shows the demo.
    void welcome();
    /// Takes the eight values of any .pcs as an edit.
    void importPcs(const std::filesystem::path& path);
    void importPcsByDialog();
    /// Posts notices about the open map's files: faults, a conflict with the edits, and lost weather.
    void tellOfFiles() const;
    /// Opens the next map with the player's rain and running fade.
    void follow(const bsp::LevelChange& change);

private:
    /// Opens the first of these that can be opened. Only the last one's refusal is shown.
    void openFirstOf(const std::vector<std::filesystem::path>& paths, const std::function<void()>& then);
    /// These two return the maps to try next, if any.
    std::vector<std::filesystem::path> openMod(const std::filesystem::path& folder) const;
    std::vector<std::filesystem::path> offerCompiled(const std::filesystem::path& source) const;
    void arrive(std::shared_ptr<const OpenedMap> opened);

    void tellOfReading() const;
    void askForHalfLife() const;
    void offerLostWeather() const;

    const ActionContext& context_;
    SaveActions& saving_;
};

} // namespace squall::app
