#include "bsp/Trace.h"
#include "bsp/Visibility.h"
#include "tests/bsp/MapParts.h"
#include "tests/support/Properties.h"
#include "tests/support/TestPaths.h"

#include <QTest>

#include <algorithm>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

/// A random point off the grid, so that no segment runs along a plane or through an edge.
glm::vec3 anyPointAround(const Box& box) {
    glm::vec3 share;
    for (int axis = 0; axis < 3; ++axis) {
        share[axis] = static_cast<float>(anyBelow(11000) - 500) / 10007 + 1e-5F;
    }
    return glm::mix(box.min, box.max, share);
}

/// The share of the way at which a segment first meets the front of a solid face. The tree is not used.
float firstFaceOnTheWay(const Map& map, glm::vec3 start, glm::vec3 end) {
    float first = 1;
    for (const Face& face : map.world().faces.of(map.faces)) {
        const float from = face.plane.distanceTo(start);
        const float to = face.plane.distanceTo(end);
        if (face.surface == SurfaceType::Liquid || from < 0 || to >= 0) {
            continue;
        }
        const float share = from / (from - to);
        const glm::vec3 point = glm::mix(start, end, share);
        const std::span<const glm::vec3> corners = face.vertices.of(map.vertices);
        bool isInside = true;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::vec3 edge = corners[(i + 1) % corners.size()] - corners[i];
            isInside &= glm::dot(glm::cross(point - corners[i], edge), face.plane.normal) >= 0;
        }
        first = isInside ? std::min(first, share) : first;
    }
    return first;
}

/// The share of the way at which a segment enters a model's solid, found by cutting it at every plane of the map.
float firstSolidPiece(const Map& map, const Model& model, const Pose& pose, glm::vec3 start, glm::vec3 end) {
    start = pose.toModel(start);
    end = pose.toModel(end);
    std::vector<float> cuts{0, 1};
    for (const Node& node : map.nodes) {
        const float from = node.plane.distanceTo(start);
        const float to = node.plane.distanceTo(end);
        if ((from < 0) != (to < 0)) {
            cuts.push_back(from / (from - to));
        }
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        if (stopsTrace(map.leaves[leafAt(map, model, glm::mix(start, end, (cuts[i] + cuts[i + 1]) / 2))].contents)) {
            return cuts[i];
        }
    }
    return 1;
}

bool endsAt(const Trace& result, float share, glm::vec3 start, glm::vec3 end) {
    const glm::vec3 contact = glm::mix(start, end, share);
    if (!result.hit() || result.startsSolid) {
        return share == result.fraction && result.end == (result.hit() ? start : end);
    }
    const float gap = glm::dot(result.end - contact, result.normal);
    return share < 1 && result.fraction <= share && (std::abs(gap - traceMargin) < 0.01F || result.fraction == 0);
}

constexpr int segmentsPerCase = 30;

} // namespace

/// Queries of the BSP tree: traces and the PVS. The yard's model *1 is the canopy.
class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void tracesAgreeWithTheFaces() {
        const auto map = loadMap(fixturePath("formats/quake/maps/yard29.bsp")).map;
        int hits = 0;
        QVERIFY(holds([&] {
            for (int i = 0; i < segmentsPerCase; ++i) {
                const glm::vec3 start = anyPointAround(map->world().bounds);
                const glm::vec3 end = anyPointAround(map->world().bounds);
                if (!stopsTrace(contentsAt(*map, start))) {
                    const Trace result = traceWorld(*map, start, end);
                    RC_ASSERT(endsAt(result, firstFaceOnTheWay(*map, start, end), start, end));
                    hits += result.hit() ? 1 : 0;
                }
            }
        }));
        QVERIFY(hits > 100);
    }

    void tracesAgreeWithThePlanes() {
        const auto turned = mapWith({"func_rotating model=*1 angles=35,70,15 origin=100,-50,100"});
        const auto quake2 = loadMap(fixturePath("formats/quake2/maps/yard38.bsp")).map;
        const std::array<std::uint32_t, 1> first{0};
        for (const Map* map : {turned.get(), quake2.get()}) {
            const BrushState& state = map->spawnStates.brushes.at(0);
            const Model& model = map->models[map->brushEntities.at(0).model];
            int entityHits = 0;
            QVERIFY(holds([&] {
                for (int i = 0; i < segmentsPerCase; ++i) {
                    const glm::vec3 start = anyPointAround(map->world().bounds);
                    const glm::vec3 end = anyPointAround(i % 2 == 0 ? map->world().bounds : state.bounds);
                    const float share = std::min(firstSolidPiece(*map, map->world(), {}, start, end),
                                                 firstSolidPiece(*map, model, state.pose, start, end));
                    const Trace result = trace(*map, map->spawnStates, first, start, end);
                    RC_ASSERT(endsAt(result, share, start, end));
                    entityHits += result.brushEntity == 0 ? 1 : 0;
                }
            }));
            QVERIFY(entityHits > 20);
        }
    }

    void seesByThePvs() {
        const auto map = mapWith({"func_wall model=*1"});
        Pvs pvs;
        pvs.read(*map, eyeClusters(*map, {1152, 576, 64}));
        QVERIFY(pvs.has(2) && !pvs.has(3) && !pvs.hasAny(map->spawnStates.brushes[0].clusters));
        pvs.read(*map, eyeClusters(*map, {-256, -256, -40}));
        QCOMPARE(pvs.count().value(), 1U);
        pvs.read(*map, eyeClusters(*map, {-256, -256, -20}));
        QVERIFY(pvs.count().value() > 1 && pvs.hasAny(map->spawnStates.brushes[0].clusters));
        pvs.read(*map, eyeClusters(*map, {0, 0, 800}));
        QVERIFY(pvs.isEverything());
    }
};

QTEST_APPLESS_MAIN(TraceTest)
#include "TraceTest.moc"
