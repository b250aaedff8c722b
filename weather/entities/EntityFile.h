#pragma once

#include "bsp/Entity.h"
#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/disk/MapSource.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace squall::weather {

/// A text that holds entities: a compiled map's, a .ent, or a level editor's source. Copies are cheap.
class EntityFile {
public:
    /// The map's own entities. The map must outlive this.
    explicit EntityFile(const bsp::Map& map);
    /// `map` has the brush models that the text names, and may be null.
    EntityFile(bsp::EntityText text, const bsp::Map* map);
    explicit EntityFile(bsp::MapSource source);

    /// A file of the same kind with another text.
    EntityFile withText(std::string text) const;

    const std::string& text() const { return text_->text; }
    const std::vector<bsp::Entity>& entities() const { return text_->entities; }
    bool isCutShort() const { return text_->isCutShort; }
    bool isSource() const { return source_ != nullptr; }
    /// Whether boxOf knows the brush entities.
    bool hasBrushes() const { return isSource() || map_ != nullptr; }
    /// Whether the file is about a map, but has none of its triggers: an export of the weather, or a stored copy.
    bool isWeatherAlone() const;

    /// Where each of an entity's pairs stands in the text.
    std::vector<bsp::PairPlace> placesOf(std::size_t entity) const;
    /// Where the text of a new entity goes, after a line end.
    std::size_t endOffset() const;
    /// The box of an entity's brushes as they were built, or else its origin. Nothing if the brushes are not known.
    std::optional<bsp::Box> boxOf(std::size_t entity) const;

private:
    std::shared_ptr<const bsp::MapSource> source_;
    std::shared_ptr<const bsp::EntityText> text_;
    const bsp::Map* map_ = nullptr;
};

} // namespace squall::weather
