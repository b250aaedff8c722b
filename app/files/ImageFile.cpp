#include "app/files/ImageFile.h"

#include "app/files/WeatherOutput.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <QBuffer>
#include <QImageWriter>

namespace squall::app {

std::string encodedImage(const std::filesystem::path& target, const QImage& image) {
    const std::string extension = extensionOf(target);
    const bool namesFormat = extension == ".jpg" || extension == ".jpeg" || extension == ".bmp";
    QBuffer buffer;
    QImageWriter writer(&buffer, namesFormat ? extension.c_str() + 1 : "png");
    // For PNG, a high quality means light compression, which is much quicker.
    writer.setQuality(85);
    if (!writer.write(image)) {
        throw Error(toUtf8(target), Text::tr("cannot be written: {}", writer.errorString().toStdString()));
    }
    return buffer.data().toStdString();
}

void saveImage(const std::filesystem::path& target, const QImage& image) {
    requireNoOtherKind(target, ".png");
    writeFile(target, encodedImage(target, image));
}

QImage toQImage(const bsp::Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888)
        .copy();
}

} // namespace squall::app
