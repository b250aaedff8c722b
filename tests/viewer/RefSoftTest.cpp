#include "viewer/soft/ColourTables.h"
#include "viewer/soft/SoftRenderer.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace squall;
using namespace squall::viewer;

namespace {

constexpr int textureSize = 64;
constexpr std::uint8_t backdropIndex = 10;

int testBlend(int strong, int weak) {
    return (3 * strong + weak) % 255;
}

/// A wall ahead of the camera in a Quake II map whose pixels can be read as numbers: colour i is the grey i, and the
/// light table gives the number of its row. On a screen of 256 by 256, a pixel is one unit and one texel of the wall,
/// and the screen's corner is texel (0, 0).
struct Wall {
    static constexpr int side = 256;
    static constexpr int luxelsAcross = side / 16 + 1;

    Wall() {
        bsp::Palette& palette = map.lightingModel.palette.emplace();
        for (std::uint8_t grey = 0; bsp::Rgba & colour : palette) {
            colour = {grey, grey, grey};
            ++grey;
        }
        map.lightingModel.textureScale = 2;
        map.lightingModel.paletteLightWeight = 384;
        for (int i = 0; i < 320 * 256; ++i) {
            const int row = i / 256;
            map.lightingModel.colormap.push_back(
                static_cast<std::uint8_t>(row < 64 ? row : testBlend(row - 64, i % 256)));
        }
        map.lighting.assign(std::size_t{3} * luxelsAcross * luxelsAcross, 0);
        map.models.emplace_back();
        frame.size = {side, side};
        frame.styleWeights.fill(1);
        addFace(side / 2.0F, [](int, int, int) { return 100; });
        frame.worldFaces = {0};
    }

    /// Adds a face `depth` ahead of the camera, whose texels are texelAt(mip, s, t).
    template <typename TexelAt>
    void addFace(float depth, TexelAt texelAt) {
        const auto index = static_cast<std::uint32_t>(map.faces.size());
        constexpr float half = side / 2.0F;
        map.vertices.insert(map.vertices.end(),
                            {{depth, half, half}, {depth, -half, half}, {depth, -half, -half}, {depth, half, -half}});
        const bsp::TexAxes toTexels{{0, -1, 0, half}, {0, 0, -1, half}};
        map.faces.push_back({.plane = {{-1, 0, 0}, -depth},
                             .vertices = {4 * index, 4},
                             .texture = index,
                             .toTexels = toTexels,
                             .toLuxels = {toTexels.s / 16.0F, toTexels.t / 16.0F},
                             .lightWidth = luxelsAcross,
                             .lightHeight = luxelsAcross,
                             .styleCount = 1});
        map.textures.push_back(
            {"wall", textureSize, textureSize, textureSize, textureSize, {}, *map.lightingModel.palette});
        paint(map.textures.back(), texelAt);
        frame.shownTextures.push_back(index);
        frame.faceLights.push_back(0);
    }

    template <typename TexelAt>
    static void paint(bsp::Texture& texture, TexelAt texelAt) {
        for (int mip = 0; mip < bsp::Texture::mipCount; ++mip) {
            const int size = textureSize >> mip;
            texture.mips[mip].clear();
            for (int i = 0; i < size * size; ++i) {
                texture.mips[mip].push_back(static_cast<std::uint8_t>(texelAt(mip, i % size, i / size)));
            }
        }
    }

    /// Makes every light row leave texels as they are.
    void showTexels() {
        for (int i = 0; i < 64 * 256; ++i) {
            map.lightingModel.colormap[i] = static_cast<std::uint8_t>(i);
        }
    }

    QImage picture() const {
        SoftRenderer renderer(map);
        renderer.draw(frame);
        return renderer.image();
    }
    int greyAt(int x = side / 2, int y = side / 2) const { return qRed(picture().pixel(x, y)); }

