#include "bsp/vfs/GameFiles.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/vfs/MapPaths.h"
#include "bsp/vfs/Steam.h"
#include "tests/bsp/AssetBytes.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/bsp/TempFolder.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"

#include <QTest>

#include <algorithm>
#include <iomanip>
#include <sstream>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

std::string pakOf(const Members& members) {
    std::string data;
    std::string directory;
    for (const auto& [name, bytes] : members) {
        directory += padded(name, 56) + packed(int(12 + data.size()), int(bytes.size()));
        data += bytes;
    }
    return "PACK" + packed(int(12 + data.size()), int(directory.size())) + data + directory;
}

std::uint32_t crc32Of(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1U ^ ((crc & 1U) != 0 ? 0xEDB88320 : 0);
        }
    }
    return ~crc;
}

/// A zip file of one deflated member. `size` is the unpacked size that it claims, if not the true one.
std::string zipOf(const std::string& name, const std::string& bytes, std::optional<int> size = {}) {
    using Short = std::uint16_t;
    // qCompress puts a length and zlib's header before the stream, and a checksum after it.
    const std::string stream = qCompress(QByteArray::fromStdString(bytes)).mid(6).chopped(4).toStdString();
    const std::string fields = packed(Short{20}, Short{0}, Short{8}, 0, crc32Of(bytes), int(stream.size()),
                                      size.value_or(int(bytes.size())), Short(name.size()), Short{0});
    const std::string member = "PK\3\4" + fields + name + stream;
    const std::string directory = "PK\1\2" + packed(Short{20}) + padded(fields, 40) + name;
    return member + directory + "PK\5\6" +
           packed(0, Short{1}, Short{1}, int(directory.size()), int(member.size()), Short{0});
}

std::string contentsOf(const GameFiles& files, std::string_view name) {
    const std::optional<File> file = files.find(name);
    return file ? file->read(limits::imageBytes) : "nothing";
}

std::ptrdiff_t countFound(const fs::path& map, AssetKind kind) {
    return std::ranges::count_if(loadMap(map).report.assets,
                                 [&](const SoughtAsset& a) { return a.kind == kind && !a.isMissing(); });
}

} // namespace

class GameFilesTest : public QObject {
    Q_OBJECT

private slots:
    void searchesInTheGamesOrder() {
        const TempFolder temp;
        temp.write("hl/mod/LibList.gam", "\xEF\xBB\xBF// fallback_dir \"no\"\r\nfallback_dir \"Parent\"\r\n");
        temp.write("hl/parent/liblist.gam", "fallback_dir \"grandparent\"\n");
        temp.write("hl/grandparent/liblist.gam", "fallback_dir \"mod\"\n");
        std::vector<std::string> order{"hl/mod/custom", "hl/mod",           "hl/mod/a.pk3dir", "hl/mod/b.pk3",
                                       "hl/mod/aa.PK3", "hl/mod/pak10.pak", "hl/mod/PAK9.PAK", "hl/mod_downloads",
                                       "hl/parent",     "hl/grandparent",   "hl/valve",        "hl/mod_downloads/maps",
                                       "extra"};
        const std::array extra{temp.path("extra")};
        std::ranges::reverse(order);
        for (const std::string& place : order) {
            if (lowerCase(place).ends_with(".pak")) {
                temp.write(place, pakOf({{"Gfx\\A.txt", place}}));
            } else if (lowerCase(place).ends_with(".pk3")) {
                temp.write(place, zipOf("Gfx/A.txt", place));
            } else {
                temp.write(place + "/gfx/a.TXT", place);
            }
            const GameFiles files(temp.path("hl/mod_downloads/maps/a.bsp"), extra);
            QCOMPARE(contentsOf(files, "GFX/a.txt"), place);
            QCOMPARE(files.gameFolder(), temp.path("hl/mod"));
            QVERIFY(files.holdsMod());
        }
    }

