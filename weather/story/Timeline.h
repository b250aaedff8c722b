#pragma once

#include "bsp/Entity.h"
#include "bsp/Map.h"
#include "bsp/base/Text.h"
#include "bsp/game/TargetIndex.h"
#include "bsp/game/Targets.h"
#include "weather/entities/EntityFile.h"
#include "weather/entities/EntityRefs.h"
#include "weather/entities/Wiring.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Story.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace squall::weather {

/// What sets a row going.
struct Cue {
    enum class Kind : std::uint8_t {
        Start,
        /// The entity at `index`.
        Entity,
        /// Whatever fires `name`: the game, or nothing that is in the map.
        Name,
        /// Nothing: the story's track at `index` has lost its entity.
        Lost
    };

    Kind kind = Kind::Start;
    std::size_t index = 0;
    std::string name;

    auto operator<=>(const Cue&) const = default;
};

struct ClipIndex {
    std::size_t track = 0;
    std::size_t clip = 0;
};

/// A name that is fired, by a clip of the story or by the mapper's own wiring.
struct Firing {
    std::string target;
    /// The seconds since the cue, and what they would be if the last link had no delay.
    float time = 0;
    float earliest = 0;
    /// The seconds after which it comes again, or 0.
    float period = 0;
    /// The first modifier that has the name.
    ModifierIndex modifier;
    std::optional<ClipIndex> clip;
    /// The mapper's key that fires the name, in Wiring::changed.
    std::optional<bsp::Link> link;
    /// Why it cannot be edited here. Empty if it can.
    Text lock;
};

struct Row {
    Cue cue;
    bool happensOnce = false;
    /// The firings are in order of time.
    std::vector<Firing> firings;
    /// Set for the row of a modifier that nothing fires. Its one firing shows what the modifier would do.
    bool isIdle = false;
};

/// All that fires a map's weather, and when: the story's clips, and the mapper's own wiring as far as it can be
/// followed. The work grows linearly with the entities.
class Timeline {
public:
    /// `map` tells what each class is, and must outlive this.
    Timeline(EntityFile file, const bsp::Map& map, const RainEntities& rainEntities, const bsp::TargetSyntax& syntax);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Whether a timeline of the same file for this weather would be the same.
    bool isFor(const RainEntities& rainEntities, const bsp::TargetSyntax& syntax) const;

    const bsp::Map& map() const { return map_; }
    const Story& story() const { return story_; }
    const Wiring& wiring() const { return *wiring_; }
    /// The entities as a save would leave them, for the map's logic. The weather's own are as they are stored.
    std::shared_ptr<const std::vector<bsp::Entity>> wiredEntities() const { return {wiring_, &wiring_->wired}; }
    /// The mapper's wiring, with the story's key changes but without its clips.
    const bsp::TargetIndex& targets() const { return targets_; }
    EntityRef refTo(std::size_t entity) const;
    /// Finds the entity that another file's reference stands for.
    Match find(const EntityRef& ref) const { return findEntity(ref, file_, stored_.bare); }

    /// The first row is always the map's start.
    const std::vector<Row>& rows() const { return rows_; }
    /// Null if nothing follows from this cue.
    const Row* rowOf(const Cue& cue) const;
    Cue cueOf(std::size_t track) const;
    /// How long the cue's own key "delay" holds back all that it fires.
    float delayOf(const Cue& cue) const;

    struct Place {
        const Row* row = nullptr;
        const Firing* firing = nullptr;
    };
    std::span<const Place> firingsOf(std::string_view name) const;
    /// Whether a clip, an entity or the game fires this name, even if no row shows when.
    bool isFired(std::string_view name) const;
    /// Set if the wiring branches so often that some of it was not followed.
    bool isCutShort() const { return isCutShort_; }

private:
    class Tracer;

    void addIdleRows();

    EntityFile file_;
    const bsp::Map& map_;
    Story story_;
    bsp::TargetSyntax syntax_;
    std::vector<std::string> names_;
    std::vector<bool> areConstant_;
    StoredStory stored_;
    std::shared_ptr<const Wiring> wiring_;
    bsp::TargetIndex targets_;
    std::vector<Row> rows_;
    std::unordered_map<std::string_view, std::vector<Place>> places_;
    bool isCutShort_ = false;
};

/// Whether the entity fires its `target` when something happens, so that it can start a track.
bool canBeCue(const bsp::Map& map, const bsp::Entity& entity);
/// The seconds that an entity waits before it fires this link.
float delayOf(const bsp::Entity& entity, const bsp::Link& link);

} // namespace squall::weather
