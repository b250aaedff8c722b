#pragma once

class QImage;

namespace squall::test {

/// The number of pixels in which some channel differs by more than the tolerance. Throws for unequal sizes.
int differingPixels(const QImage& a, const QImage& b, int tolerance = 0);

} // namespace squall::test
