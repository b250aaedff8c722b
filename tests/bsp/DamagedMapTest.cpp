#include "bsp/Trace.h"
#include "bsp/Visibility.h"
#include "bsp/base/Limits.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/bsp/TempFolder.h"
#include "tests/support/Refusal.h"

#include <QTest>

#include <limits>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;
using namespace std::string_literals;

namespace {

using Short = std::uint16_t;

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr float infinite = std::numeric_limits<float>::infinity();
constexpr std::size_t wallTexture = 5;

std::size_t textureOffset(const MapParts& parts, std::size_t texture) {
    return numberAt<std::uint32_t>(parts.lumps[Textures], 4 + 4 * texture);
}

template <typename... Numbers>
std::string yardWith(Slot slot, std::size_t at, Numbers... numbers) {
    MapParts parts = MapParts::yard();
    patch(parts.lumps[slot], at, numbers...);
    return parts.bytes();
}

template <typename... Numbers>
std::string fileWith(const char* fixture, std::size_t at, Numbers... numbers) {
    std::string bytes = fixtureBytes(fixture);
    patch(bytes, at, numbers...);
    return bytes;
}

std::string yardWithChainOfNodes(Short count) {
    MapParts parts = MapParts::yard();
    parts.lumps[Nodes].clear();
    for (Short node = 1; node <= count; ++node) {
        parts.lumps[Nodes] += padded(packed(0, Short(node < count ? node : 0xFFFF), Short{0xFFFF}), 24);
    }
    return parts.bytes();
}

std::string yardWithTextureScale(float scale) {
    MapParts parts = MapParts::yard();
    for (std::size_t at = 0; at < parts.lumps[TexInfos].size(); at += 4) {
        if (at % 40 < 32) {
            patch(parts.lumps[TexInfos], at, numberAt<float>(parts.lumps[TexInfos], at) * scale);
        }
    }
    return parts.bytes();
}

void addRefusal(const char* name, const std::string& bytes, const char* cause) {
    QTest::newRow(name) << QByteArray::fromStdString(bytes) << cause;
}

} // namespace

class DamagedMapTest : public QObject {
    Q_OBJECT

private slots:
    void readsOddEntityText_data() {
        QTest::addColumn<QByteArray>("lump");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("isCutShort");
        const auto row = [](const char* name, const std::string& rest, const char* message, bool isCutShort = false) {
            const std::string start = "{\n\"classname\" \"worldspawn\"\n}\n{\n\"classname\" \"a\"\n\"message\" ";
            QTest::newRow(name) << QByteArray::fromStdString(start + rest) << message << isCutShort;
        };
        row("stray byte", "\"hi\"\n}\n\xB7\0"s, "hi");
        row("stray byte touching", "\"hi\"\n}\xB7", "hi");
        row("no NUL", "\"hi\"\n}", "hi");
        row("junk after the NUL", "\"hi\"\n}\n\0{\"a\" \"b\"}"s, "hi");
        row("no last brace", "\"hi\"\n\0"s, "hi", true);
        row("cut in a value", "\"hi\"\n\"target\" \"do", "hi", true);
        row("comments", "\"http://hi\" // } \"x\r\n}\r\n// {\r\n", "http://hi");
        row("braces in a value", "\"}{fence {\"\n}\n", "}{fence {");
        row("trailing backslash", "\"c:\\hl\\\"\n}\n", "c:\\hl\\");
        row("escaped quotes", "\"say \\\"hi\\\" now\"\n}\n", "say \\\"hi\\\" now");
        row("duplicate key", "\"first\"\n\"message\" \"last\"\n}\n", "last");
    }
    void readsOddEntityText() {
        QFETCH(QByteArray, lump);
        MapParts parts = MapParts::yard();
        parts.lumps[Entities] = lump.toStdString();
        const LoadedMap loaded = parts.load();
        QCOMPARE(loaded.map->entities().size(), 2U);
        QTEST(QString::fromStdString(std::string(loaded.map->entities()[1].value("message"))), "message");
        QTEST(loaded.map->entityText.isCutShort, "isCutShort");
        QTEST(warns(loaded, "sample.bsp: The entity text is cut short"), "isCutShort");
    }

