#include "tests/support/Pictures.h"

#include <QImage>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace squall::test {

int differingPixels(const QImage& a, const QImage& b, int tolerance) {
    if (a.size() != b.size()) {
        throw std::runtime_error("The pictures differ in size");
    }
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const auto gap = [one = a.pixel(x, y), other = b.pixel(x, y)](int (*channel)(QRgb)) {
                return std::abs(channel(one) - channel(other));
            };
            count += std::max({gap(qRed), gap(qGreen), gap(qBlue)}) > tolerance ? 1 : 0;
        }
    }
    return count;
}

} // namespace squall::test