    bsp::Map map;
    Frame frame;
};

int wrappedTexel(double coordinate) {
    return static_cast<int>(std::floor(coordinate)) & (textureSize - 1);
}

/// Whether a texel is the one at a coordinate, give or take rounding at the texel's border.
bool isTexelAt(int texel, double coordinate, double slack) {
    return texel == wrappedTexel(coordinate - slack) || texel == wrappedTexel(coordinate + slack);
}

double wave(double steps) {
    return std::sin(2 * std::numbers::pi * steps / 128);
}

} // namespace

/// SoftRenderer in 256 colours must follow the rules of ref_soft, Quake II's software renderer.
class RefSoftTest : public QObject {
    Q_OBJECT

private slots:
    void picksTheLightRow_data() {
        QTest::addColumn<QColor>("luxel");
        QTest::addColumn<int>("row");
        for (const auto& [grey, row] : {std::pair{0, 63}, {64, 39}, {85, 31}, {128, 15}, {168, 0}, {255, 0}}) {
            QTest::addRow("grey %d", grey) << QColor(grey, grey, grey) << row;
        }
        QTest::addRow("the largest channel") << QColor(10, 20, 64) << 39;
        QTest::addRow("pure yellow") << QColor(128, 128, 0) << 15;
    }

    void picksTheLightRow() {
        QFETCH(QColor, luxel);
        Wall wall;
        const std::array channels{luxel.red(), luxel.green(), luxel.blue()};
        for (std::size_t i = 0; i < wall.map.lighting.size(); ++i) {
            wall.map.lighting[i] = static_cast<std::uint8_t>(channels[i % 3]);
        }
        QTEST(wall.greyAt(), "row");
    }

    void interpolatesLightForEachTexel() {
        Wall wall;
        for (std::size_t i = 0; i < wall.map.lighting.size(); ++i) {
            wall.map.lighting[i] = i / 3 % Wall::luxelsAcross == 1 ? 128 : 0;
        }
        const QImage picture = wall.picture();
        for (int x = 0; x < 32; ++x) {
            const double grey = 128 * (1 - std::abs(x + 0.5 - 16) / 16);
            QCOMPARE(qRed(picture.pixel(x, 40)), static_cast<int>((65280 - grey * 384) / 4 / 256));
        }
    }

    void lightsSpecialFaces() {
        Wall wall;
        bsp::Face& face = wall.map.faces[0];
        face.surface = bsp::SurfaceType::Unlit;
        QCOMPARE(wall.greyAt(), 0);
        face.surface = bsp::SurfaceType::Liquid;
        QCOMPARE(wall.greyAt(), 100);
        face.surface = bsp::SurfaceType::Lit;
        face.flowSpeed = 10;
        QCOMPARE(wall.greyAt(), 100);
        face.flowSpeed = 0;
        QCOMPARE(wall.greyAt(), 63);
        wall.map.textures[0].firstFullbright = 100;
        QCOMPARE(wall.greyAt(), 100);
    }

    void addsDynamicLight() {
        Wall wall;
        // The light is 20 units from the wall, so it reaches 100 along it. ref_soft ignores its colour.
        wall.frame.lights = {{{108, 0, 0}, 120, {1, 0, 0}}};
        QCOMPARE(wall.greyAt(), 63);
        wall.frame.faceLights[0] = 1;
        const auto rowFor = [](double distance) { return (65280 - (100 - distance) * 256) / 4 / 256; };
        const QImage picture = wall.picture();
        QVERIFY(std::abs(qRed(picture.pixel(128, 128)) + 0.5 - rowFor(0)) < 1);
        QVERIFY(std::abs(qRed(picture.pixel(128 + 32, 128 + 16)) + 0.5 - rowFor(32 + 8)) < 1);
        QCOMPARE(qRed(picture.pixel(128 + 80, 128)), 63);
    }

