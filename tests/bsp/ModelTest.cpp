#include "bsp/MeshModel.h"
#include "bsp/Visibility.h"
#include "bsp/base/Limits.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/ModelLight.h"
#include "bsp/game/ModelSpawn.h"
#include "bsp/logic/Logic.h"
#include "bsp/vfs/GameFiles.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/support/Allocations.h"
#include "tests/support/EntityText.h"
#include "tests/support/TestPaths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QTest>

#include <array>
#include <map>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

/// Files by their names in lower case. They hide the fixtures of the same names.
using Files = std::map<std::string, std::string>;

/// Takes entities as mapWith does, and finds the fixtures' models.
LoadedMap loadWith(const QStringList& entities, const char* fixture = halfLifeYard, const Files& extra = {}) {
    MapParts parts(fixtureBytes(fixture));
    parts.lumps[Entities] = entityText(QStringList{"worldspawn"} + entities).toStdString();
    GameFiles files(std::array{fixturePath("")});
    files.addSource("memory", [extra](const std::string& name) {
        return extra.contains(name) ? std::optional(extra.at(name)) : std::nullopt;
    });
    return loadMapFromBytes("maps/sample.bsp", parts.bytes(), files);
}

/// The entity that the current row's tag describes, with the model arm.mdl unless it names another.
std::shared_ptr<const Map> mapOfRow() {
    const QString tag = QTest::currentDataTag();
    return loadWith({tag + (tag.contains("model=") ? "" : " model=models/arm.mdl"), "func_wall model=*1"}).map;
}

QString animationText(const ModelAnimation& animation) {
    return QString("%1 from %2 at %3%4")
        .arg(animation.sequence)
        .arg(animation.frame)
        .arg(animation.framesPerSecond)
        .arg(animation.loops ? "" : " once");
}

/// Every style at its first letter.
std::array<float, 256> firstWeights(const Map& map) {
    std::array<float, 256> weights{};
    std::ranges::transform(map.spawnStates.lightStyles, weights.begin(),
                           [](const std::string& pattern) { return static_cast<float>(pattern[0] - 'a') / 12; });
    return weights;
}

ModelLight lightOn(const Map& map, std::uint32_t modelEntity = 0) {
    return ModelLights(map).on(modelEntity, map.spawnStates, firstWeights(map));
}

LoadedMap loadView(const QJsonValue& view) {
    const std::string name = view["map"].toString().toStdString();
    MapParts parts(sharedBytes("maps/" + name));
    if (view["added"].isString()) {
        std::string& entities = parts.lumps[Entities];
        entities = entities.substr(0, entities.find('\0')) +
                   sharedBytes("reference/models/" + view["added"].toString().toStdString());
    }
    return loadMapFromBytes(
        name, parts.bytes(),
        GameFiles(std::array{sharedPath("reference/models/files") / name.substr(0, name.find('/'))}));
}

/// How far each property of a model entity is from the engine's record of it.
QMap<QString, double> deviations(const Map& map, std::uint32_t index, const QJsonValue& engine) {
    const ModelEntity& entity = map.modelEntities[index];
    const ModelState& state = map.spawnStates.models[index];
    const ModelLight light = lightOn(map, index);
    const glm::mat3 rotation = rotationFromAngles(vectorOf(engine["angles"]) * glm::vec3(-1, 1, 1));
    const double lastFrame = map.meshModels[entity.model]->sequences[state.animation.sequence].frameCount - 1;
    const auto apart = [&](const char* key, double value) { return std::abs(engine[key].toDouble() - value); };
    return {{"origin", glm::distance(state.pose.origin, vectorOf(engine["origin"]))},
            {"angles",
             glm::distance(state.pose.rotation[0], rotation[0]) + glm::distance(state.pose.rotation[2], rotation[2])},
            {"sequence", apart("sequence", state.animation.sequence)},
            {"frame", std::abs(engine["frame"].toDouble() * lastFrame / 256 - state.animation.frame)},
            {"body", apart("body", entity.body)},
            {"skin", apart("skin", entity.skin)},
            {"rendermode", apart("rendermode", static_cast<int>(state.appearance.mode))},
            {"renderamt", apart("renderamt", state.appearance.colour.a)},
            {"ambient", apart("ambient", light.ambient)},
            {"shade", apart("shade", light.shade)},
            {"colour", glm::distance(light.colour, vectorOf(engine["colour"]))},
            {"direction", glm::distance(light.direction, vectorOf(engine["direction"]))}};
}

} // namespace

