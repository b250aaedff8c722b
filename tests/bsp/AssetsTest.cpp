#include "bsp/assets/ImageFile.h"
#include "bsp/assets/SpriteFile.h"
#include "bsp/assets/Wad.h"
#include "bsp/base/Limits.h"
#include "tests/bsp/AssetBytes.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/bsp/TempFolder.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using Short = std::uint16_t;

/// A WAD of 16 by 16 textures filled with colour 1. A WAD3 has its own palette, which is all `grey`.
std::string wadOf(const std::vector<std::string>& names, char grey, bool isWad3 = true) {
    std::string data;
    std::string directory;
    for (const std::string& name : names) {
        const std::string texture = padded(name, 16) + packed(16, 16, 40, 296, 360, 376) + std::string(340, 1) +
                                    (isWad3 ? packed(Short{256}) + std::string(770, grey) : "");
        const int size = static_cast<int>(texture.size());
        directory += packed(int(12 + data.size()), size, size, isWad3 ? 0x43 : 0x44) + padded(name, 16);
        data += texture;
    }
    return (isWad3 ? "WAD3" : "WAD2") + packed(int(names.size()), int(12 + data.size())) + data + directory;
}

std::string pictureOf(const char* format, QSize size, QColor colour) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

std::string pcxOf(Short width, Short height, Short stride, const std::string& runs) {
    std::string file = padded("\x0a\x05\x01\x08" + packed(0, Short(width - 1), Short(height - 1)), 128);
    patch(file, 65, char{1}, stride);
    return file + runs + "\x0c" + padded("\0\0\0\x0a\x14\x1e"s, 768);
}

/// A DDS file in the block format `fourCc` or, with none, of 24-bit pixels with blue first.
std::string ddsOf(int width, int height, const std::string& fourCc, const std::string& pixels) {
    const std::string format = fourCc.empty() ? packed(0x40, 0, 24, 0xFF0000, 0xFF00, 0xFF) : packed(4) + fourCc;
    return padded(padded("DDS " + packed(124, 0, height, width), 76) + packed(32) + format, 128) + pixels;
}

/// A block of 4 by 4 pixels that starts with red and then green.
std::string colourBlock() {
    return packed(Short{0xF800}, Short{0x07E0}, 0b0100);
}

} // namespace

/// The readers in bsp/assets: WAD, image, sprite, WAL and .lit files.
class AssetsTest : public QObject {
    Q_OBJECT

private slots:
    void splitsTheWadKey() {
        QCOMPARE(wadNames("\\maps\\ns;C:\\hl\\halflife;; d:x.WAD ;/a/b/;NS.wad"),
                 (std::vector<std::string>{"halflife.wad", "x.WAD", "NS.wad"}));
    }

    void prefersTheLastWadAndKeepsTheMapsSize() {
        const TempFolder temp;
        temp.write("a.wad", wadOf({"wall", "floor"}, 10));
        temp.write("b.wad", wadOf({"WALL"}, 20));
        const auto map = loadMap(temp.write("a.bsp", yardWithKeys("\"wad\" \"a;b\""))).map;
        QCOMPARE(firstTexel(textureNamed(*map, "wall")), "20 20 20");
        QCOMPARE(firstTexel(textureNamed(*map, "floor")), "10 10 10");
        QCOMPARE(textureNamed(*map, "wall").width, 32);
        QCOMPARE(textureNamed(*map, "wall").pixelWidth, 16);
    }

    void readsWad2InTheGamesPalette() {
        Palette palette{};
        palette[1] = {1, 2, 3};
        QCOMPARE(firstTexel(Wad(File("q.wad", wadOf({"rock"}, 0, false))).read("ROCK", palette)), "1 2 3");
    }

    void usesWhatIsLeftOfAWad() {
        const TempFolder temp;
        temp.write("cut.wad", wadOf({"floor", "roof", "wall"}, 10).substr(0, 3000));
        temp.write("junk.wad", "<html>Not found</html>");
        temp.write("vast.wad", "WAD3" + packed(0x7FFFFFFF, 12));
        fs::resize_file(temp.write("big.wad", "WAD3"), limits::wadBytes + 1);
        const LoadedMap loaded = loadMap(temp.write("a.bsp", yardWithKeys("\"wad\" \"cut;junk;vast;big\"")));
        QCOMPARE(firstTexel(textureNamed(*loaded.map, "roof")), "10 10 10");
        QVERIFY(textureNamed(*loaded.map, "wall").isPlaceholder);
        QVERIFY(warns(loaded, "cut.wad: The file is cut short"));
        QVERIFY(warns(loaded, "junk.wad: This is not a WAD"));
        QVERIFY(warns(loaded, "vast.wad: The file is cut short"));
        QVERIFY(warns(loaded, "big.wad: The file is too big"));
    }

