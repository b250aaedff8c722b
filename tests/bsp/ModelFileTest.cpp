#include "bsp/ModelPose.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "bsp/vfs/GameFiles.h"
#include "tests/bsp/MapParts.h"
#include "tests/bsp/MapQueries.h"
#include "tests/support/Allocations.h"
#include "tests/support/ModelChecks.h"
#include "tests/support/Refusal.h"
#include "tests/support/TestPaths.h"

#include <QTest>

#include <bit>
#include <limits>

using namespace squall;
using namespace squall::bsp;
using namespace squall::test;

namespace {

MeshModel modelOf(const std::string& name, const std::string& bytes) {
    return readWholeModel(name, bytes, fixtureBytes);
}

MeshModel fixture(const std::string& name) {
    return modelOf(name, fixtureBytes(name));
}

/// The offset of one of a studio model's tables, by that of its count in the header.
std::size_t tableAt(std::string_view bytes, std::size_t field) {
    return numberAt<std::uint32_t>(bytes, field + 4);
}

/// The box around one mesh in a frame.
QString meshBox(const MeshModel& model, std::size_t mesh, std::size_t sequence, float frame) {
    const std::vector<glm::vec3> points = posedVertices(model, model.sequences.at(sequence), frame);
    return text(boundsOf(model.meshes.at(mesh).vertices.of(points)));
}

/// For meshes that are each a box: whether every triangle is clockwise from outside, and its normals point outwards.
bool facesOutwards(const MeshModel& model) {
    for (const Mesh& mesh : model.meshes) {
        const std::span<const MeshVertex> vertices = mesh.vertices.of(model.vertices);
        const std::span<const std::uint32_t> indices = mesh.indices.of(model.indices);
        glm::vec3 middle(0);
        for (const MeshVertex& vertex : vertices) {
            middle += vertex.position / static_cast<float>(vertices.size());
        }
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const MeshVertex& first = vertices[indices[i]];
            const glm::vec3 front = glm::cross(vertices[indices[i + 2]].position - first.position,
                                               vertices[indices[i + 1]].position - first.position);
            if (glm::dot(front, first.position - middle) <= 0 || glm::dot(front, first.normal) <= 0) {
                return false;
            }
        }
    }
    return true;
}

QString sequencesOf(const MeshModel& model) {
    QStringList list;
    for (const Sequence& sequence : model.sequences) {
        list
            << QString("%1 %2 at %3").arg(sequence.name.c_str()).arg(sequence.frameCount).arg(sequence.framesPerSecond);
    }
    return list.join(", ");
}

const char* const arm = "models/arm.mdl";
const char* const panels = "models/panels.mdl";
const char* const quakeCrate = "models/crate.mdl";
const char* const quake2Crate = "models/crate.md2";

} // namespace

