#include "bsp/Visibility.h"
#include "bsp/base/Limits.h"
#include "bsp/disk/EntityLump.h"
#include "bsp/game/SpawnPoints.h"
#include "bsp/vfs/MapPaths.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/support/TestPaths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <algorithm>
#include <map>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

LoadedMap loadFormat(const std::string& relative) {
    return loadMap(fixturePath("formats/" + relative));
}

int pvsSize(const Map& map, glm::vec3 point) {
    Pvs pvs;
    pvs.read(map, map.leaves[leafAt(map, point)].cluster);
    return pvs.count() ? static_cast<int>(*pvs.count()) : -1;
}

/// A lightmap that is measured too large runs into the next one.
bool lightmapsOverlap(const Map& map) {
    std::map<std::size_t, std::size_t> ends;
    for (const Face& face : map.faces) {
        if (face.styleCount > 0) {
            ends[face.lightOffset] = face.lightOffset + 3U * face.lightWidth * face.lightHeight * face.styleCount;
        }
    }
    return std::ranges::adjacent_find(ends, [](auto a, auto b) { return a.second > b.first; }) != ends.end();
}

std::shared_ptr<const Map> yardWithTextureNames(const std::vector<std::string>& names) {
    MapParts parts = MapParts::yard();
    std::string& lump = parts.lumps[Textures];
    for (std::size_t i = 0; i < names.size(); ++i) {
        lump.replace(numberAt<std::uint32_t>(lump, 4 + 4 * i), 16, padded(names[i], 16));
    }
    return parts.load().map;
}

/// Writes entities of many lengths, and checks each time that nothing else changed.
void checkEntityWriting(const std::string& original) {
    const MapParts before(original);
    const std::string text(readEntityLump("map", original));
    const std::size_t slot = before.lumps[0].starts_with(text) ? 0 : 1;
    QVERIFY(replaceEntityLump("map", original, text) == original);

    std::string bytes = original;
    for (std::size_t round = 0; round < 20; ++round) {
        const std::string edited = text + "{\"classname\" \"a" + std::string(round * 7 % 10, 'x') + "\"}\n";
        bytes = replaceEntityLump("map", bytes, edited);
        MapParts after(bytes);
        QVERIFY(after.lumps[slot] == edited + '\0');
        after.lumps[slot] = before.lumps[slot];
        QVERIFY(after.lumps == before.lumps && after.extraLumps == before.extraLumps && after.bspx == before.bspx);
        QVERIFY(bytes.size() <= original.size() + edited.size() - text.size() + 4);
        QCOMPARE(bytes.size() % 4, original.size() % 4);
    }
    const std::size_t entities = parseEntities(text).entities.size();
    QCOMPARE(loadMapFromBytes("map", bytes, GameFiles()).map->entities().size(), entities + 1);
}

} // namespace