    void picksTheMipLevel_data() {
        QTest::addColumn<float>("depth");
        QTest::addColumn<float>("axisLength");
        QTest::addColumn<int>("mip");
        // The mip level depends on the depth over the focal length, which is 128.
        const std::vector<std::tuple<float, float, int>> cases{
            {127, 1, 0},    {129, 1, 1},    {319, 1, 1},    {321, 1, 2},    {639, 1, 2},     {641, 1, 3},
            {255, 0.5F, 0}, {257, 0.5F, 1}, {383, 0.4F, 0}, {385, 0.4F, 1}, {511, 0.25F, 0}, {513, 0.25F, 1}};
        for (const auto& [depth, length, mip] : cases) {
            QTest::addRow("depth %g, axes %g", depth, length) << depth << length << mip;
        }
    }

    void picksTheMipLevel() {
        QFETCH(float, depth);
        QFETCH(float, axisLength);
        Wall wall;
        wall.showTexels();
        wall.addFace(depth, [](int mip, int, int) { return mip; });
        wall.map.faces[1].toTexels.s *= axisLength;
        wall.map.faces[1].toTexels.t *= axisLength;
        wall.frame.worldFaces = {1};
        QTEST(wall.greyAt(), "mip");
    }

    void remakesABlankMipLevel() {
        Wall wall;
        wall.showTexels();
        // Any four texels side by side have a mean of 125.
        wall.addFace(400, [](int mip, int s, int) { return mip == 0 ? std::array{60, 120, 140, 180}[s % 4] : 0; });
        wall.frame.worldFaces = {1};
        QCOMPARE(wall.greyAt(), 120);
    }

    void remakesTheMipLevelsOfAMaskedTexture() {
        Wall wall;
        wall.showTexels();
        // The texture's upper half is half solid and its lower an eighth, but its stored mip levels are all holes.
        wall.addFace(400, [](int mip, int s, int t) {
            return mip == 0 && s % 2 == 0 && (t < textureSize / 2 || t % 4 == 0) ? 90 : 255;
        });
        wall.map.textures[1].hasHoles = true;
        wall.map.textures[1].palette.back().a = 0;
        wall.frame.worldFaces = {1};
        QCOMPARE(wall.greyAt(128, 132), 90);
        QCOMPARE(wall.greyAt(128, 124), 0);
    }

    void texturesInPerspectiveWithoutFiltering() {
        Wall wall;
        wall.showTexels();
        Wall::paint(wall.map.textures[0], [](int, int s, int) { return 1 + 2 * s; });
        wall.frame.camera = {.eye = {100, 100, 0}, .pitch = 15, .yaw = -55};
        const QImage picture = wall.picture();
        const Projection view(wall.frame.camera, wall.frame.size);
        int checked = 0;
        for (int i = 0; i < Wall::side * Wall::side; ++i) {
            const glm::ivec2 pixel(i % Wall::side, i / Wall::side);
            const Ray ray = view.rayThrough(glm::vec2(pixel) + 0.5F);
            const glm::vec3 hit = ray.at(28 / ray.direction.x);
            if (ray.direction.x > 0 && std::abs(hit.y) < 127 && std::abs(hit.z) < 127) {
                const int grey = qRed(picture.pixel(pixel.x, pixel.y));
                QVERIFY(grey % 2 == 1 && isTexelAt(grey / 2, 128 - hit.y, 0.01));
                ++checked;
            }
        }
        QVERIFY(checked > 30000);
    }

    void blendsByTable() {
        Wall wall;
        wall.showTexels();
        wall.addFace(200, [](int, int, int) { return backdropIndex; });
        wall.frame.worldFaces = {1};
        wall.frame.batchFaces = {0};
        wall.frame.translucent = {{.faces = {worldEntity, {0, 1}}}};
        wall.map.faces[0].opacity = 168;
        QCOMPARE(wall.greyAt(), testBlend(100, backdropIndex));
        wall.map.faces[0].opacity = 84;
        QCOMPARE(wall.greyAt(), testBlend(backdropIndex, 100));
    }