    void searchesAnOptionalFolderOnlyForItsOwnMaps() {
        const TempFolder temp;
        temp.write("mod/liblist.gam", "");
        for (const std::string folder : {"mod_addon", "mod_hd", "valve_hd"}) {
            temp.write("valve/liblist.gam", "");
            temp.write(folder + "/" + folder + ".txt", "found");
            const GameFiles files(temp.path("mod/maps/a.bsp"), {});
            QCOMPARE(contentsOf(files, folder + ".txt"), "nothing");
            QCOMPARE(files.switchedOffFolderWith(folder + ".txt"), toUtf8(temp.path(folder)));
        }
        const GameFiles files(temp.path("mod_addon/maps/a.bsp"), {});
        QCOMPARE(contentsOf(files, "mod_addon.txt") + contentsOf(files, "mod_hd.txt"), "foundnothing");
    }

    void opensAMapAndItsWadInPk3Files() {
        const TempFolder temp;
        temp.write("mod/maps.pk3", zipOf("maps/Yard.bsp", fixtureBytes("yard/maps/yard_wad.bsp")));
        temp.write("mod/wads.pk3", zipOf("yard.wad", fixtureBytes("yard/yard.wad")));
        const LoadedMap loaded = loadMap(temp.path("mod/maps.pk3/maps/yard.bsp"));
        QCOMPARE(firstTexel(textureNamed(*loaded.map, "wall")), "144 96 72");
        QCOMPARE(loaded.files.gameFolder(), temp.path("mod"));
        QVERIFY(refusalOf([&] { loadMap(temp.path("mod/maps.pk3")); }).contains("Name the map inside it"));
    }

    void refusesWhatAPk3CannotGive() {
        const TempFolder temp;
        const std::string whole = zipOf("changed.txt", "some words");
        temp.write("mod/cut.pk3", whole.substr(0, whole.size() - 30));
        temp.write("mod/changed.pk3", std::string(whole).replace(30 + 11 + 3, 1, "?"));
        temp.write("mod/short.pk3", zipOf("short.txt", "some words", 1000));
        temp.write("mod/vast.pk3", zipOf("vast.wad", "WAD3", limits::zippedBytes + 1));
        temp.write("mod/blotted.pk3", std::string(whole).replace(whole.find("PK\1\2"), 2, "??"));
        const GameFiles files(temp.path("mod/maps/a.bsp"), {});
        QVERIFY(files.warnings().at(0).str().ends_with("cut.pk3: This is not a PK3 archive, or it is cut short."));
        QVERIFY(files.warnings().at(1).str().ends_with("blotted.pk3: The archive's list of files is damaged."));
        QVERIFY(
            refusalOf([&] { contentsOf(files, "changed.txt"); }).contains("changed.txt: The file cannot be unpacked"));
        QVERIFY(refusalOf([&] { contentsOf(files, "short.txt"); }).contains("short.txt: The file cannot be unpacked"));
        QVERIFY(refusalOf([&] { files.find("vast.wad")->part("head", 0, 4).read(4); }).contains("limit is 1024 MB"));
    }

    void seeksAPcsAsTheGameDoes() {
        const TempFolder temp;
        temp.write("mod/liblist.gam", "fallback_dir \"base\"");
        const fs::path map = temp.write("mod_downloads/maps/a.bsp", "");
        const auto seek = [&] {
            const auto [found, writable] = seekCompanion(map, ".pcs");
            return found.lexically_relative(temp.path()).generic_string() + " " +
                   writable.lexically_relative(temp.path()).generic_string();
        };
        QCOMPARE(seek(), "mod_downloads/maps/a.pcs mod_downloads/maps/a.pcs");
        temp.write("base/maps/a.pcs", "");
        QCOMPARE(seek(), "base/maps/a.pcs mod_downloads/maps/a.pcs");
        temp.write("mod_downloads/maps/a.pcs", "");
        QCOMPARE(seek(), "mod_downloads/maps/a.pcs mod_downloads/maps/a.pcs");
        temp.write("mod/pak0.pak", pakOf({{"maps/a.pcs", "drips 1"}}));
        QCOMPARE(seek(), "mod/pak0.pak/maps/a.pcs mod/maps/a.pcs");
        temp.write("mod/maps/A.PCS", "");
        QCOMPARE(seek(), "mod/maps/A.PCS mod/maps/A.PCS");
    }