    void opensWithAStaleEntityLength() {
        std::string bytes = MapParts::yard().bytes();
        patch(bytes, 8, numberAt<std::uint32_t>(bytes, 8) + 500);
        QCOMPARE(loadMapFromBytes("map", bytes, GameFiles()).map->entities().size(), 10U);
    }

    void opensATreeAsDeepAsTheLimit() {
        const auto map = loadMapFromBytes("map", yardWithChainOfNodes(1024), GameFiles()).map;
        QCOMPARE(map->nodes.size(), 1024U);
        QVERIFY(traceWorld(*map, {-4000, -4000, -4000}, {4000, 4000, 4000}).startsSolid);
    }

    void keepsTheSlotOfATextureAtMinusOne() {
        MapParts parts = MapParts::yard();
        patch(parts.lumps[Textures], 4 + 4 * 1, -1);
        const LoadedMap loaded = parts.load();
        QVERIFY(loaded.map->textures[1].isPlaceholder);
        QCOMPARE(firstTexel(loaded.map->textures[wallTexture]), "144 96 72");
        QVERIFY(loaded.report.warnings.empty());
    }

    void usesAPlaceholderForABrokenTexture_data() {
        QTest::addColumn<int>("field");
        QTest::addColumn<QString>("warning");
        QTest::newRow("size") << 16 << "(wall): The picture claims to be 2147483647 by 2147483647";
        QTest::newRow("pixels") << 24 << "(wall): The file is cut short";
    }
    void usesAPlaceholderForABrokenTexture() {
        QFETCH(int, field);
        QFETCH(QString, warning);
        MapParts parts = MapParts::yard();
        patch(parts.lumps[Textures], textureOffset(parts, wallTexture) + field, 0x7FFFFFFF, 0x7FFFFFFF);
        const LoadedMap loaded = parts.load();
        const Texture& wall = textureNamed(*loaded.map, "wall");
        QVERIFY(wall.isPlaceholder && wall.width <= 64);
        QCOMPARE(wall.mips[0].size(), std::size_t(wall.pixelWidth) * wall.pixelHeight);
        QVERIFY(warns(loaded, warning.toStdString()));
    }

    void cutsANameAtItsNul() {
        MapParts parts = MapParts::yard();
        parts.lumps[Textures].replace(textureOffset(parts, wallTexture), 16, "wall\0\xCD\xCDjunkjunk!"s);
        parts.lumps[Textures].replace(textureOffset(parts, 1), 16, "sixteen_letters_");
        const auto map = parts.load().map;
        QCOMPARE(map->textures[wallTexture].name, "wall");
        QCOMPARE(map->textures[1].name, "sixteen_letters_");
    }

    void clampsPvsRuns_data() {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<unsigned>("visible");
        QTest::newRow("00 FF for one byte") << QByteArray::fromHex("ff030100ffff") << 11U;
        QTest::newRow("lone 00 at the end") << QByteArray::fromHex("0700") << 3U;
        QTest::newRow("bits past the last leaf") << QByteArray::fromHex("0003ff") << 2U;
    }
    void clampsPvsRuns() {
        QFETCH(QByteArray, row);
        MapParts parts = MapParts::yard();
        patch(parts.lumps[Leaves], 28 * 1 + 4, static_cast<std::uint32_t>(parts.lumps[Visibility].size()));
        parts.lumps[Visibility] += row.toStdString();
        Pvs pvs;
        pvs.read(*parts.load().map, 0);
        QTEST(pvs.count().value(), "visible");
    }

    void dropsMarksurfacesOutOfRange() {
        MapParts parts = MapParts::yard();
        const auto whole = parts.load().map;
        patch(parts.lumps[MarkSurfaces], 2 * whole->leaves[1].faces.first, Short{60000});
        patch(parts.lumps[Leaves], 28 * 2 + 20, Short{50000}, Short{9});
        const LoadedMap loaded = parts.load();
        const auto faces = [](const Map& map, int leaf, int skipped = 0) {
            const auto listed = map.leaves[leaf].faces.of(map.leafFaces);
            return std::vector(listed.begin() + skipped, listed.end());
        };
        QCOMPARE(faces(*loaded.map, 1), faces(*whole, 1, 1));
        QVERIFY(faces(*loaded.map, 2).empty());
        QCOMPARE(faces(*loaded.map, 23), faces(*whole, 23));
        QVERIFY(warns(loaded, "faces that do not exist"));
    }

