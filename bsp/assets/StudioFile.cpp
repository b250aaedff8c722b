#include "bsp/assets/StudioFile.h"

#include "bsp/assets/MipTexture.h"
#include "bsp/assets/ModelReading.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/assets/StudioAnimation.h"
#include "bsp/assets/StudioLayout.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"

#include <glm/mat3x4.hpp>
#include <glm/packing.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <vector>

namespace squall::bsp {

namespace {

/// A corner of a strip or a fan, as the file has it.
struct Corner {
    std::uint16_t position;
    std::uint16_t normal;
    std::int16_t s;
    std::int16_t t;
};

/// A submodel's positions or normals, and the bone of each.
struct Vectors {
    std::uint32_t count;
    std::uint32_t bonesOffset;
    std::uint32_t offset;
};

/// Reads the body parts. It leaves MeshVertex::uv as the file's two numbers, whose meaning depends on the skin.
class MeshReader {
public:
    MeshReader(const ByteReader& file, const ModelRequest& request, MeshModel& model)
        : file_(file), request_(request), model_(model),
          bones_(studio::readTable(file.at(studio::bonesField), Counted::Bones, studio::boneBytes)) {
        if (bones_.count == 0) {
            throw Error(file.fileName(), Text::tr("The model has no bones. It may hold another model's textures."));
        }
        // A model of Xash's with weighted vertices keeps them in model space. Each follows its main bone here.
        constexpr std::uint32_t hasWeights = 3U << 30U;
        if ((file.at(studio::flagsField).u32() & hasWeights) == hasWeights) {
            const studio::Table extras{file, bones_.count, bones_[bones_.count].position(), 128};
            for (std::uint32_t i = 0; i < extras.count; ++i) {
                modelToBone_.push_back(extras[i].read<glm::mat3x4>());
            }
        }
    }

    void readBodyParts() {
        const studio::Table parts = studio::readTable(file_.at(studio::bodyPartsField), Counted::Parts, 76);
        std::uint64_t submodelCount = 0;
        for (std::uint32_t i = 0; i < parts.count; ++i) {
            ByteReader in = parts[i];
            in.skip(studio::nameBytes);
            const std::uint32_t count = in.u32();
            checkedCount(file_, Counted::Parts, submodelCount += count);
            BodyPart& part = model_.bodyParts.emplace_back(BodyPart{std::max(in.i32(), 1)});
            const studio::Table submodels{file_, count, in.u32(), 112};
            part.submodels.resize(std::max(count, 1U));
            for (std::uint32_t j = 0; j < count; ++j) {
                part.submodels[j] = readSubmodel(submodels[j]);
            }
        }
    }

private:
    Range readSubmodel(ByteReader in) {
        in.skip(studio::nameBytes + 8); // Skips the name, the type and the radius.
        const studio::Table meshes = studio::readTable(in, Counted::Parts, 20);
        in.skip(8);
        positions_ = in.read<Vectors>();
        normals_ = in.read<Vectors>();
        const auto first = static_cast<std::uint32_t>(model_.meshes.size());
        checkedCount(file_, Counted::Parts, first + meshes.count);
        for (std::uint32_t i = 0; i < meshes.count; ++i) {
            readMesh(meshes[i]);
        }
        return {first, meshes.count};
    }

    void readMesh(ByteReader in) {
        in.skip(4); // Skips the number of triangles.
        ByteReader commands = file_.at(in.u32());
        Mesh mesh{{static_cast<std::uint32_t>(model_.vertices.size())},
                  {static_cast<std::uint32_t>(model_.indices.size())},
                  in.u32()};
        std::unordered_map<std::uint64_t, std::uint32_t> indexByCorner;
        std::vector<std::uint32_t> run;
        // A positive length starts a strip, and a negative one a fan.
        for (int length = commands.read<std::int16_t>(); length != 0; length = commands.read<std::int16_t>()) {
            checkedCount(file_, Counted::Triangles, triangles_ += std::max(std::abs(length) - 2, 1));
            run.resize(std::abs(length));
            for (std::uint32_t& index : run) {
                const auto corner = commands.read<Corner>();
                const auto [known, isNew] =
                    indexByCorner.try_emplace(std::bit_cast<std::uint64_t>(corner), mesh.vertices.count);
                if (isNew) {
                    checkedCount(file_, Counted::Vertices, mesh.vertices.first + ++mesh.vertices.count);
                    model_.vertices.push_back(vertexOf(corner));
                }
                index = known->second;
            }
            for (std::size_t i = 2; i < run.size(); ++i) {
                const std::size_t odd = i % 2;
                model_.indices.push_back(length < 0 ? run[0] : run[i - 2 + odd]);
                model_.indices.push_back(length < 0 ? run[i - 1] : run[i - 1 - odd]);
                model_.indices.push_back(run[i]);
            }
        }
        mesh.indices.count = static_cast<std::uint32_t>(model_.indices.size()) - mesh.indices.first;
        request_.spend(mesh.vertices.count * sizeof(MeshVertex) + mesh.indices.count * sizeof(std::uint32_t));
        model_.meshes.push_back(mesh);
    }