/// The expected values follow from tests/fixtures/README.md and docs/models.md.
class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void animatesByClass_data() {
        QTest::addColumn<QString>("animation");
        QTest::newRow("cycler sequence=1 frame=96") << "1 from 1.5 at 0";
        QTest::newRow("cycler sequence=1 frame=1e30") << "1 from 4 at 0";
        QTest::newRow("cycler sequence=-1") << "0 from 0 at 0";
        QTest::newRow("cycler model=models/crate.mdl") << "0 from 0 at 10";
        QTest::newRow("cycler_sprite sequence=1 frame=96") << "1 from 0 at 0";
        QTest::newRow("env_glow sequence=2 framerate=3") << "2 from 0 at 6 once";
        QTest::newRow("monster_generic sequence=3") << "1 from 0 at 4";
        QTest::newRow("monster_furniture sequence=3") << "1 from 0 at 4";
        QTest::newRow("env_model m_iszSequence_On=RISE") << "2 from 0 at 2 once";
        QTest::newRow("env_model m_iszSequence_On=rise m_iAction_On=1") << "2 from 0 at 2";
        QTest::newRow("env_model m_iszSequence_On=rise m_iszSequence_Off=walk spawnflags=1") << "3 from 0 at 1";
        QTest::newRow("env_model sequence=1") << "1 from 0 at 4";
        QTest::newRow("item_generic sequencename=walk") << "3 from 0 at 1";
        QTest::newRow("prop_tree sequence=1 framerate=0.5") << "1 from 0 at 2";
        QTest::newRow("prop_tree model=models/panels.mdl") << "0 from 0 at 0";
        QTest::newRow("misc_model model=models/crate.mdl frame=3") << "1 from 1 at 0";
        QTest::newRow("misc_model model=models/crate.mdl frame=4") << "2 from 0 at 4";
    }
    void animatesByClass() { QTEST(animationText(mapOfRow()->spawnStates.models.at(0).animation), "animation"); }

    void readsKeysOnlyForWhatIsShown() {
        const auto map = loadWith({"env_model model=models/arm.mdl m_iszSequence_On=rest m_iszSequence_Off=rise",
                                   "cycler model=MODELS\\Arm.mdl sequence=3"})
                             .map;
        QCOMPARE(map->meshModels.size(), 1U);
        QCOMPARE(animationText(map->modelEntities.at(0).switchedAnimation.value()), "2 from 0 at 2 once");
        QCOMPARE(text(map->spawnStates.models[0].bounds), "-4 -4 0 to 36 4 50");
        QVERIFY(map->meshModels[0]->sequences[1].boneKeys.empty());
        QCOMPARE(map->meshModels[0]->sequences[3].boneKeys.size(), 6U);
    }

    void placesByClass_data() {
        QTest::addColumn<QString>("box");
        QTest::newRow("cycler origin=0,0,50 scale=2") << "-4 -4 50 to 32 4 84";
        QTest::newRow("cycler body=2") << "-4 -4 0 to 4 4 32";
        QTest::newRow("cycler angles=0,90,0") << "-4 -4 0 to 4 32 34";
        QTest::newRow("cycler angles=90,0,0") << "-34 -4 -4 to 0 4 32";
        QTest::newRow("env_sprite angles=0,90,0") << "-4 -34 -4 to 32 0 4";
        QTest::newRow("env_static scale=2") << "-8 -8 0 to 64 8 68";
        QTest::newRow("env_static scale=-1") << "-4 -4 0 to 32 4 34";
        QTest::newRow("cycler model=models/crate.md2 sequence=1 frame=64") << "-8 -8 0 to 8 8 24";
        QTest::newRow("monster_osprey model=missing.mdl") << "-400 -400 -100 to 400 400 32";
        QTest::newRow("mod_tree model=missing.mdl origin=0,0,8") << "-12 -12 8 to 12 12 32";
        QTest::newRow("monster_headcrab model=missing.mdl origin=0,0,8") << "-12 -12 0 to 12 12 24";
    }
    void placesByClass() {
        const auto map = mapOfRow();
        QTEST(text(entityBox(*map, map->spawnStates, 1).value()), "box");
    }

    void dropsToTheFloor_data() {
        QTest::addColumn<int>("height");
        QTest::newRow("monster_generic origin=0,0,100") << 0;
        QTest::newRow("monster_generic origin=0,0,300") << 300;
        QTest::newRow("monster_generic origin=120,256,240") << 208;
        QTest::newRow("monster_furniture origin=120,256,240") << 0;
        QTest::newRow("monster_generic origin=-256,256,240") << 200;
        QTest::newRow("monster_generic origin=496,256,100") << 0;
        QTest::newRow("monster_generic origin=504,256,100") << 100;
        QTest::newRow("monster_sentry origin=0,0,100") << 100;
        QTest::newRow("monster_rat origin=120,256,240") << 0;
        QTest::newRow("env_model origin=0,0,100") << 100;
        QTest::newRow("env_model origin=0,0,100 spawnflags=2") << 0;
    }
    void dropsToTheFloor() { QTEST(qRound(mapOfRow()->spawnStates.models.at(0).pose.origin.z), "height"); }

    void showsByClass_data() {
        QTest::addColumn<QString>("state");
        for (const char* entity : {"info_player_start", "info_player_axis", "light", "trigger_relay", "monstermaker",
                                   "path_corner", "mod_tree model=tree.spr"}) {
            QTest::newRow(entity) << "none";
        }
        for (const char* entity : {"env_sprite targetname=a", "cycler rendermode=2", "cycler effects=128"}) {
            QTest::newRow(entity) << "hidden";
        }
        QTest::newRow("env_sprite targetname=a spawnflags=1 body=1 skin=1") << "body 0 skin 0";
        QTest::newRow("item_tfgoal model= mdl=models/arm.mdl skin=1") << "body 0 skin 1";
        QTest::newRow("info_tfgoal model=none mdl=models/arm.mdl") << "body 0 skin 0";
        QTest::newRow("trigger_relay model=none mdl=models/arm.mdl") << "none";
        QTest::newRow("env_tree body=1 skin=1") << "body 1 skin 1";
        QTest::newRow("cycler body=-1 skin=2") << "body 0 skin 0";
    }
    void showsByClass() {
        const auto map = mapOfRow();
        QString state = map->modelEntities.empty() ? "none" : "hidden";
        if (!map->modelEntities.empty() && map->spawnStates.models[0].isDrawn()) {
            state = QString("body %1 skin %2").arg(map->modelEntities[0].body).arg(map->modelEntities[0].skin);
        }
        QTEST(state, "state");
    }

    void touchesTheClustersOfItsCollisionBox() {
        const auto map = loadWith({"cycler_sprite model=models/arm.mdl origin=1152,576,-14",
                                   "cycler model=models/arm.mdl origin=1152,576,-14"})
                             .map;
        QVERIFY(map->spawnStates.models.at(0).clusters.empty());
        QCOMPARE(map->spawnStates.models.at(1).clusters, std::vector{clusterAt(*map, {1152, 576, 64})});
    }

    void movesWithItsParent() {
        const QString arm = "cycler model=models/arm.mdl ";
        const auto map = loadWith({arm + "origin=256,0,8 movewith=fan", arm + "origin=0,256,8 angles=0,90,0",
                                   "func_rotating model=*1 targetname=fan speed=90"})
                             .map;
        EntityStates states = map->spawnStates;
        ModelLights lights(*map);
        const ModelLight before = lights.on(0, states, firstWeights(*map));
        Logic logic(*map, states, {});
        logic.fire("fan");
        logic.advanceTo(1);
        const ModelState& carried = states.models.at(0);
        QCOMPARE(text(carried.pose.toWorld({10, 0, 0})), "0 266 8");
        QCOMPARE(text(carried.bounds), text(states.models.at(1).bounds));
        QCOMPARE(carried.clusters, states.models[1].clusters);

        // Into the cluster and the light of another room.
        moveModelEntity(*map, states, 0, {.origin = {1152, 576, 64}});
        QVERIFY(std::ranges::count(carried.clusters, clusterAt(*map, {1152, 576, 64})) == 1);
        QVERIFY(lights.on(0, states, firstWeights(*map)) != before);
    }

    void givesStockClassesTheirModels() {
        std::string scientist = fixtureBytes("models/arm.mdl");
        scientist.replace(scientist.find("walk"), 16, "lying_on_stomach");
        const LoadedMap loaded = loadWith({"monster_scientist_dead pose=1", "item_battery", "item_suit",
                                           "armoury_entity item=4", "armoury_entity item=99"},
                                          halfLifeYard, {{"models/scientist.mdl", scientist}});
        QCOMPARE(loaded.map->modelEntities.size(), 4U);
        QCOMPARE(loaded.map->spawnStates.models[0].animation.sequence, 3U);
        QCOMPARE(asset(loaded, "models/w_ak47.mdl").kind, AssetKind::Model);
        QVERIFY(asset(loaded, "models/w_battery.mdl").isMissing());
        QCOMPARE(loaded.map->modelEntities[1].model, loaded.map->modelEntities[2].model);
        QVERIFY(loaded.map->meshModels[loaded.map->modelEntities[1].model]->isPlaceholder);
        QVERIFY(loaded.report.warnings.empty());
    }

    void followsQuakesFlags() {
        const QStringList entities{"monster_dog origin=0,0,99", "item_armor2 spawnflags=512",
                                   "item_armor1 spawnflags=2048"};
        const std::string crate = fixtureBytes("models/crate.mdl");
        const Files files{{"progs/dog.mdl", crate}, {"progs/armor.mdl", crate}};
        const auto single = loadWith(entities, quakeYard, files).map;
        QCOMPARE(single->modelEntities.size(), 2U);
        QCOMPARE(single->modelEntities[1].entity, 3U);
        QCOMPARE(text(single->spawnStates.models[0].pose.origin), "0 0 24");
        QCOMPARE(animationText(single->spawnStates.models[0].animation), "1 from 0 at 10");
        const auto deathmatch = loadWith(entities + QStringList{"info_player_deathmatch"}, quakeYard, files).map;
        QCOMPARE(deathmatch->modelEntities.size(), 1U);
        QCOMPARE(deathmatch->modelEntities[0].skin, 1U);
        QVERIFY(!loadWith({"monster_tank spawnflags=2"}, quake2Yard).map->spawnStates.models.at(0).isOn);
    }

    void loopsAQuakeMonstersFramesByNumber() {
        // A dog stands in frames 69 to 77. These 86 frames all have one name.
        std::string dog = fixtureBytes("models/crate.md2");
        patch(dog, 16, 0);
        patch(dog, 40, 86);
        const auto map = loadWith({"monster_dog"}, quakeYard, {{"progs/dog.mdl", dog}}).map;
        const Sequence& shown = map->meshModels.at(0)->sequences.at(map->spawnStates.models.at(0).animation.sequence);
        QCOMPARE(shown.aliasFrame.value(), 69U);
        QCOMPARE(shown.frameCount, 9U + 1);
    }

    void standsInForADamagedModel() {
        const LoadedMap loaded = loadWith({"cycler model=models/arm.mdl sequence=2"}, halfLifeYard,
                                          {{"models/arm.mdl", fixtureBytes("models/arm.mdl").substr(0, 999)}});
        QVERIFY(loaded.map->meshModels.at(0)->isPlaceholder);
        QCOMPARE(loaded.map->spawnStates.models.at(0).animation.sequence, 0U);
        QVERIFY(warns(loaded, "arm.mdl: The file is cut short."));
    }

    void doesWithoutAModelsOtherFiles() {
        std::string crate = fixtureBytes("models/crate.md2");
        crate.replace(crate.find("crate.pcx"), 5, "other");
        const LoadedMap loaded =
            loadWith({"prop model=lone.mdl sequence=2", "prop model=lone.md2"}, halfLifeYard,
                     {{"lone.mdl", fixtureBytes("models/arm.mdl")}, {"models/arm01.mdl", "junk"}, {"lone.md2", crate}});
        for (const auto& model : loaded.map->meshModels) {
            QVERIFY(!model->isPlaceholder && model->skins.at(0).texture.isPlaceholder);
        }
        QCOMPARE(text(loaded.map->spawnStates.models.at(0).bounds), "-4 -4 0 to 32 4 34");
        QVERIFY(asset(loaded, "loneT.mdl").isMissing());
        QVERIFY(asset(loaded, "models/other.pcx").isMissing());
        QVERIFY(warns(loaded, "arm01.mdl: This file does not hold a model's sequences."));
    }

    void limitsEntities() {
        const LoadedMap loaded = loadWith(QStringList(8193, "prop model=models/arm.mdl"));
        QCOMPARE(loaded.map->modelEntities.size(), 8192U);
        QVERIFY(warns(loaded, "8192 entities with models"));
    }

    void limitsDecodedBytes() {
        // Each of the 4096 skins names the same file of 1 MB.
        std::string crate = fixtureBytes("models/crate.md2");
        patch(crate, 20, 4096);
        patch(crate, 44, static_cast<int>(crate.size()));
        for (int i = 0; i < 4096; ++i) {
            crate += padded("big.pcx", 64);
        }
        const LoadedMap loaded = loadWith({"prop model=big.md2"}, halfLifeYard,
                                          {{"big.md2", crate}, {"big.pcx", padded({}, limits::megabyte)}});
        QVERIFY(loaded.map->meshModels.at(0)->isPlaceholder);
        QVERIFY(warns(loaded, "big.md2: The map's models take more than the limit of 512 MB."));
    }

    void limitsWhatIsShown() {
        // The first triangle, 100,000 times over.
        std::string crate = fixtureBytes("models/crate.md2");
        const std::string triangle = crate.substr(numberAt<std::uint32_t>(crate, 52), 12);
        patch(crate, 32, 100000);
        patch(crate, 52, static_cast<int>(crate.size()));
        for (int i = 0; i < 100000; ++i) {
            crate += triangle;
        }
        const LoadedMap loaded = loadWith(QStringList(84, "prop model=big.md2"), halfLifeYard, {{"big.md2", crate}});
        QVERIFY(!loaded.map->meshModels.at(loaded.map->modelEntities.at(82).model)->isPlaceholder);
        QVERIFY(loaded.map->meshModels.at(loaded.map->modelEntities.at(83).model)->isPlaceholder);
        QVERIFY(warns(loaded, "8388608 vertices and triangles"));
    }

    void takesTheSunUnderTheSky() {
        const auto lightAt = [](const QString& origin, const QString& keys) {
            return lightOn(*loadWith({"cycler model=models/arm.mdl origin=" + origin, "light_environment _light=9",
                                      "light_environment _light=228,228,0,128 " + keys})
                                .map);
        };
        // 228 × 128/255 is 114, which gives 264. Nine tenths of that is shade.
        const ModelLight sun{27, 228, {1, 1, 0}, {0, 0, -1}};
        QCOMPARE(lightAt("0,0,0", "angles=0,0,0 pitch=-90"), sun);
        QCOMPARE(lightAt("0,0,0", "pitch=-90 angle=40"), sun);
        QVERIFY(lightAt("0,0,0", "pitch=-90 angles=0,0,0").colour.b > 0.9F);
        QVERIFY(lightAt("256,256,0", "pitch=-90").colour.b > 0.5F);
    }

    void takesTheFloorsLight() {
        const auto map = loadWith({"cycler model=models/arm.mdl origin=1104,576,20"}).map;
        const float red = std::floor(floorLuxel(*map, {1104, 576}).section(' ', 0, 0).toFloat() * 264 / 256);
        const ModelLight light = lightOn(*map);
        QCOMPARE(light.ambient + light.shade, red);
        QCOMPARE(light.shade, std::floor(red * 0.9F));
        QVERIFY(light.colour.r == 1 && light.colour.b < light.colour.g && light.colour.g < 1);
        // The lamp hangs towards +x.
        QVERIFY(light.direction.x < 0 && light.direction.z < -0.9F);
    }

    void followsLightStyles() {
        const auto map =
            loadWith({"prop model=models/crate.mdl origin=704,288,20", "prop model=models/crate.mdl origin=0,0,20"},
                     quakeYard)
                .map;
        ModelLights lights(*map);
        std::array<float, 256> weights = firstWeights(*map);
        ModelLight dim;
        QCOMPARE(allocationsDuring([&] { dim = lights.on(0, map->spawnStates, weights); }), 0U);
        weights[2] = 1;
        QVERIFY(lights.on(0, map->spawnStates, weights).ambient > dim.ambient + 20);
        QVERIFY(lights.flickers(0, map->spawnStates));
        // Quake limits a luxel of 178 to an ambient light of 128, and to 192 in all.
        const ModelLight bright = lights.on(1, map->spawnStates, weights);
        QCOMPARE(glm::vec2(bright.ambient, bright.shade), glm::vec2(128, 64));
        QVERIFY(!lights.flickers(1, map->spawnStates));
    }

    void lightsWhateverTheMap() {
        const QStringList lost{"prop model=models/arm.mdl origin=1e30,0,0 angles=1e30,0,0 scale=1e30",
                               "light_environment _light=2147483647,-5,1,2147483647 pitch=1e30"};
        QCOMPARE(lightOn(*loadWith(lost, "checks/cellar.bsp").map), ModelLight());
        for (const char* fixture : {halfLifeYard, quakeYard, quake2Yard}) {
            const ModelLight light = lightOn(*loadWith(lost, fixture).map);
            QVERIFY(light.ambient + light.shade <= 5 && light.colour.r >= 1);
            QCOMPARE(glm::length(light.direction), 1.0F);
        }
    }

    void agreesWithTheEngine() {
        SKIP_WITHOUT_SHARED_MAPS();
        const QJsonObject records = sharedJson("reference/models/engine-state.json").object();
        const QJsonArray views = sharedJson("reference/models/views.json").array();
        QCOMPARE(views.size(), 6);
        QMap<QString, double> largest;
        for (const QJsonValue view : views) {
            const auto map = loadView(view).map;
            const QJsonArray seen = records[view["picture"].toString().chopped(4)].toArray();
            QVERIFY(!seen.isEmpty());
            for (const QJsonValue engine : seen) {
                const std::vector<ModelState>& states = map->spawnStates.models;
                const auto nearest = std::ranges::min_element(states, {}, [&](const ModelState& state) {
                    return glm::distance(state.pose.origin, vectorOf(engine["origin"]));
                });
                const auto index = static_cast<std::uint32_t>(nearest - states.begin());
                QCOMPARE(map->entities()[map->modelEntities.at(index).entity].value("model"),
                         engine["model"].toString().toStdString());
                QVERIFY(nearest->isDrawn() && nearest->scale == 1 && !nearest->clusters.empty());
                const QMap<QString, double> found = deviations(*map, index, engine);
                for (const QString& key : found.keys()) {
                    largest[key] = std::max(largest[key], found[key]);
                }
            }
        }
        qInfo() << largest;
        // The engine sends origins in steps of 1/8, and its record has three decimals.
        const QMap<QString, double> allowed{
            {"origin", 0.125}, {"angles", 0.001}, {"colour", 0.002}, {"direction", 0.002}};
        for (const QString& key : largest.keys()) {
            QVERIFY2(largest[key] <= allowed.value(key, 0.0001), qPrintable(key));
        }
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "ModelTest.moc"