/// The expected values are those of tests/fixtures/README.md.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void opensEachFormat_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QList<int>>("facesLeavesEntitiesLeafPvs");
        QTest::addColumn<QString>("luxelInRoom");
        const QList<int> halfLife{224, 52, 10, 1, 3};
        const QList<int> quake{241, 44, 5, 1, 5};
        const QList<int> quake2{255, 105, 6, 6, 3};
        const QString orange = floorLuxel(*MapParts::yard().load().map, {1152, 576});
        QTest::newRow("../yard/maps/yard.bsp") << "GoldSrc BSP 30" << halfLife << "";
        QTest::newRow("../yard/maps/yard_wad.bsp") << "GoldSrc BSP 30" << halfLife << orange;
        QTest::newRow("halflife/maps/yard_blueshift.bsp") << "Blue Shift BSP 30" << halfLife << orange;
        QTest::newRow("halflife/maps/yard_ext.bsp") << "Xash BSP30ext" << halfLife << orange;
        QTest::newRow("quake/maps/yard29.bsp") << "Quake BSP 29" << quake << "88 60 28";
        QTest::newRow("quake/maps/yard_bsp2.bsp") << "Quake BSP2" << quake << "88 88 88";
        QTest::newRow("quake/maps/yard_2psb.bsp") << "Quake 2PSB" << quake << "88 88 88";
        QTest::newRow("quake2/maps/yard38.bsp") << "Quake II IBSP 38" << quake2 << "32 15 4";
        QTest::newRow("quake2/maps/yard_qbsp.bsp") << "Quake II QBSP 38" << QList{255, 102, 6, 15, 3} << "32 15 4";
        QTest::newRow("quake2pak/maps/loose.bsp") << "Quake II IBSP 38" << quake2 << "32 15 4";
        QTest::newRow("quake2pak/pak0.pak/maps/PACKED.bsp") << "Quake II IBSP 38" << quake2 << "32 15 4";
    }
    void opensEachFormat() {
        QFETCH(QString, luxelInRoom);
        const LoadedMap loaded = loadFormat(QTest::currentDataTag());
        const Map& map = *loaded.map;
        const glm::vec3 inRoom(1152, 576, 64);
        QTEST(QString::fromStdString(map.format), "format");
        QTEST((QList<int>{int(map.faces.size()), int(map.leaves.size()), int(map.entities().size()),
                          int(leafAt(map, inRoom)), pvsSize(map, inRoom)}),
              "facesLeavesEntitiesLeafPvs");
        if (!luxelInRoom.isEmpty()) {
            QCOMPARE(floorLuxel(map, {1152, 576}), luxelInRoom);
        }
        QCOMPARE(contentsAt(map, {-256, -256, -40}), Contents::Water);
        QCOMPARE(text(findStart(map).origin), map.game == Game::HalfLife ? "0 0 36" : "0 0 24");
        QVERIFY(loaded.report.warnings.empty());
        QVERIFY(std::ranges::none_of(loaded.report.assets, &SoughtAsset::isMissing));
        QVERIFY(std::ranges::none_of(map.textures, &Texture::isPlaceholder));
    }

    void lightmapsDoNotOverlap_data() { opensEachFormat_data(); }
    void lightmapsDoNotOverlap() {
        const auto map = loadFormat(QTest::currentDataTag()).map;
        QVERIFY(std::ranges::any_of(map->faces, [](const Face& face) { return face.styleCount > 0; }));
        QVERIFY(!lightmapsOverlap(*map));
    }

    void writesEntitiesInEachFormat_data() { opensEachFormat_data(); }
    void writesEntitiesInEachFormat() {
        const std::string bytes =
            openGameFile(fixturePath(std::string("formats/") + QTest::currentDataTag())).read(limits::mapBytes);
        checkEntityWriting(bytes);
        // Repacking puts the entities first, so that every other lump has to move.
        MapParts parts(bytes);
        parts.bspx = {{"ODD", "12345"}, {"MORE", "abcdefgh"}};
        checkEntityWriting(parts.bytes());
    }

    void writesEntitiesIntoAnEmptyLumpAndKeepsTrailingBytes() {
        MapParts parts = MapParts::yard();
        parts.lumps[Entities].clear();
        const std::string bytes = replaceEntityLump("map", parts.bytes() + "signed", "{}");
        parts.lumps[Entities] = padded("{}", 3);
        QVERIFY(MapParts(bytes).lumps == parts.lumps);
        QVERIFY(bytes.ends_with("signed"));
    }

    void keepsTheBytesAfterTheEntityTextsNul() {
        MapParts parts = MapParts::yard();
        parts.lumps[Entities] += "left by a tool";
        const std::string original = parts.bytes();
        const std::string text(readEntityLump("map", original));
        const std::string edited = replaceEntityLump("map", original, text + "{\"classname\" \"a\"}\n");
        QVERIFY(MapParts(edited).lumps[Entities].ends_with(padded("\"a\"}\n", 6) + "left by a tool"));
        QVERIFY(replaceEntityLump("map", edited, text) == original);
    }

    void tellsHalfLifesVersion29FromQuakes() {
        const QString orange = floorLuxel(*MapParts::yard().load().map, {1152, 576});
        for (const char* name : {"yard", "yard_wad"}) {
            MapParts parts = MapParts::yard(name);
            parts.magic = packed(29);
            const auto map = parts.load().map;
            QCOMPARE(map->format, "Half-Life BSP 29");
            QCOMPARE(floorLuxel(*map, {1152, 576}), orange);
            QCOMPARE(contentsAt(*map, {0, 0, 776}), Contents::Sky);
        }
    }

    void readsColouredLightInAQuakeMap() {
        MapParts parts(fixtureBytes("formats/quake/maps/yard29.bsp"));
        parts.lumps[Lighting] = fixtureBytes("formats/quake/maps/yard29.lit").substr(8);
        for (std::size_t at = 16; at < parts.lumps[Faces].size(); at += 20) {
            const auto offset = numberAt<std::int32_t>(parts.lumps[Faces], at);
            patch(parts.lumps[Faces], at, offset < 0 ? offset : offset * 3);
        }
        const auto map = parts.load().map;
        QCOMPARE(map->format, "Quake BSP 29");
        QCOMPARE(floorLuxel(*map, {1152, 576}), "88 60 28");
    }

    void readsAndWritesVersion31() {
        // Only the floor of this fixture has version 31's lightmap step of 8.
        MapParts parts(fixtureBytes("formats/halflife/maps/yard_ext.bsp"));
        const auto fine = parts.load().map;
        parts.magic = packed(31);
        parts.extraLumps.clear();
        parts.lumps.insert(parts.lumps.end(), {"hull two", "hull 3.."});
        const auto map = parts.load().map;
        QCOMPARE(map->format, "XashXT BSP 31");
        QCOMPARE(faceWith(*map, "floor").lightWidth, faceWith(*fine, "floor").lightWidth);
        QCOMPARE(floorLuxel(*map, {1152, 576}), floorLuxel(*fine, {1152, 576}));
        checkEntityWriting(parts.bytes());
    }

    void readsHalfLifeTexturesAndSky() {
        const auto map = loadMap(fixturePath("yard/maps/yard_wad.bsp")).map;
        QCOMPARE(firstTexel(textureNamed(*map, "wall")), "144 96 72");
        QCOMPARE(textureNamed(*map, "wall").mips[3].size(), 16U);
        QCOMPARE(rgb(textureNamed(*map, "!water").palette[3]), "32 64 144");
        QCOMPARE(faceWith(*map, "!water").surface, SurfaceType::Liquid);
        QCOMPARE(faceWith(*map, "sky").surface, SurfaceType::Sky);
        QCOMPARE(contentsAt(*map, {0, 0, 776}), Contents::Sky);
        QStringList sides;
        for (const Image& side : map->sky.sides) {
            QCOMPARE(rgb(side.pixels.front()), "224 224 224");
            sides << rgb(side.pixels.back());
        }
        QCOMPARE(sides.join(", "), "160 32 32, 32 160 160, 32 160 32, 160 32 160, 32 32 160, 160 160 32");
    }

    void readsTextureNames() {
        const auto map = yardWithTextureNames({"Water4", "-0tile", "{scroll", "-2TILE", "+1fan", "+3fan"});
        QCOMPARE(faceWith(*map, "Water4").surface, SurfaceType::Liquid);
        QVERIFY(faceWith(*map, "{scroll").scrolls && !faceWith(*map, "-0tile").scrolls);
        QVERIFY(map->textures[2].hasHoles && map->textures[2].palette[255].a == 0);
        QCOMPARE(map->textures[4].frames, (std::vector<std::uint32_t>{4, 5}));
        QVERIFY(map->textures[1].frames.empty());
        const auto onYardFloor = [&](std::uint32_t texture) {
            return std::ranges::count_if(map->faces, [&](const Face& face) {
                return face.texture == texture && face.plane.normal.z == 1 && face.plane.distance == 0;
            });
        };
        QVERIFY(onYardFloor(1) > 0 && onYardFloor(3) > 0);
    }

    void drawsOnlyTheTopOfALiquidEntity() {
        const auto map = mapWith({});
        int drawn = 0;
        for (const Face& face : map->models[2].faces.of(map->faces)) {
            const bool isTop = std::abs(face.plane.normal.z) == 1 && map->vertices[face.vertices.first].z == -16;
            QCOMPARE(face.surface, isTop ? SurfaceType::Liquid : SurfaceType::Hidden);
            drawn += isTop ? 1 : 0;
        }
        QVERIFY(drawn > 0);
    }

    void readsQuake() {
        const auto map = loadFormat("quake/maps/yard29.bsp").map;
        QCOMPARE(firstTexel(textureNamed(*map, "wall")), "150 100 70");
        QCOMPARE(textureNamed(*map, "lamp").firstFullbright, 224);
        QCOMPARE(faceWith(*map, "*lava").surface, SurfaceType::Liquid);
        QCOMPARE(contentsAt(*map, {256, -256, -40}), Contents::Lava);
        QCOMPARE(contentsAt(*map, {0, 0, 776}), Contents::SolidSky);
        QCOMPARE(textureNamed(*map, "+0blink").frames, (std::vector<std::uint32_t>{2, 3}));
        QCOMPARE(textureNamed(*map, "+1blink").frames, (std::vector<std::uint32_t>{3, 2}));
        QCOMPARE(map->sky.layeredTexture.value(), 7U);
        QCOMPARE(map->textures[7].palette[0].a, 0);
    }

    void readsQuake2() {
        const auto map = loadFormat("quake2/maps/yard38.bsp").map;
        QCOMPARE(firstTexel(textureNamed(*map, "yard/wall")), "150 100 70");
        QCOMPARE(faceWith(*map, "yard/sky").surface, SurfaceType::Sky);
        QCOMPARE(faceWith(*map, "yard/glass33").opacity, 84);
        QCOMPARE(faceWith(*map, "yard/glass33").surface, SurfaceType::Unlit);
        QCOMPARE(faceWith(*map, "yard/glass66").opacity, 168);
        QCOMPARE(faceWith(*map, "yard/slime").surface, SurfaceType::Liquid);
        QCOMPARE(faceWith(*map, "yard/slime").flowSpeed, -32);
        QCOMPARE(faceWith(*map, "yard/flow").flowSpeed, -64 * 64 / 40.0F);
        const std::vector<std::uint32_t>& frames = textureNamed(*map, "yard/blink0").frames;
        QCOMPARE(frames.size(), 2U);
        QCOMPARE(firstTexel(map->textures[frames[1]]), "56 120 56");
        QCOMPARE(contentsAt(*map, {-256, 256, 196}), Contents::Window);
        QCOMPARE(contentsAt(*map, {256, -256, -40}), Contents::Slime);
        QCOMPARE(contentsAt(*map, {0, 0, 776}), Contents::Solid);
        QCOMPARE(leafAt(*map, {8, 8, 36}), 29U);
        QCOMPARE(map->lightingModel.colormap.size(), 256U * 320);
        QCOMPARE(rgb(map->sky.sides[4].pixels.back()), "33 77 165");
    }

    void opensInGreyWithoutAPalette() {
        for (const auto& [file, palette] : {std::pair("formats/quake/maps/yard29.bsp", "gfx/palette.lmp"),
                                            std::pair("formats/quake2/maps/yard38.bsp", "pics/colormap.pcx")}) {
            const LoadedMap loaded = MapParts(fixtureBytes(file)).load();
            QVERIFY(asset(loaded, palette).isMissing());
            QVERIFY(std::ranges::all_of(*loaded.map->lightingModel.palette,
                                        [](Rgba c) { return c.r == c.g && c.g == c.b; }));
            QVERIFY(loaded.map->textures[0].palette == *loaded.map->lightingModel.palette);
        }
    }

    void readsGreyLightInVersion30() {
        MapParts parts = MapParts::yard();
        const QString red = floorLuxel(*parts.load().map, {1152, 576}).section(' ', 0, 0);
        std::string& light = parts.lumps[Lighting];
        for (std::size_t i = 0; i < light.size() / 3; ++i) {
            light[i] = light[3 * i];
        }
        light.resize(light.size() / 3);
        for (std::size_t at = 16; at < parts.lumps[Faces].size(); at += 20) {
            const auto offset = numberAt<std::int32_t>(parts.lumps[Faces], at);
            patch(parts.lumps[Faces], at, offset < 0 ? offset : offset / 3);
        }
        QCOMPARE(floorLuxel(*parts.load().map, {1152, 576}), QString("%1 %1 %1").arg(red));
    }

    void readsBspxLight() {
        MapParts parts(fixtureBytes("formats/quake/maps/yard29.bsp"));
        parts.bspx = {{"RGBLIGHTING", fixtureBytes("formats/quake/maps/yard29.lit").substr(8)}};
        QCOMPARE(floorLuxel(*parts.load().map, {1152, 576}), "88 60 28");

        // Every face gets the same two luxels, at x 0 and x 1152.
        patch(parts.bspx[0].second, 3 * 5, std::array<char, 6>{1, 2, 3, 4, 5, 6});
        std::string lightmaps;
        for (std::size_t face = 0; face < parts.lumps[Faces].size() / 20; ++face) {
            lightmaps += padded(packed(std::uint16_t{2}, std::uint16_t{1}, 5, 1.0F / 1152), 40);
        }
        parts.bspx.emplace_back("DECOUPLED_LM", lightmaps);
        QCOMPARE(floorLuxel(*parts.load().map, {0, 0}), "1 2 3");
        QCOMPARE(floorLuxel(*parts.load().map, {1152, 576}), "4 5 6");
    }

    void readsBsp30extFlags_data() {
        QTest::addColumn<int>("flags");
        QTest::addColumn<int>("faceInfo");
        QTest::addColumn<float>("unitsPerLuxel");
        // The test makes a texel 2 units wide, and the one faceinfo has a step of 32.
        QTest::newRow("none") << 0 << -1 << 32.0F;
        QTest::newRow("a faceinfo") << 0 << 0 << 64.0F;
        QTest::newRow("a faceinfo that is not there") << 0 << 7 << 32.0F;
        QTest::newRow("8 texels") << 8 << -1 << 16.0F;
        QTest::newRow("world luxels") << 2 << -1 << 16.0F;
        QTest::newRow("world luxels along the axes") << 6 << -1 << 16.0F;
        QTest::newRow("world luxels with a faceinfo") << 2 << 0 << 32.0F;
        QTest::newRow("scrolling") << 64 << -1 << 32.0F;
    }
    void readsBsp30extFlags() {
        QFETCH(int, flags);
        QFETCH(int, faceInfo);
        QFETCH(float, unitsPerLuxel);
        MapParts parts(fixtureBytes("formats/halflife/maps/yard_ext.bsp"));
        patch(parts.extraLumps[1], 16, std::uint16_t{32});
        for (std::size_t at = 0; at < parts.lumps[TexInfos].size(); at += 40) {
            // The s axis is a hair off x, which only flag 4 straightens.
            patch(parts.lumps[TexInfos], at, 0.5F, 0.0001F, 0.0F);
            patch(parts.lumps[TexInfos], at + 36, std::int16_t(flags), std::int16_t(faceInfo));
        }
        const Face floor = faceWith(*parts.load().map, "floor");
        QCOMPARE(1 / floor.toLuxels.s.x, unitsPerLuxel);
        QCOMPARE(floor.toLuxels.s.y == 0, flags == 6);
        QCOMPARE(floor.scrolls, flags == 64);

        parts.extraLumps.clear();
        const Face plain = faceWith(*parts.load().map, "floor");
        QVERIFY(1 / plain.toLuxels.s.x == 32 && !plain.scrolls);
    }

    void readsAFinerLightmapInBsp30ext() {
        const auto yard = MapParts::yard().load().map;
        const auto fine = loadFormat("halflife/maps/yard_ext.bsp").map;
        QCOMPARE(faceWith(*fine, "floor").lightWidth, 2 * faceWith(*yard, "floor").lightWidth - 1);
        QCOMPARE(faceWith(*fine, "wall").lightWidth, faceWith(*yard, "wall").lightWidth);
    }

    void roundsLightmapExtentsAsTheCompilersDo() {
        // The s axis is the float nearest 2/3, and the face runs from x 0 to the given x.
        const auto width = [](float x, float offset) {
            MapParts parts = MapParts::yard();
            std::string& vertices = parts.lumps[Vertices];
            for (std::size_t at = 0; at < vertices.size(); at += 12) {
                patch(vertices, at, numberAt<float>(vertices, at) > 0 ? x : 0);
            }
            for (std::size_t at = 0; at < parts.lumps[TexInfos].size(); at += 40) {
                patch(parts.lumps[TexInfos], at, 2.0F / 3, 0.0F, 0.0F, offset);
            }
            return std::ranges::max(parts.load().map->faces, {}, &Face::lightWidth).lightWidth;
        };
        QCOMPARE(width(24, -16), 3); // Summing in float would give 2.
        QCOMPARE(width(12, 8), 2);   // Not rounding the sum to float would give 3.
    }

    void opensWithoutVisOrLight() {
        MapParts parts = MapParts::yard();
        parts.lumps[Visibility].clear();
        parts.lumps[Lighting].clear();
        const auto map = parts.load().map;
        QCOMPARE(pvsSize(*map, {0, 0, 36}), -1);
        QCOMPARE(faceWith(*map, "wall").surface, SurfaceType::Unlit);
        QCOMPARE(faceWith(*map, "sky").surface, SurfaceType::Sky);
    }

    void reportsProgressAndCancels() {
        std::vector<float> shares;
        const std::filesystem::path path = fixturePath("yard/maps/yard.bsp");
        loadMap(path, {}, [&](float done) { return shares.push_back(done), true; });
        QVERIFY(shares.size() > 3 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1);
        for (const float stop : {0.0F, 0.4F, 0.8F}) {
            QVERIFY_THROWS_EXCEPTION(LoadCancelled, loadMap(path, {}, [&](float done) { return done < stop; }));
        }
    }

    void agreesOnRealMaps_data() {
        SKIP_WITHOUT_SHARED_MAPS();
        QTest::addColumn<QJsonObject>("expected");
        const QJsonArray maps = sharedJson("maps/expected.json").array();
        QVERIFY(!maps.isEmpty());
        for (const auto& expected : maps) {
            QTest::newRow(qPrintable(expected[u"map"].toString())) << expected.toObject();
        }
    }
    void agreesOnRealMaps() {
        QFETCH(const QJsonObject, expected);
        const std::filesystem::path path = sharedPath("maps") / QTest::currentDataTag();
        const LoadedMap loaded = loadMap(path);
        const Map& map = *loaded.map;
        const glm::vec3 at = vectorOf(expected["at"]);
        QCOMPARE(int(map.faces.size()), expected["faces"].toInt());
        QCOMPARE(int(map.leaves.size()), expected["leaves"].toInt());
        QCOMPARE(int(map.entities().size()), expected["entities"].toInt());
        QCOMPARE(int(leafAt(map, at)), expected["leaf"].toInt());
        QCOMPARE(pvsSize(map, at), expected["pvs"].toInt(-1));
        QVERIFY(loaded.report.warnings.empty());
        QVERIFY(!stopsTrace(contentsAt(map, findStart(map).origin + glm::vec3(0, 0, 1))));
        QVERIFY(!lightmapsOverlap(map));
        checkEntityWriting(readFile(path, limits::mapBytes));
    }
};

QTEST_APPLESS_MAIN(FormatsTest)
#include "FormatsTest.moc"