/// The expected values are those in tests/fixtures/README.md.
class ModelFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsBodiesAndSkins() {
        const MeshModel model = fixture(arm);
        QCOMPARE(model.boneParents, (std::vector{-1, 0, 1}));
        QCOMPARE(sequencesOf(model), "rest 1 at 10, swing 5 at 4, rise 3 at 2, walk 2 at 1");
        QCOMPARE(model.bodyParts.at(1).submodelOf(4), (Range{2, 1}));
        QCOMPARE(model.bodyParts.at(1).submodelOf(2).count, 0U);
        QCOMPARE(model.meshes.at(0).vertices.count, 24U);
        QCOMPARE(model.meshes.at(0).indices.count, 36U);
        QCOMPARE(model.vertices.at(3).uv, glm::vec2(1, 1));
        const auto colour = [&](std::size_t family, std::size_t mesh) {
            return firstTexel(model.skins.at(model.skinFamilies.at(family).at(model.meshes.at(mesh).skinSlot)).texture);
        };
        QCOMPARE(colour(0, 0), "200 40 40");
        QCOMPARE(colour(1, 0), "40 40 200");
        QCOMPARE(colour(1, 1), "40 200 40");
    }

    void windsClockwise() {
        for (const MeshModel& model : {fixture(arm), fixture(quakeCrate), fixture(quake2Crate),
                                       placeholderModel({{-1, -2, 0}, {1, 2, 3}}, {})}) {
            QVERIFY(isSound(model));
            QVERIFY(facesOutwards(model));
        }
    }

    void readsTextureFlags() {
        QStringList flags;
        for (const Skin& skin : fixture(panels).skins) {
            flags << QString::asprintf("%d%d%d%d%d %d", skin.isFlat, skin.isChrome, skin.isFullbright, skin.isAdditive,
                                       skin.texture.hasHoles, skin.texture.palette[255].a);
        }
        QCOMPARE(flags, (QStringList{"00000 255", "10000 255", "01000 255", "00100 255", "00010 255", "00001 0"}));
    }

    void readsHalfFloatCoordinates() {
        std::string bytes = fixtureBytes(panels);
        const std::size_t submodel = numberAt<std::uint32_t>(bytes, tableAt(bytes, 204) + 72);
        const std::size_t commands = numberAt<std::uint32_t>(bytes, tableAt(bytes, submodel + 72) + 4);
        patch(bytes, tableAt(bytes, 180) + 64, 1U << 31U);
        patch(bytes, commands + 6, std::uint16_t{0x3800}, std::uint16_t{0xC000});
        QCOMPARE(modelOf(panels, bytes).vertices.at(0).uv, glm::vec2(0.5F, -2));
    }

    void bindsWeightedVerticesToTheirMainBone() {
        std::string bytes = fixtureBytes(panels);
        const std::string bone = bytes.substr(tableAt(bytes, 140), 112);
        patch(bytes, 136, 3U << 30U, 1, static_cast<int>(bytes.size()));
        bytes += bone + padded(packed(1.0F, 0.0F, 0.0F, 5.0F, 0.0F, 1.0F, 0.0F, 0.0F, 0.0F, 0.0F, 1.0F, -16.0F), 128);
        QCOMPARE(meshBox(modelOf(panels, bytes), 0, 0, 0), "5 32 -16 to 5 48 0");
    }

    void posesBones_data() {
        QTest::addColumn<int>("mesh");
        QTest::addColumn<int>("sequence");
        QTest::addColumn<float>("frame");
        QTest::addColumn<QString>("box");
        QTest::newRow("at rest") << 1 << 0 << 0.0F << "0 -2 30 to 32 2 34";
        QTest::newRow("a controller") << 2 << 0 << 0.0F << "28 -4 20 to 36 4 28";
        QTest::newRow("a turned parent") << 2 << 1 << 1.0F << "-4 28 20 to 4 36 28";
        QTest::newRow("a second run") << 1 << 1 << 3.0F << "-2 -32 30 to 2 0 34";
        QTest::newRow("a third of a turn's step") << 1 << 1 << 1.0F / 3 << "-1 -2 30 to 29 18 34";
        QTest::newRow("a group's file") << 0 << 2 << 0.5F << "-4 -4 8 to 4 4 40";
        QTest::newRow("a held value") << 0 << 2 << 2.0F << "-4 -4 16 to 4 4 48";
        QTest::newRow("a motion flag and the first blend") << 0 << 3 << 1.0F << "-4 4 0 to 4 12 32";
    }
    void posesBones() {
        QFETCH(int, mesh);
        QFETCH(int, sequence);
        QFETCH(float, frame);
        QTEST(meshBox(fixture(arm), mesh, sequence, frame), "box");
    }

    void posesWithoutAllocating() {
        const MeshModel model = fixture(arm);
        std::array<Pose, 3> bones;
        QCOMPARE(allocationsDuring([&] { poseBones(model, model.sequences[1], 2.5F, bones); }), 0U);
    }

    void boundsASwingBetweenItsKeys() {
        // The cube's far corners sweep a circle of this radius, which they touch only between keys.
        const float radius = std::hypot(36.0F, 4.0F);
        const Box bounds = fixture(arm).sequences[1].bounds;
        QVERIFY(bounds.max.x >= radius && bounds.max.x < radius + 2);
        QVERIFY(bounds.min.y <= -radius && bounds.min.y > -radius - 2);
    }

    void countsFrames() {
        const MeshModel model = fixture(arm);
        ModelState state{.animation = {.sequence = 1, .frame = 1, .framesPerSecond = 4}, .startTime = 10};
        QCOMPARE(frameOf(model, state, 0), 1.0F);
        QCOMPARE(frameOf(model, state, 10.5), 3.0F);
        QCOMPARE(frameOf(model, state, 1e6 + 0.875), 0.5F);
        state.animation.loops = false;
        QCOMPARE(frameOf(model, state, 99), 4.0F);
        state.animation = {.framesPerSecond = 10};
        QCOMPARE(frameOf(model, state, 99), 0.0F);
    }

    void readsQuakeModels() {
        const MeshModel model = fixture(quakeCrate);
        QCOMPARE(sequencesOf(model), "grow 3 at 10, stand 3 at 10, flame 3 at 4");
        QCOMPARE(meshBox(model, 0, 1, 1), "-8 -8 0 to 8 8 32");
        QCOMPARE(meshBox(model, 0, 2, 2), "-8 -8 0 to 8 8 24");
        QCOMPARE(model.skins.at(1).texture.mips[0].at(0), 42);
        QCOMPARE(model.skins.at(0).texture.firstFullbright, 224);
        // The four points of the back have a second vertex each, in the skin's right half.
        QCOMPARE(model.vertices.size(), 12U);
        QCOMPARE(std::ranges::count_if(model.vertices, [](const MeshVertex& one) { return one.uv.x > 0.5F; }), 4);
    }

    void readsQuake2Models() {
        const MeshModel model = fixture(quake2Crate);
        QCOMPARE(sequencesOf(model), "stand 3 at 10, pain1 3 at 10, pain2 1 at 10");
        QCOMPARE(meshBox(model, 0, 1, 1), "-8 -8 0 to 8 8 40");
        QCOMPARE(firstTexel(model.skins.at(0).texture), "56 120 56");
    }

    void refusesDamage_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::size_t>("offset");
        QTest::addColumn<int>("value");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, std::size_t offset, int value, const char* cause) {
            QTest::addRow("%s at %d is %d", name, static_cast<int>(offset), value) << name << offset << value << cause;
        };
        const std::string bytes = fixtureBytes(arm);
        const std::size_t submodel = numberAt<std::uint32_t>(bytes, tableAt(bytes, 204) + 72);
        const int notANumber = std::bit_cast<int>(std::numeric_limits<float>::quiet_NaN());
        row(arm, 0, 0, "not a model");
        row(arm, 4, 48, "version 48");
        row(arm, 140, 0, "no bones");
        row(arm, 140, 257, "256 bones");
        row(arm, 140, 2, "a bone or a vertex");
        row(arm, 144, -1, "cut short");
        row(arm, 164, -1, "4096 sequences");
        row(arm, tableAt(bytes, 140) + 32, 0, "a bone or a vertex");
        row(arm, tableAt(bytes, 140) + 64, notANumber, "not a number");
        row(arm, tableAt(bytes, 164) + 56, 16385, "16384 frames");
        row(arm, submodel + 80, 3, "a bone or a vertex");
        row(arm, numberAt<std::uint32_t>(bytes, submodel + 88), std::bit_cast<int>(1e6F), "limit of 65536");
        row(panels, tableAt(fixtureBytes(panels), 180) + 68, 100000, "100000 by 8");
        row(quakeCrate, 8, notANumber, "not a number");
        row(quakeCrate, 48, 0, "no skins");
        row(quakeCrate, 60, -1, "1048576 vertices");
        row(quakeCrate, 64, -1, "1048576 triangles");
        row(quakeCrate, 68, 0, "no frames");
        row(quake2Crate, 8, 0, "0 by 8");
        row(quake2Crate, 24, 7, "a bone or a vertex");
        row(quake2Crate, 40, 6, "cut short");
    }
    void refusesDamage() {
        QFETCH(QString, name);
        QFETCH(std::size_t, offset);
        QFETCH(int, value);
        QFETCH(QString, cause);
        std::string bytes = fixtureBytes(name.toStdString());
        patch(bytes, offset, value);
        const QString message = refusalOf([&] { modelOf(name.toStdString(), bytes); });
        QVERIFY2(message.startsWith(name) && message.contains(cause), qPrintable(message));
    }

    void refusesTooManyKeys() {
        std::string bytes = fixtureBytes(arm);
        std::string sequence = bytes.substr(tableAt(bytes, 164), 176);
        patch(sequence, 56, 16384);
        patch(bytes, 164, 86, static_cast<int>(bytes.size()));
        for (int i = 0; i < 86; ++i) {
            bytes += sequence;
        }
        QVERIFY(refusalOf([&] { modelOf(arm, bytes); }).contains("4194304 keys"));
    }

    void refusesAFileCutShort() {
        for (const char* name : {arm, panels, quakeCrate, quake2Crate}) {
            const std::string bytes = fixtureBytes(name);
            for (std::size_t size = 4; size < bytes.size() - 16; size += 37) {
                QVERIFY(refusalOf([&] { modelOf(name, bytes.substr(0, size)); }).contains("cut short"));
            }
        }
    }

    void readsRealModels() {
        SKIP_WITHOUT_SHARED_MAPS();
        int count = 0;
        for (const auto& game : std::filesystem::directory_iterator(sharedPath("reference/models/files"))) {
            const GameFiles files(std::array{game.path()});
            const auto bytesOf = [&](const std::string& name) {
                const std::optional<File> file = files.find(name);
                return file ? file->read(limits::imageBytes) : std::string();
            };
            for (const auto& entry : std::filesystem::recursive_directory_iterator(game)) {
                const std::string name = entry.path().lexically_relative(game).generic_string();
                if ((name.ends_with(".mdl") && !name.ends_with("T.mdl")) || name.ends_with(".md2")) {
                    const MeshModel model = readWholeModel(name, bytesOf(name), bytesOf);
                    QVERIFY2(isSound(model) && !model.indices.empty(), name.c_str());
                    QVERIFY2(!model.skins.front().texture.isPlaceholder, name.c_str());
                    ++count;
                }
            }
        }
        QVERIFY(count >= 29);
    }
};

QTEST_GUILESS_MAIN(ModelFileTest)
#include "ModelFileTest.moc"
