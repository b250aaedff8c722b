#include "bsp/MeshModel.h"
#include "bsp/assets/ModelFile.h"
#include "bsp/assets/ModelLimits.h"
#include "bsp/assets/Placeholders.h"
#include "bsp/base/Error.h"
#include "bsp/base/Parallel.h"
#include "bsp/base/Text.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/ModelAnimations.h"
#include "bsp/game/ModelSpawn.h"
#include "bsp/load/LoadContext.h"
#include "bsp/vfs/Mount.h"

#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace squall::bsp {
namespace {

/// One file that entities name, and what came of reading it.
struct SoughtModel {
    std::string_view name;
    /// Indices in Map::entities().
    std::vector<std::uint32_t> entities;
    /// Null if the file is missing or damaged.
    std::shared_ptr<const MeshModel> model;
    AssetLookup lookup;
    /// The files of its skins and sequences, by name.
    std::vector<std::pair<std::string, AssetLookup>> companions;
};

std::set<std::uint32_t> shownSequences(const Map& map, const SoughtModel& sought, std::span<const Sequence> sequences) {
    std::set<std::uint32_t> shown;
    for (const std::uint32_t index : sought.entities) {
        const Entity& entity = map.entities()[index];
        const ModelAnimations animations = chooseAnimations(entity, classOf(map, entity).model, sequences);
        shown.insert({animations.first.sequence, animations.switched.value_or(animations.first).sequence});
    }
    return shown;
}

std::set<std::uint32_t> sequenceStarts(const Map& map, const SoughtModel& sought) {
    std::set<std::uint32_t> starts;
    for (const std::uint32_t index : sought.entities) {
        const ModelRules rules = classOf(map, map.entities()[index]).model;
        starts.insert(rules.firstFrame);
        starts.insert(rules.firstFrame + rules.frameCount);
    }
    return starts;
}

void findModel(const LoadContext& context, std::atomic<std::size_t>& decodedBytes, SoughtModel& sought) {
    const std::optional<File> file = context.files.find(sought.name);
    const auto spend = [&](std::size_t bytes) {
        if ((decodedBytes += bytes) > limits::decodedModelBytes) {
            throw Error(file->where(), Text::tr("The map's models take more than the limit of {} MB.",
                                                limits::decodedModelBytes / limits::megabyte));
        }
    };
    const auto readCompanion = [&](std::span<const std::string> names, const ModelRequest::Read& read) {
        const std::optional<File> other = context.files.findFirst(names);
        // A model may name one large file thousands of times.
        spend(other && other->size() <= limits::modelBytes ? other->size() : 0);
        AssetLookup& lookup = sought.companions.emplace_back(names.front(), AssetLookup()).second;
        return lookup.read(other, [&](std::string_view bytes) { read(other->where(), bytes); }, limits::modelBytes);
    };
    const auto shown = [&](std::span<const Sequence> all) { return shownSequences(context.map, sought, all); };
    const ModelRequest request{.name = sought.name,
                               .lightingModel = context.map.lightingModel,
                               .readCompanion = readCompanion,
                               .shownSequences = shown,
                               .spend = spend,
                               .sequenceStarts = sequenceStarts(context.map, sought)};
    const auto read = [&](std::string_view bytes) {
        sought.model = std::make_shared<MeshModel>(readModel(file->where(), bytes, request));
    };
    sought.lookup.read(file, read, limits::modelBytes);
}

void reportModels(LoadContext& context, std::span<const SoughtModel> models) {
    std::unordered_set<std::string> reported;
    for (const SoughtModel& sought : models) {
        sought.lookup.report(context, AssetKind::Model, sought.name);
        for (const auto& [name, lookup] : sought.companions) {
            if (reported.insert(searchKey(name)).second) {
                lookup.report(context, AssetKind::Model, name);
            }
        }
    }
}

/// Gives each model that was read, and each size of placeholder, one place in Map::meshModels.
class ModelPlaces {
public:
    explicit ModelPlaces(Map& map) : map_(map) {}

    std::uint32_t of(std::shared_ptr<const MeshModel> model, const Box& placeholder) {
        if (!model) {
            const auto& [low, high] = placeholder;
            std::shared_ptr<const MeshModel>& box = placeholders_[{low.x, low.y, low.z, high.x, high.y, high.z}];
            model = box = box ? box : std::make_shared<MeshModel>(placeholderModel(placeholder, map_.lightingModel));
        }
        const auto [known, isNew] = places_.try_emplace(model.get(), map_.meshModels.size());
        if (isNew) {
            map_.meshModels.push_back(std::move(model));
        }
        return known->second;
    }

private:
    Map& map_;
    std::map<std::array<float, 6>, std::shared_ptr<const MeshModel>> placeholders_;
    std::unordered_map<const MeshModel*, std::uint32_t> places_;
};

std::size_t verticesAndTriangles(const MeshModel& model, std::int32_t body) {
    std::size_t count = 0;
    for (const BodyPart& part : model.bodyParts) {
        for (const Mesh& mesh : part.submodelOf(body).of(model.meshes)) {
            count += mesh.vertices.count + mesh.indices.count / 3;
        }
    }
    return count;
}

void spawnModelEntities(LoadContext& context, std::span<const ModelUse> uses, std::span<const SoughtModel> models,
                        std::span<const std::size_t> modelOfUse) {
    ModelPlaces places(context.map);
    std::size_t shown = 0;
    std::size_t clusters = 0;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const std::shared_ptr<const MeshModel>& model = models[modelOfUse[i]].model;
        shown += model ? verticesAndTriangles(*model, uses[i].body) : 0;
        spawnModelEntity(context.map, uses[i],
                         places.of(shown <= limits::shownGeometry ? model : nullptr, uses[i].placeholder));
        if ((clusters += context.map.spawnStates.models.back().clusters.size()) > limits::touchedLeaves) {
            context.refuse(
                Text::tr("The map's model entities touch more than the limit of {} leaves.", limits::touchedLeaves));
        }
        context.advance(0.95F);
    }
    if (shown > limits::shownGeometry) {
        context.warn(Text::tr("The map's entities show more than the limit of {} vertices and triangles. The rest get "
                              "placeholders.",
                              limits::shownGeometry));
    }
}

} // namespace

void loadModels(LoadContext& context) {
    Map& map = context.map;
    std::vector<ModelUse> uses = findModelUses(map);
    if (uses.size() > limits::modelEntities) {
        context.warn(Text::tr("The map has more than the limit of {} entities with models. The rest show none.",
                              limits::modelEntities));
        uses.resize(limits::modelEntities);
    }
    std::vector<SoughtModel> models;
    std::vector<std::size_t> modelOfUse;
    std::unordered_map<std::string, std::size_t> modelByName;
    for (const ModelUse& use : uses) {
        const auto [known, isNew] = modelByName.try_emplace(searchKey(use.file), models.size());
        if (isNew) {
            models.push_back({use.file});
        }
        models[known->second].entities.push_back(use.entity);
        modelOfUse.push_back(known->second);
    }

    std::atomic<std::size_t> decodedBytes = 0;
    parallelFor(models.size(), [&](std::size_t i, std::size_t thread) {
        findModel(context, decodedBytes, models[i]);
        if (thread == 0) {
            context.advance(0.85F + 0.1F * static_cast<float>(i) / static_cast<float>(models.size()));
        }
    });
    reportModels(context, models);

    spawnModelEntities(context, uses, models, modelOfUse);
}

} // namespace squall::bsp
