#pragma once

#include "bsp/Texture.h"

#include <QImage>

#include <filesystem>
#include <string>

namespace squall::app {

/// The bytes of a JPEG or a BMP if the extension says so, and otherwise of a PNG. Both functions throw Error.
std::string encodedImage(const std::filesystem::path& target, const QImage& image);
void saveImage(const std::filesystem::path& target, const QImage& image);

QImage toQImage(const bsp::Image& image);

} // namespace squall::app