    void snapsOtherMixturesToThePalette() {
        Wall wall;
        wall.showTexels();
        const bsp::Rgba colour{200, 200, 200, 51};
        wall.frame.triangleVertices = {
            {{50, 20, -20}, {}, colour}, {{50, 0, 20}, {}, colour}, {{50, -20, -20}, {}, colour}};
        // Colours are looked up by their top six bits.
        for (const auto& [blend, grey] : {std::pair{Blend::Additive, 140}, {Blend::Alpha, 120}, {Blend::Opaque, 200}}) {
            wall.frame.translucent = {{.triangles = {.blend = blend, .vertices = {0, 3}}}};
            QCOMPARE(wall.greyAt() / 4, grey / 4);
        }
        wall.frame.translucent[0].triangles.blend = Blend::AlphaTest;
        QCOMPARE(wall.greyAt(), 100);
    }

    void shiftsThePalette() {
        Wall wall;
        wall.showTexels();
        wall.frame.tint = {0.5F, 0.3F, 0.2F, 0.4F};
        QCOMPARE(wall.picture().pixel(9, 9), qRgb(111, 91, 80));
    }

    void warpsLiquids() {
        Wall wall;
        Wall::paint(wall.map.textures[0], [](int, int s, int) { return s; });
        wall.map.faces[0].surface = bsp::SurfaceType::Liquid;
        wall.frame.time = 1.3;
        const QImage picture = wall.picture();
        for (int y = 0; y < Wall::side; ++y) {
            QVERIFY(isTexelAt(qRed(picture.pixel(70, y)), 70.5 + 8 + 8 * wave(y + 0.5 + 20 * 1.3), 0.05));
        }
    }

    void warpsTheViewUnderwater() {
        Wall wall;
        wall.showTexels();
        Wall::paint(wall.map.textures[0], [](int, int s, int t) { return s + 2 * t; });
        wall.frame.time = 0.5;
        wall.frame.size = {320, 240};
        const QImage dry = wall.picture();
        wall.frame.size = {640, 480};
        wall.frame.contents = bsp::Contents::Water;
        const QImage wet = wall.picture();
        const auto shift = [](int i) { return static_cast<int>(std::floor(3 + 3 * wave((i + 10) % 128))); };
        for (int y = 0; y < 480; y += 3) {
            for (int x = 0; x < 640; x += 3) {
                QCOMPARE(wet.pixel(x, y), dry.pixel((x + shift(y)) * 320 / 646, (y + shift(x)) * 240 / 486));
            }
        }
    }

    void computesTablesWithoutAColormap() {
        const soft::ColourTables tables(*Wall().map.lightingModel.palette, {});
        const auto lit = [&](int row, int index) { return tables.lightRows()[row * 256 + index]; };
        QCOMPARE(lit(0, 100), 200U);
        QCOMPARE(lit(21, 90), 120U);
        QCOMPARE(lit(42, 90), 60U);
        // Indices 0 and 255 are never chosen, and only 255 maps to itself.
        QCOMPARE(lit(63, 100), 1U);
        QCOMPARE(lit(0, 200), 254U);
        QCOMPARE(lit(40, 255), 255U);
        QCOMPARE(tables.lookup().blends[200 * 256 + 100], 165);
    }

    void sharesTablesOnlyBetweenLikeGames() {
        bsp::LightingModel lightingModel = Wall().map.lightingModel;
        const auto first = soft::tablesFor(lightingModel);
        QVERIFY(soft::tablesFor(Wall().map.lightingModel) == first);
        lightingModel.colormap[5] = 77;
        QCOMPARE(soft::tablesFor(lightingModel)->lightRows()[5], 77U);
        lightingModel.palette.value()[5] = {1, 2, 3};
        QCOMPARE(soft::tablesFor(lightingModel)->colours()[5], 0x010203U);
        QVERIFY(soft::tablesFor({}) == nullptr);
    }
};

QTEST_APPLESS_MAIN(RefSoftTest)
#include "RefSoftTest.moc"
