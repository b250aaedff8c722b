#pragma once

#include <filesystem>
#include <string>

class QImage;

namespace squall::app {

/// The bytes of a JPEG or a BMP if the extension says so, and otherwise of a PNG. Both functions throw Error.
std::string encodedImage(const std::filesystem::path& target, const QImage& image);
void saveImage(const std::filesystem::path& target, const QImage& image);

} // namespace squall::app