    void findsHalfLifeInASteamLibrary() {
        const TempFolder temp;
        temp.write("игры/steamapps/common/Half-Life/valve/liblist.gam", "");
        const std::array steams{temp.path("absent"), temp.path("steam")};
        QVERIFY(!findSteamHalfLife(steams));
        const std::string library = (std::ostringstream() << std::quoted(toUtf8(temp.path("игры")))).str();
        for (const std::string& entry :
             {R"("0" { "path" "D:\\" } "1" { "path" )" + library + R"( "apps" { "70" "5" } })",
              R"("ContentStatsID" "-1" "1" )" + library}) {
            temp.write("steam/steamapps/libraryfolders.vdf", "\"libraryfolders\"\r\n{\r\n" + entry + "\r\n}\r\n");
            QCOMPARE(findSteamHalfLife(steams), temp.path("игры/steamapps/common/Half-Life"));
        }
    }

    void followsGameInfo() {
        const TempFolder temp;
        temp.write("x/mod/gameinfo.txt", "basedir \"base\"\nfallback_dir \"../outside\"\n");
        temp.write("x/base/a.txt", "base");
        temp.write("outside/a.txt", "outside");
        QCOMPARE(contentsOf(GameFiles(temp.path("x/mod/maps/wip/a.bsp"), {}), "a.txt"), "base");
    }

    void takesAnInstallationAsAnExtraFolder() {
        const TempFolder temp;
        temp.write("Half-Life/valve/a.txt", "stock");
        const GameFiles files(std::array{temp.path("Half-Life/"), temp.path("gone")});
        QCOMPARE(contentsOf(files, "a.txt"), "stock");
        QCOMPARE(files.warnings().size(), 1U);
        QVERIFY(!files.holdsMod());
    }

    void passesOverABrokenPak() {
        const TempFolder temp;
        temp.write("mod/pak0.pak", pakOf({{"a.txt", "whole"}}));
        temp.write("mod/pak1.pak", "PACK" + packed(12, 0x7FFFFFC0));
        const GameFiles files(temp.path("mod/maps/a.bsp"), {});
        QCOMPARE(contentsOf(files, "a.txt"), "whole");
        QVERIFY(files.warnings().at(0).str().ends_with("pak1.pak: The file is cut short."));
        QVERIFY(refusalOf([&] { loadMap(temp.path("mod/pak0.pak/maps/a.bsp")); }).contains("holds no such file"));
    }

    void findsCompanions() {
        const TempFolder temp;
        temp.write("mod/pak0.pak", pakOf({}));
        const fs::path pcs = temp.write("mod/maps/box.PCS", "");
        QCOMPARE(companionPath(temp.path("mod/maps/BOX.BSP"), ".pcs"), pcs);
        QCOMPARE(companionPath(temp.path("mod/pak0.pak/maps/a.b.bsp"), ".pcs"), temp.path("mod/maps/a.b.pcs"));
    }