    void readsSkiesOfEveryKind() {
        const TempFolder temp;
        temp.write("gfx/env/MixRT.BMP", pictureOf("BMP", {16, 16}, {1, 2, 3}));
        temp.write("gfx/env/mixlf.png", pictureOf("PNG", {64, 32}, {4, 5, 6}));
        temp.write("gfx/env/mix_bk.jpg", pictureOf("JPG", {16, 16}, {128, 128, 128}));
        temp.write("gfx/env/mixft.tga", tgaHeader(10, 2, 2) + "\x83\x09\x08\x07");
        temp.write("gfx/env/mixup.pcx", pcxOf(2, 2, 2, "\xC4\x01"));
        temp.write("gfx/env/mixdn.tga", "broken");
        const LoadedMap loaded = loadMap(temp.write("maps/a.bsp", yardWithKeys("\"sky\" \"mix\"")));
        QStringList colours;
        for (const Image& side : loaded.map->sky.sides) {
            QVERIFY(side.width == 64 && side.height == 64 && side.pixels.size() == 4096);
            colours << rgb(side.pixels.back());
        }
        QCOMPARE(colours.first(5).join(", "), "1 2 3, 4 5 6, 128 128 128, 7 8 9, 10 20 30");
        QVERIFY(warns(loaded, "mixdn.tga: This is not a TGA"));
    }

    void readsDds() {
        const auto firstTwo = [](const std::string& format, const std::string& pixels) {
            const Image image = readImage("a", ddsOf(2, 1, format, pixels));
            return QString("%1, %2, %3").arg(rgb(image.pixels.at(0)), rgb(image.pixels.at(1))).arg(image.pixels[0].a);
        };
        QCOMPARE(firstTwo("", "\1\2\3\4\5\6"), "3 2 1, 6 5 4, 255");
        QCOMPARE(firstTwo("DXT1", colourBlock()), "255 0 0, 0 255 0, 255");
        QCOMPARE(firstTwo("DXT3", padded("\2", 8) + colourBlock()), "255 0 0, 0 255 0, 34");
        QCOMPARE(firstTwo("DXT5", padded("\x50", 8) + colourBlock()), "255 0 0, 0 255 0, 80");
        QCOMPARE(firstTwo("DX10", padded(packed(71), 20) + colourBlock()), "255 0 0, 0 255 0, 255");
    }

    void takesADdsSkyFirstUnlessItIsUnreadable() {
        const TempFolder temp;
        for (const std::string side : {"rt", "lf"}) {
            temp.write("gfx/env/mix" + side + ".tga", tgaHeader(10, 2, 2) + "\x83\x09\x08\x07");
            temp.write("gfx/env/mix" + side + ".dds", ddsOf(4, 4, side == "rt" ? "DXT1" : "ATI2", colourBlock()));
        }
        const auto map = loadMap(temp.write("maps/a.bsp", yardWithKeys("\"sky\" \"mix\""))).map;
        QCOMPARE(rgb(map->sky.sides[0].pixels.back()), "255 0 0");
        QCOMPARE(rgb(map->sky.sides[1].pixels.back()), "7 8 9");
    }

    void readsPaddedPcxRows() {
        QCOMPARE(readPcx("a", pcxOf(3, 2, 4, "\x01\xC2\x02\x09\xC1\xC8\x04\x05\x09")).indices,
                 (std::vector<std::uint8_t>{1, 2, 2, 200, 4, 5}));
    }