    void keepsLightmapsInsideAShortLump() {
        MapParts parts = MapParts::yard();
        parts.lumps[Lighting].resize(40000);
        const LoadedMap loaded = parts.load();
        for (const Face& face : loaded.map->faces) {
            QVERIFY(face.lightOffset + 3U * face.lightWidth * face.lightHeight * face.styleCount <=
                    loaded.map->lighting.size());
        }
        QVERIFY(warns(loaded, "drawn black"));
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const char* const yardFile = "yard/maps/yard.bsp";
        const std::string yard = fixtureBytes(yardFile);
        addRefusal("empty", "", "The file is empty");
        addRefusal("text", "Dear reader, this is a letter.", "not a BSP map");
        addRefusal("source text", fixtureBytes("yard/maps/yard.map"), "not a compiled map");
        addRefusal("WAD", fixtureBytes("yard/yard.wad"), "WAD of textures");
        addRefusal("PAK", fixtureBytes("formats/quake2pak/pak0.pak"), "PAK archive");
        addRefusal("Quake III", padded("IBSP" + packed(46), 200), "Quake III map");
        addRefusal("Source", padded("VBSP" + packed(20), 200), "Source map");
        addRefusal("Raven", padded("RBSP" + packed(1), 200), "Jedi Knight");
        addRefusal("other IBSP", padded("IBSP" + packed(99), 200), "BSP of version 99");
        addRefusal("version 32", fileWith(yardFile, 0, 32), "BSP of version 32");
        MapParts hexen(fixtureBytes("formats/quake/maps/yard29.bsp"));
        hexen.lumps[Models].insert(64 + 52, 16, '\0').insert(52, 16, '\0');
        addRefusal("Hexen II", hexen.bytes(), "Hexen II map");

        addRefusal("cut in the header", yard.substr(0, 10), "cut short");
        addRefusal("cut in half", yard.substr(0, yard.size() / 2), "cut short");
        addRefusal("huge lump", fileWith(yardFile, 8 + 8 * Faces, 0x7FFFFFF0), "lump 7 ends at byte");
        addRefusal("negative length", fileWith(yardFile, 8 + 8 * Faces, -20), "lump 7 ends at byte");
        addRefusal("negative offset", fileWith(yardFile, 4 + 8 * Faces, -20), "lump 7 ends at byte");
        addRefusal("overlap", fileWith(yardFile, 4 + 8 * Lighting, 200, int(yard.size() - 200)), "overlap");
        addRefusal("lump in the header", fileWith(yardFile, 4 + 8 * Planes, 4), "overlaps the header");
        addRefusal("part of a record", fileWith(yardFile, 8 + 8 * Faces, 30), "its records have 20");
        addRefusal("no lumps", padded(packed(30), 124), "no world");

        addRefusal("node's plane", yardWith(Nodes, 0, 9999), "node 0 has an index out of range");
        addRefusal("node's leaf", yardWith(Nodes, 4, Short{0xF000}), "node 0 has an index out of range");
        addRefusal("node's faces", yardWith(Nodes, 20, Short{220}, Short{9}), "node 0 has an index out of range");
        addRefusal("model's root", yardWith(Models, 36, 9999), "model 0 has an index out of range");
        addRefusal("model's faces", yardWith(Models, 60, -1), "model 0 has an index out of range");
        addRefusal("face's plane", yardWith(Faces, 0, Short{9999}), "face 0 has an index out of range");
        addRefusal("face's edges", yardWith(Faces, 4, -1), "face 0 has an index out of range");
        addRefusal("face's edge count", yardWith(Faces, 8, Short{0xFFFF}), "edge count out of range");
        addRefusal("face's texinfo", yardWith(Faces, 10, Short{9999}), "face 0 has an index out of range");
        addRefusal("texinfo's texture", yardWith(TexInfos, 32, 6), "has an index out of range");
        addRefusal("surfedge", yardWith(SurfEdges, 0, std::numeric_limits<int>::min()), "has an index out of range");
        addRefusal("edge's vertex", yardWith(Edges, 4, Short{9999}, Short{9999}), "has an index out of range");
        addRefusal("texture count", yardWith(Textures, 0, 0x7FFFFFFF), "cannot hold 2147483647 textures");
        MapParts quake2(fixtureBytes("formats/quake2/maps/yard38.bsp"));
        patch(quake2.lumps[3], 0, 0x7FFFFFFF);
        addRefusal("cluster count", quake2.bytes(), "cannot hold 2147483647 clusters");

        addRefusal("own child", yardWith(Nodes, 4, Short{0}), "cycle");
        addRefusal("child is the root", yardWith(Nodes, 24 * 1 + 4, Short{0}), "cycle");
        addRefusal("shared subtree", yardWith(Nodes, 4, Short{1}, Short{1}), "shared branch at node 1");
        addRefusal("deep tree", yardWithChainOfNodes(1025), "deeper than the limit");

        addRefusal("NaN vertex", yardWith(Vertices, 12, notANumber), "vertex 1 is infinite, not a number");
        addRefusal("infinite vertex", yardWith(Vertices, 12, infinite), "vertex 1 is infinite, not a number");
        addRefusal("NaN plane", yardWith(Planes, 0, notANumber), "plane 0 is infinite, not a number");
        addRefusal("infinite plane", yardWith(Planes, 12, -infinite), "plane 0 is infinite, not a number");
        addRefusal("NaN bounds", yardWith(Models, 0, notANumber), "bounding box");
        addRefusal("NaN texture axis", yardWith(TexInfos, 0, notANumber), "texture axes");
        addRefusal("one vast lightmap", yardWithTextureScale(10000), "the limit is 1024 a side");
        MapParts vast = MapParts::yard();
        vast.bspx = {{"DECOUPLED_LM", ""}};
        for (std::size_t face = 0; face < vast.lumps[Faces].size() / 20; ++face) {
            vast.bspx[0].second += padded(packed(Short{1024}, Short{1024}), 40);
        }
        addRefusal("many large lightmaps", vast.bytes(), "lightmaps would have more than the limit");
        addRefusal("far vertex", yardWith(Vertices, 12, 2 * limits::coordinate),
                   "vertex 1 is infinite, not a number or out of range");
        MapParts crowded = MapParts::yard();
        crowded.lumps[Entities].assign(limits::entities + 1, '{');
        addRefusal("too many entities", crowded.bytes(), "limit of 65536 entities");
        crowded.lumps[Entities].assign(limits::entityBytes + 2, ' ');
        addRefusal("too much entity text", crowded.bytes(), "limit of 32 MB");
        MapParts gaudy = MapParts::yard();
        gaudy.lumps[Textures] = packed(32769) + std::string(std::size_t{4} * 32769, '\xFF');
        addRefusal("too many textures", gaudy.bytes(), "32769 textures, and the limit is 32768");
    }
    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const TempFolder temp;
        const QString message = refusalOf([&] { loadMap(temp.write("bad.bsp", bytes.toStdString())); });
        QVERIFY2(message.contains("bad.bsp: ") && message.contains(cause), qPrintable(message));
    }

    void refusesWhatIsNoOrdinaryFile() {
        const TempFolder temp;
        QVERIFY(refusalOf([&] { loadMap(temp.path()); }).contains("This is a folder"));
        QVERIFY(refusalOf([&] { loadMap(temp.path("none.bsp")); }).contains("none.bsp: There is no such file"));
#ifdef Q_OS_UNIX
        QVERIFY(refusalOf([&] { loadMap("/dev/null"); }).contains("/dev/null: This is a device"));
#endif
        const std::filesystem::path huge = temp.write("huge.bsp", packed(30));
        std::filesystem::resize_file(huge, limits::mapBytes + 1);
        QVERIFY(refusalOf([&] { loadMap(huge); }).contains("the limit is 1024 MB"));
    }
};

QTEST_APPLESS_MAIN(DamagedMapTest)
#include "DamagedMapTest.moc"