    void findsWads_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QString>("onDisk");
        QTest::newRow("Windows paths") << QByteArray("\\maps\\ns;C:\\hl\\halflife;") << "mod/ns.wad";
        QTest::newRow("only in valve") << QByteArray("\\maps\\ns;C:\\hl\\halflife;") << "valve/halflife.wad";
        QTest::newRow("letter case") << QByteArray("AS-Logo.wad") << "mod/as-logo.wad";
        QTest::newRow("beside the map") << QByteArray("own.wad") << "mod/MAPS/own.wad";
        QTest::newRow("cp1251") << QByteArray("\\\xEA\xE0\xF0\xF2\xFB\\\xC4\xEE\xEC.wad") << "mod/дом.wad";
    }
    void findsWads() {
        QFETCH(QByteArray, key);
        QFETCH(QString, onDisk);
        const TempFolder temp;
        const std::string root = "карты/développement/";
        const fs::path wad = temp.write(root + onDisk.toStdString(), fixtureBytes("yard/yard.wad"));
        const LoadedMap loaded =
            loadMap(temp.write(root + "mod/MAPS/BOX.BSP", yardWithKeys("\"wad\" \"" + key.toStdString() + "\"")));
        QCOMPARE(firstTexel(textureNamed(*loaded.map, "wall")), "144 96 72");
        QCOMPARE(asset(loaded, "wall").foundAt, toUtf8(wad));
    }

    void passesOverFilesPastTheirLimits() {
        const TempFolder temp;
        fs::resize_file(temp.write("mod/liblist.gam", ""), limits::gameInfoBytes + 1);
        fs::resize_file(temp.write("mod/gfx/env/desertup.tga", tgaHeader(2, 2, 2)), limits::imageBytes + 1);
        const fs::path map = temp.write("mod/maps/a.bsp", yardWithKeys(""));
        fs::resize_file(temp.write("mod/maps/a.ent", "{}"), limits::entityBytes + 1);
        const LoadedMap loaded = loadMap(map);
        for (const std::string name : {"liblist.gam", "desertup.tga", "a.ent"}) {
            QVERIFY2(warns(loaded, name + ": The file is too big"), name.c_str());
        }
        QCOMPARE(loaded.entFile, EntFile::None);
    }

    void saysWhatIsMissingAndUsesCalmPlaceholders() {
        const TempFolder temp;
        const LoadedMap loaded = loadMap(temp.write("mod/maps/a.bsp", yardWithKeys("\"wad\" \"halflife\"")));
        const std::vector places{toUtf8(temp.path("mod")), toUtf8(temp.path("mod/maps"))};
        QCOMPARE(asset(loaded, "halflife.wad").soughtIn, places);
        QCOMPARE(asset(loaded, "gfx/env/desertup.tga").soughtIn, places);
        QCOMPARE(asset(loaded, "wall").soughtIn, std::vector{"halflife.wad"s});
        const Texture& wall = textureNamed(*loaded.map, "wall");
        QCOMPARE(wall.width, 32);
        for (const std::uint8_t index : wall.mips[0]) {
            const Rgba texel = wall.palette[index];
            QVERIFY(std::min({texel.r, texel.g, texel.b}) > 90 && std::max({texel.r, texel.g, texel.b}) < 150);
        }
        QCOMPARE(loaded.map->sky.sides[4].pixels.size(), loaded.map->sky.sides[0].pixels.size());
        QVERIFY(!loaded.map->sky.sides[0].pixels.empty());
    }

    void neverReadsOutsideTheSearchFolders() {
        const TempFolder temp;
        const fs::path wad = temp.write("secret.wad", fixtureBytes("yard/yard.wad"));
        temp.write("secretup.tga", fixtureBytes("yard/gfx/env/yardup.tga"));
        temp.write("secret.wal", "x");
        const fs::path sprite = temp.write("secret.spr", spriteOf(0, 1, packed(0, 0, 0, 1, 1) + "x"));
        temp.write("mod/gfx/env/keep", "");
        temp.write("mod/textures/keep", "");
        const std::string keys = "\"skyname\" \"../../../secret\" \"wad\" \"../secret.wad;" + toUtf8(wad) + "\"";
        std::string sprites;
        for (const std::string& name : {"..\\secret.spr"s, "gfx/../../secret.spr"s, toUtf8(sprite)}) {
            sprites += "{\"classname\" \"env_sprite\" \"model\" \"" + name + "\"}";
        }
        MapParts quake2(fixtureBytes("formats/quake2/maps/yard38.bsp"));
        quake2.lumps[5].replace(40, 32, padded("../../secret", 32));
        for (const std::string& bytes : {yardWithKeys(keys, sprites), quake2.bytes()}) {
            const LoadedMap loaded = loadMap(temp.write("mod/maps/a.bsp", bytes));
            QVERIFY(loaded.report.assets.size() > 6);
            QVERIFY(std::ranges::all_of(loaded.report.assets, &SoughtAsset::isMissing));
            QVERIFY(loaded.report.warnings.empty());
        }
    }

    void usesAnEntFileUnlessItIsOlder() {
        const TempFolder temp;
        const fs::path map = temp.write("maps/a.bsp", fixtureBytes("yard/maps/yard.bsp"));
        QCOMPARE(loadMap(map).entFile, EntFile::None);

        const fs::path ent = temp.write("maps/A.ent", "\xEF\xBB\xBF{\r\n\"classname\" \"worldspawn\"\r\n}\r\n");
        fs::last_write_time(ent, fs::last_write_time(map));
        LoadedMap loaded = loadMap(map);
        QVERIFY(loaded.entFile == EntFile::InForce && loaded.entPath == ent);
        QCOMPARE(loaded.map->entities().size(), 1U);

        fs::last_write_time(ent, fs::last_write_time(map) - std::chrono::minutes(1));
        loaded = loadMap(map);
        QVERIFY(loaded.entFile == EntFile::Older && loaded.map->entities().size() == 10);

        temp.write("maps/A.ent", "");
        loaded = loadMap(map);
        QVERIFY(loaded.map->entities().size() == 10 && warns(loaded, "A.ent: The file is empty"));
    }

    void findsTheFilesOfTheFixtures() {
        QCOMPARE(countFound(fixturePath("yard/maps/yard_wad.bsp"), AssetKind::Wad), 1);
        QCOMPARE(countFound(fixturePath("yard/maps/yard_wad.bsp"), AssetKind::Texture), 6);
        QCOMPARE(countFound(fixturePath("yard/maps/yard_wad.bsp"), AssetKind::Sky), 6);
        QCOMPARE(countFound(fixturePath("looks/maps/looks.bsp"), AssetKind::Sprite), 3);
        QCOMPARE(countFound(fixturePath("formats/quake/maps/yard29.bsp"), AssetKind::Lighting), 1);
        QCOMPARE(countFound(fixturePath("formats/quake2pak/maps/loose.bsp"), AssetKind::Sky), 6);
        const GameFiles pak(std::array{fixturePath("formats/quake2pak")});
        QVERIFY(pak.mountNames().size() == 2 && pak.warnings().empty());
    }

    void findsTheFilesOfRealMaps() {
        SKIP_WITHOUT_SHARED_MAPS();
        const auto found = [](const char* map, AssetKind kind) { return countFound(sharedPath("maps") / map, kind); };
        QCOMPARE(found("hhdeath/maps/hd_house.bsp", AssetKind::Texture), 84);
        QCOMPARE(found("vs/maps/vs_carnival.bsp", AssetKind::Texture), 45);
        QCOMPARE(found("baseaq/maps/bwcity2.bsp", AssetKind::Texture), 175);
        QCOMPARE(found("qbism/maps/example.bsp", AssetKind::Texture), 2);
        QCOMPARE(found("nzp/maps/Hangar.bsp", AssetKind::Sky), 6);
        QCOMPARE(found("lq1/maps/e0m8.bsp", AssetKind::Lighting), 1);
        const GameFiles pak(std::array{sharedPath("maps/pak")});
        QVERIFY(pak.mountNames().size() == 2 && pak.warnings().empty());
    }
};

QTEST_GUILESS_MAIN(GameFilesTest)
#include "GameFilesTest.moc"