    /// `w` is 1 for a position and 0 for a normal.
    glm::vec3 readVector(const Vectors& vectors, std::uint64_t index, float w, std::uint8_t& bone) const {
        checkedIndex(file_, static_cast<std::int64_t>(index), vectors.count);
        bone = static_cast<std::uint8_t>(checkedIndex(file_, file_.at(vectors.bonesOffset + index).u8(), bones_.count));
        const auto vector = file_.at(vectors.offset + index * sizeof(glm::vec3)).read<glm::vec3>();
        return modelToBone_.empty() ? vector : glm::vec4(vector, w) * modelToBone_[bone];
    }

    MeshVertex vertexOf(Corner corner) const {
        MeshVertex vertex{.uv = {corner.s, corner.t}};
        vertex.position = checkedPoint(file_, readVector(positions_, corner.position, 1, vertex.bone));
        vertex.normal = unitOrUp(readVector(normals_, corner.normal, 0, vertex.normalBone));
        return vertex;
    }

    const ByteReader& file_;
    const ModelRequest& request_;
    MeshModel& model_;
    studio::Table bones_;
    std::vector<glm::mat3x4> modelToBone_;
    Vectors positions_{};
    Vectors normals_{};
    std::uint64_t triangles_ = 0;
};

struct Skins {
    std::vector<Skin> skins;
    /// For each skin, whether its meshes have Xash's texture coordinates, which are half floats from 0 to 1.
    std::vector<bool> usesHalfFloats;
    std::vector<std::vector<std::uint32_t>> families;
};

Skins readSkins(const ByteReader& file, const ModelRequest& request) {
    const studio::Table textures = studio::readTable(file.at(studio::texturesField), Counted::Parts, 80);
    ByteReader header = file.at(studio::skinTableField);
    const std::uint32_t slots = checkedCount(file, Counted::Parts, header.u32());
    const studio::Table families = studio::readTable(header, Counted::Parts, slots * sizeof(std::uint16_t));
    if (textures.count == 0 || slots == 0 || families.count == 0) {
        throw Error(file.fileName(), Text::tr("The model has no skins."));
    }
    Skins read;
    for (std::uint32_t i = 0; i < textures.count; ++i) {
        ByteReader in = textures[i];
        const std::string_view name = in.name(studio::nameBytes);
        const auto has = [flags = in.u32()](std::uint32_t bit) { return (flags & bit) != 0; };
        const std::int64_t width = in.i32();
        const std::int64_t height = in.i32();
        requireImageSize(file.fileName(), width, height);
        ByteReader pixels = file.at(in.u32());
        ByteReader colours = file.at(pixels.position() + width * height);
        read.skins.push_back({.texture = readSkin(pixels, width, height, readColours(colours, 256), has(64), request),
                              .isFlat = has(1),
                              .isChrome = has(2),
                              .isFullbright = has(4),
                              .isAdditive = has(32)});
        read.skins.back().texture.name = name;
        read.usesHalfFloats.push_back(has(1U << 31U));
    }
    for (std::uint32_t i = 0; i < families.count; ++i) {
        request.spend(slots * sizeof(std::uint32_t));
        ByteReader in = families[i];
        for (std::uint32_t& skin : read.families.emplace_back(slots)) {
            skin = std::min<std::uint32_t>(in.u16(), textures.count - 1);
        }
    }
    return read;
}

/// A model without textures has them in NAMET.mdl, unless it has nothing to draw.
Skins findSkins(const ByteReader& file, const ModelRequest& request, const MeshModel& model) {
    if (file.at(studio::texturesField).u32() != 0) {
        return readSkins(file, request);
    }
    Skins skins{{{placeholderTexture(request.name, false, request.lightingModel)}}, {false}, {{0}}};
    if (!model.indices.empty()) {
        const auto read = [&](std::string_view where, std::string_view bytes) {
            if (!bytes.starts_with("IDST")) {
                throw Error(where, Text::tr("The model has no skins."));
            }
            skins = readSkins({where, bytes}, request);
        };
        request.readCompanion(std::array{studio::companionName(request.name, "T")}, read);
    }
    return skins;
}

glm::vec2 fromHalfFloats(glm::vec2 stored) {
    const glm::uvec2 bits = glm::uvec2(glm::ivec2(stored)) & 0xFFFFU;
    const glm::vec2 uv = glm::unpackHalf2x16(bits.x | bits.y << 16U);
    return std::isfinite(uv.x + uv.y) ? uv : glm::vec2(0);
}

void applySkins(Skins skins, MeshModel& model) {
    const std::vector<std::uint32_t>& family = skins.families.front();
    for (Mesh& mesh : model.meshes) {
        mesh.skinSlot = mesh.skinSlot < family.size() ? mesh.skinSlot : 0;
        const std::uint32_t skin = family[mesh.skinSlot];
        const glm::vec2 size(skins.skins[skin].texture.width, skins.skins[skin].texture.height);
        for (std::uint32_t i = 0; i < mesh.vertices.count; ++i) {
            glm::vec2& uv = model.vertices[mesh.vertices.first + i].uv;
            uv = skins.usesHalfFloats[skin] ? fromHalfFloats(uv) : uv / size;
        }
    }
    model.skins = std::move(skins.skins);
    model.skinFamilies = std::move(skins.families);
}

} // namespace

MeshModel readStudioModel(const ByteReader& file, const ModelRequest& request) {
    MeshModel model;
    MeshReader(file, request, model).readBodyParts();
    applySkins(findSkins(file, request, model), model);
    readStudioAnimation(file, request, model);
    return model;
}

} // namespace squall::bsp
