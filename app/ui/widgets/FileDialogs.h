#pragma once

#include <QString>

#include <filesystem>

class QWidget;

// Each file dialog returns an empty path if the user cancels.
namespace squall::app {

std::filesystem::path chooseFileToOpen(QWidget* parent, const QString& title, const std::filesystem::path& folder,
                                       const QString& filter);

/// A name typed without an extension gets that of `suggestion`.
std::filesystem::path chooseFileToSave(QWidget* parent, const QString& title, const std::filesystem::path& suggestion,
                                       const QString& filter);

std::filesystem::path chooseFolder(QWidget* parent, const QString& title, const std::filesystem::path& start = {});

} // namespace squall::app
