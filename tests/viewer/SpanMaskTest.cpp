#include "viewer/soft/SpanMask.h"
#include "viewer/soft/kernels/Kernels.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <random>
#include <span>
#include <vector>

using namespace squall::viewer;

/// Edges become spans, and SpanMask gives each pixel to the first span that covers it.
class SpanMaskTest : public QObject {
    Q_OBJECT

private slots:
    void givesEachPixelToOneOfTwoNeighbours() {
        constexpr int size = soft::maxBandHeight;
        const std::array<soft::Point, 4> rim{{{-1, -1}, {size, -1}, {size, size}, {-1, size}}};
        std::minstd_rand random(1);
        for (const int lanes : {1, 8, 16}) {
            for (int round = 0; round < 300; ++round) {
                // Corners at quarters of a pixel put many edges right through pixel centres.
                const soft::Point hub{static_cast<float>(random() % (4 * size)) / 4,
                                      static_cast<float>(random() % (4 * size)) / 4};
                std::vector<int> hits(std::size_t{size} * size);
                for (std::size_t i = 0; i < rim.size(); ++i) {
                    const std::array points{hub, rim[i], rim[(i + 1) % rim.size()]};
                    std::array<soft::Span, size> spans;
                    const int count = soft::chooseKernels(lanes).scanEdges({points}, {0, size}, size, spans.data());
                    for (const soft::Span span : std::span(spans).first(count)) {
                        std::for_each_n(&hits[span.y * size + span.begin], span.end - span.begin, [](int& n) { ++n; });
                    }
                }
                QCOMPARE(std::ranges::count(hits, 1), size * size);
            }
        }
    }

    void coversEachPixelOnce() {
        std::minstd_rand random(2);
        for (const int width : {1, 63, 64, 65, 333}) {
            soft::SpanMask mask;
            mask.reset({10, 14}, width);
            std::vector<int> expected(static_cast<std::size_t>(14 * width));
            std::vector<int> owners = expected;
            const auto record = [&](soft::Spans spans, int owner) {
                for (const soft::Span span : spans) {
                    std::for_each_n(&owners[span.y * width + span.begin], span.end - span.begin,
                                    [&](int& o) { o += owner; });
                }
            };
            for (int owner = 1; owner < 30; ++owner) {
                const auto begin = static_cast<int>(random() % width);
                const soft::Span span{10 + owner % 4, begin,
                                      std::min(width, begin + 1 + static_cast<int>(random() % 140))};
                const auto row = expected.begin() + std::ptrdiff_t{span.y} * width;
                std::replace(row + span.begin, row + span.end, 0, owner);
                if (mask.mayShow({span.y, span.y + 1}, span.begin, span.end)) {
                    record(mask.take({&span, 1}), owner);
                }
            }
            record(mask.takeRest(), 99);
            std::replace(expected.begin() + std::ptrdiff_t{10} * width, expected.end(), 0, 99);
            QVERIFY(mask.isFull());
            QCOMPARE(owners, expected);
        }
    }
};

QTEST_APPLESS_MAIN(SpanMaskTest)
#include "SpanMaskTest.moc"