    void refusesBrokenPictures_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& bytes, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << cause;
        };
        row("vast TGA", tgaHeader(2, 60000, 60000), "60000 by 60000");
        row("short TGA", tgaHeader(2, 8000, 8000) + "abc", "cut short");
        row("short packed TGA", tgaHeader(10, 8000, 8000) + "\xFFzzz", "cut short");
        row("short BMP", pictureOf("BMP", {64, 64}, Qt::red).substr(0, 500), "cut short");
        std::string png = pictureOf("PNG", {64, 64}, Qt::red);
        row("short PNG", png.substr(0, 100), "cut short");
        const std::size_t chunk = png.find("IDAT");
        row("PNG with broken data", png.replace(chunk + 4, 2, "??"), "damaged");
        row("PNG with a chunk of 2 GB", png.replace(chunk - 4, 1, "\x7F"), "cut short");
        const std::string jpeg = pictureOf("JPG", {16, 16}, Qt::red);
        const std::string vastTable = "\xFF\xC4\x02\x11" + std::string(15, 0) + "\xFF\xFF" + std::string(510, 1);
        row("JPG with 510 codes in a table", jpeg.substr(0, 2) + vastTable + jpeg.substr(2), "damaged");
        row("JPG with such a table after its scan", jpeg.substr(0, jpeg.size() - 2) + vastTable, "damaged");
        row("vast DDS", ddsOf(60000, 60000, "DXT1", ""), "60000 by 60000");
        row("short DDS", ddsOf(8000, 8000, "DXT5", colourBlock()), "cut short");
        row("DDS in another format", ddsOf(4, 4, "ATI2", colourBlock()), "not in DXT1");
        row("vast PCX", pcxOf(60000, 60000, 60000, ""), "60000 by 60000");
        row("short PCX", pcxOf(8000, 8000, 8000, "\xFF\x01"), "cut short");
        row("vast sprite", spriteOf(0, 1, packed(0, 0, 0, 0x7FFFFFFF, 0x7FFFFFFF)), "2147483647 by");
        row("sprite of many frames", spriteOf(0, 0x7FFFFFFF, packed(0, 0, 0, 1, 1) + "x"), "cut short");
        row("sprite of a vast group", spriteOf(0, 1, packed(1, -1)), "cut short");
        row("sprite of no frames", spriteOf(0, 0, ""), "no frames");
    }

    void refusesBrokenPictures() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] {
            bytes.startsWith("IDSP") ? void(readSprite("bad", bytes.toStdString()))
                                     : void(readImage("bad", bytes.toStdString()));
        });
        QVERIFY2(message.startsWith("bad: ") && message.contains(cause), qPrintable(message));
    }

    void readsSprites() {
        const std::string frame = packed(-1, 4, 2, 1) + "\x01\xFF";
        const std::string frames = packed(0) + frame + packed(1, 2, 0.1F, 0.2F) + frame + frame;
        const Sprite masked = readSprite("a", spriteOf(3, 2, frames));
        QCOMPARE(masked.orientation, SpriteOrientation::Oriented);
        QCOMPARE(masked.frames.size(), 3U);
        QVERIFY(masked.frames[2].left == -1 && masked.frames[2].top == 4);
        QVERIFY(masked.frames[2].image.pixels == (std::vector<Rgba>{{10, 20, 30, 255}, {0, 0, 0, 0}}));
        QVERIFY(readSprite("a", spriteOf(2, 2, frames)).frames[0].image.pixels ==
                (std::vector<Rgba>{{70, 80, 90, 1}, {70, 80, 90, 255}}));

        Palette palette{};
        palette[1] = {1, 2, 3};
        const std::string quake = "IDSP" + packed(1, 2, 1.0F, 2, 1, 1, 0, 0, 0) + frame;
        QCOMPARE(rgb(readSprite("a", quake, &palette).frames[0].image.pixels[0]), "1 2 3");
        QVERIFY(refusalOf([&] { readSprite("a", quake); }).contains("version 1"));
    }

    void replacesAWalButKeepsItsSize() {
        const TempFolder temp;
        temp.write("textures/yard/wall.png", pictureOf("PNG", {128, 128}, {4, 5, 6}));
        temp.write("textures/yard/roof.wal", "short");
        const fs::path path = temp.write("maps/a.bsp", fixtureBytes("formats/quake2/maps/yard38.bsp"));
        QCOMPARE(textureNamed(*loadMap(path).map, "yard/wall").width, 128);
        QVERIFY(!loadMap(path).map->lightingModel.palette);

        const LoadedMap loaded = loadMap(path, std::array{fixturePath("formats/quake2")});
        const Texture& wall = textureNamed(*loaded.map, "yard/wall");
        QVERIFY(wall.width == 32 && wall.pixelWidth == 128 && wall.mips[0].empty());
        QCOMPARE(rgb(wall.trueColour.pixels.at(0)), "4 5 6");
        QVERIFY(textureNamed(*loaded.map, "yard/roof").isPlaceholder);
        QVERIFY(warns(loaded, "roof.wal: The file is cut short"));
    }

    void cutsHolesOnlyInTranslucentQuake2Faces() {
        const TempFolder temp;
        std::string wal = fixtureBytes("formats/quake2/textures/yard/wall.wal");
        wal[100] = '\xFF';
        temp.write("textures/yard/wall.wal", wal);
        temp.write("textures/yard/glass66.wal", wal);
        const fs::path path = temp.write("maps/a.bsp", fixtureBytes("formats/quake2/maps/yard38.bsp"));
        const auto map = loadMap(path, std::array{fixturePath("formats/quake2")}).map;
        const Texture& glass = textureNamed(*map, "yard/glass66");
        QVERIFY(glass.hasHoles && glass.palette[255].a == 0);
        QVERIFY(!textureNamed(*map, "yard/wall").hasHoles && !textureNamed(*map, "yard/glass33").hasHoles);
    }

    void passesOverAStaleLit() {
        const TempFolder temp;
        temp.write("a.LIT", fixtureBytes("formats/quake/maps/yard29.lit") + "abc");
        const LoadedMap loaded = loadMap(temp.write("a.bsp", fixtureBytes("formats/quake/maps/yard29.bsp")));
        QCOMPARE(floorLuxel(*loaded.map, {1152, 576}), "88 88 88");
        QVERIFY(warns(loaded, "a.LIT: This light was compiled for another version"));
    }
};

QTEST_GUILESS_MAIN(AssetsTest)
#include "AssetsTest.moc"
