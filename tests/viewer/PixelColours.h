#pragma once

#include "tests/viewer/TestRenderer.h"
#include "viewer/Scene.h"

#include <QByteArray>
#include <QImage>
#include <QRgb>
#include <QString>
#include <QTest>

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

namespace squall::test {

/// The width and height of the picture of a sceneOf.
inline constexpr int pictureSide = 64;

inline viewer::Scene sceneOf(glm::vec3 eye, glm::vec3 target, float fov = 20) {
    return {.camera = cameraTowards(eye, target, fov), .size = {pictureSide, pictureSide}};
}

inline glm::vec3 colourAt(const QImage& picture, int x = pictureSide / 2, int y = pictureSide / 2) {
    const QRgb pixel = picture.pixel(x, y);
    return {qRed(pixel), qGreen(pixel), qBlue(pixel)};
}

inline bool isNear(glm::vec3 a, glm::vec3 b, float tolerance = 3) {
    return glm::all(glm::lessThanEqual(glm::abs(a - b), glm::vec3(tolerance)));
}

inline QByteArray describe(glm::vec3 got, glm::vec3 expected) {
    return QString::asprintf("got %.0f %.0f %.0f, expected %.0f %.0f %.0f", got.r, got.g, got.b, expected.r, expected.g,
                             expected.b)
        .toUtf8();
}

} // namespace squall::test

#define COMPARE_COLOURS(got, expected) QVERIFY2(isNear(got, expected), describe(got, expected))
