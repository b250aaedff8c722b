#include "app/ui/actions/ActionContext.h"

#include "app/files/MapFolders.h"
#include "app/files/UserFolders.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Text.h"
#include "bsp/game/EntityBox.h"
#include "bsp/vfs/MapPaths.h"
#include "viewer/navigation/Viewpoints.h"

#include <QApplication>
#include <QDockWidget>
#include <QStatusTipEvent>

namespace squall::app {

bool ActionContext::attempt(const std::function<bool()>& work) const {
    // A shortcut does not move the focus, so a number that is being typed has not reached the document yet.
    if (QWidget* focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->setFocus();
    }
    try {
        return workspace.loader.holdingBack(work);
    } catch (const std::exception& error) {
        showError(&window, shown(error.what()));
        return false;
    }
}

void ActionContext::report(const QString& done, const std::vector<Text>& remarks) const {
    if (remarks.empty()) {
        notices.withdraw(NoticeBar::Topic::Result);
        QStatusTipEvent tip(done);
        QApplication::sendEvent(&window, &tip);
    } else {
        notices.post(NoticeBar::Topic::Result, done + " " + joined(remarks, " "));
    }
}

std::filesystem::path ActionContext::suggest(const std::string& fileName) const {
    const bool isOnDisk = document().hasMap() && !opened().isDemo();
    const std::filesystem::path folder = isOnDisk ? bsp::fileOnDisk(opened().path).parent_path() : "";
    return (isFolder(folder) ? folder : userFolder(QStandardPaths::DocumentsLocation)) / pathFromUtf8(fileName);
}

void ActionContext::goToSelection() const {
    const bsp::EntityStates& states = workspace.playback.entities();
    const std::optional<std::uint32_t> selected = workspace.view.switches().selectedEntity;
    if (const std::optional<bsp::Box> box =
            selected ? bsp::entityBox(document().map(), states, *selected) : std::nullopt) {
        workspace.navigator.goTo(viewer::cameraLookingAt(document().map(), states, *box, workspace.view.camera()));
    } else {
        report(Ui::tr("This entity has no place in the map."));
    }
}

void ActionContext::showPanel(const char* id) const {
    auto* dock = window.findChild<QDockWidget*>(id);
    dock->show();
    dock->raise();
}

QString joined(const std::vector<Text>& sentences, const QString& separator) {
    constexpr std::size_t mostShown = 4;
    QStringList parts;
    for (std::size_t i = 0; i < std::min(sentences.size(), mostShown); ++i) {
        parts << shown(sentences[i].str());
    }
    if (sentences.size() > mostShown) {
        parts << Ui::tr("And {} more.", sentences.size() - mostShown);
    }
    return parts.join(separator);
}

} // namespace squall::app
