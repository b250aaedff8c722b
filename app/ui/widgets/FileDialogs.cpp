#include "app/ui/widgets/FileDialogs.h"

#include "app/text/QtText.h"

#include <QFileDialog>

namespace squall::app {

std::filesystem::path chooseFileToOpen(QWidget* parent, const QString& title, const std::filesystem::path& folder,
                                       const QString& filter) {
    return toPath(
        QFileDialog::getOpenFileName(parent, title, pathText(folder), filter + ";;" + Ui::tr("All files (*)")));
}

std::filesystem::path chooseFileToSave(QWidget* parent, const QString& title, const std::filesystem::path& suggestion,
                                       const QString& filter) {
    QFileDialog dialog(parent, title, pathText(suggestion.parent_path()), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(pathText(suggestion.extension()));
    dialog.selectFile(pathText(suggestion.filename()));
    return dialog.exec() == QDialog::Accepted ? toPath(dialog.selectedFiles().value(0)) : std::filesystem::path();
}

std::filesystem::path chooseFolder(QWidget* parent, const QString& title, const std::filesystem::path& start) {
    return toPath(QFileDialog::getExistingDirectory(parent, title, pathText(start)));
}

} // namespace squall::app
