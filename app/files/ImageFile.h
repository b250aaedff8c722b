#pragma once

#include <filesystem>

class QImage;

namespace squall::app {

/// Writes JPEG or BMP if the extension says so, and otherwise PNG. Throws Error.
void saveImage(const std::filesystem::path& target, const QImage& image);

} // namespace squall::app
