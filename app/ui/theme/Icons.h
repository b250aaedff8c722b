#pragma once

#include "app/ui/theme/Theme.h"

#include <QIcon>
#include <QRgb>
#include <QString>

class QImage;

namespace squall::app {

/// The icon with this id in resources/icons/symbols.svg. It is drawn anew for each size, and takes the accent colour
/// when it is switched on.
QIcon symbol(const QString& id, ColourRole role = &Colours::text);
/// A small rounded square of one colour.
QIcon swatch(QRgb colour);
/// A weather sprite on a dark square, brightened, since the sprites are faint and are added to the picture.
QIcon spriteIcon(const QImage& image);

} // namespace squall::app
