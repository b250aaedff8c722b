#include "tests/viewer/TestRenderer.h"

#include "bsp/Trace.h"
#include "bsp/Visibility.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "tests/support/AddedEntities.h"
#include "tests/support/TestPaths.h"
#include "viewer/gl/GlContext.h"
#include "viewer/gl/GlRenderer.h"
#include "viewer/soft/SoftRenderer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <glm/trigonometric.hpp>

namespace squall::test {

namespace {

std::shared_ptr<void> sharedGl() {
    static std::weak_ptr<void> last;
    std::shared_ptr<void> gl = last.lock();
    if (!gl) {
        last = gl = std::make_shared<viewer::OffscreenGl>(QSize(1280, 720));
    }
    return gl;
}

glm::dvec3 channelsOf(QRgb pixel) {
    return {qRed(pixel), qGreen(pixel), qBlue(pixel)};
}

glm::dvec3 boxMean(const QImage& image, int column, int row) {
    const int side = image.width() / 320;
    glm::dvec3 sum(0);
    for (int i = 0; i < side * side; ++i) {
        sum += channelsOf(image.pixel(column * side + i % side, row * side + i / side));
    }
    return sum / static_cast<double>(side * side);
}

std::vector<ReferenceView> dryViewsIn(const std::filesystem::path& folder) {
    std::vector<ReferenceView> views;
    const QByteArray text = QByteArray::fromStdString(readFile(folder / "views.json", limits::megabyte));
    for (const QJsonValue entry : QJsonDocument::fromJson(text).array()) {
        const auto camera = [&](int i) { return static_cast<float>(entry[u"camera"][i].toDouble()); };
        const auto file = [&](QStringView key) { return entry[key].toString().toStdString(); };
        if (entry[u"weather"].isUndefined()) {
            views.push_back({sharedPath("maps") / file(u"map"),
                             {{camera(0), camera(1), camera(2)}, camera(3), camera(4)},
                             folder / file(u"picture"),
                             entry[u"added"].isUndefined() ? std::filesystem::path() : folder / file(u"added")});
        }
    }
    return views;
}

} // namespace

TestRenderer::TestRenderer(std::shared_ptr<const bsp::Map> map, RendererKind kind)
    : map_(std::move(map)), kind_(kind), builder_(*map_) {
    if (kind != RendererKind::Soft) {
        gl_ = sharedGl();
        renderer_ = std::make_unique<viewer::GlRenderer>(*map_, kind == RendererKind::Gl ? viewer::Quality::Fast
                                                                                         : viewer::Quality::Smooth);
    } else {
        renderer_ = std::make_unique<viewer::SoftRenderer>(*map_);
    }
}

QImage TestRenderer::draw(const viewer::Frame& frame) {
    submit(frame);
    return kind_ != RendererKind::Soft ? viewer::readFramebuffer({frame.size.x, frame.size.y})
                                       : static_cast<viewer::SoftRenderer&>(*renderer_).image().copy();
}

viewer::Frame withoutOcclusion(viewer::Frame frame) {
    const bsp::Range world{static_cast<std::uint32_t>(frame.batchFaces.size()),
                           static_cast<std::uint32_t>(frame.worldFaces.size())};
    frame.batchFaces.insert(frame.batchFaces.end(), frame.worldFaces.begin(), frame.worldFaces.end());
    std::vector<viewer::TranslucentItem> items{{.faces = {viewer::worldEntity, world}}};
    for (const viewer::FaceBatch& batch : frame.solidBatches) {
        items.push_back({.faces = batch});
    }
    frame.translucent.insert(frame.translucent.begin(), items.begin(), items.end());
    frame.worldFaces.clear();
    frame.solidBatches.clear();
    return frame;
}

viewer::Camera cameraTowards(glm::vec3 eye, glm::vec3 target, float horizontalFov) {
    const glm::vec3 sight = target - eye;
    return {eye, glm::degrees(std::atan2(-sight.z, glm::length(glm::vec2(sight)))),
            glm::degrees(std::atan2(sight.y, sight.x)), horizontalFov};
}

viewer::Camera openCamera(const bsp::Map& map, weather::Random& random) {
    const bsp::Box& box = map.world().bounds;
    while (true) {
        const glm::vec3 eye{random.uniform(box.min.x, box.max.x), random.uniform(box.min.y, box.max.y),
                            random.uniform(box.min.z, box.max.z)};
        bool isOpen = contentsAt(map, eye) == bsp::Contents::Empty;
        for (int i = 0; isOpen && i < 8; ++i) {
            const glm::vec3 corner = glm::vec3(i & 1, i >> 1 & 1, i >> 2) * 16.0F - 8.0F;
            isOpen = !traceWorld(map, eye, eye + corner, bsp::allButEmpty).hit();
        }
        if (isOpen) {
            return {eye, random.uniform(-20, 50), random.uniform(0, 360)};
        }
    }
}

double pictureError(const QImage& picture, const QImage& reference) {
    glm::dvec3 difference(0);
    glm::dvec3 total(0);
    for (int row = 0; row < 180; ++row) {
        for (int column = 0; column < 320; ++column) {
            const glm::dvec3 expected = boxMean(reference, column, row);
            difference += glm::abs(boxMean(picture, column, row) - expected);
            total += expected;
        }
    }
    return glm::dot(difference, glm::dvec3(1)) / glm::dot(total, glm::dvec3(1));
}

std::vector<ReferenceView> dryReferenceViews() {
    return dryViewsIn(sharedPath("reference"));
}

std::vector<ReferenceView> modelReferenceViews() {
    return dryViewsIn(sharedPath("reference/models"));
}

std::shared_ptr<const bsp::Map> loadWithModels(const ReferenceView& view) {
    return loadWithEntities(view.map, view.added.empty() ? "" : readFile(view.added, limits::megabyte),
                            sharedPath("reference/models/files") / view.map.parent_path().parent_path().filename());
}

void addViewRows(const std::vector<ReferenceView>& views) {
    QTest::addColumn<ReferenceView>("view");
    QVERIFY(!views.empty());
    for (const ReferenceView& view : views) {
        QTest::newRow(view.picture.stem().string().c_str()) << view;
    }
}

double errorAgainstEngine(std::shared_ptr<const bsp::Map> map, RendererKind kind, const ReferenceView& view) {
    return pictureError(TestRenderer(std::move(map), kind).take({.camera = view.camera, .size = {1280, 720}}),
                        QImage(QString::fromStdString(view.picture.string())));
}

} // namespace squall::test
