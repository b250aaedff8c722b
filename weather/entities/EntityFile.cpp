#include "weather/entities/EntityFile.h"

#include "bsp/base/Strings.h"
#include "bsp/base/Tokenizer.h"
#include "weather/model/Number.h"

#include <algorithm>

namespace squall::weather {

EntityFile::EntityFile(const bsp::Map& map) : text_(std::shared_ptr<void>(), &map.entityText), map_(&map) {}

EntityFile::EntityFile(bsp::EntityText text, const bsp::Map* map)
    : text_(std::make_shared<const bsp::EntityText>(std::move(text))), map_(map) {}

EntityFile::EntityFile(bsp::MapSource source)
    : source_(std::make_shared<const bsp::MapSource>(std::move(source))), text_(source_, &source_->text) {}

EntityFile EntityFile::withText(std::string text) const {
    return isSource() ? EntityFile(bsp::parseMapSource(std::move(text), ".map"))
                      : EntityFile(bsp::parseEntities(text), map_);
}

bool EntityFile::isWeatherAlone() const {
    if (isSource()) {
        return std::ranges::all_of(source_->layout, [](const bsp::SourceEntity& one) { return one.brushes.empty(); });
    }
    return map_ == nullptr && std::ranges::count(entities(), "worldspawn", &bsp::Entity::className) == 0;
}

std::vector<bsp::PairPlace> EntityFile::placesOf(std::size_t entity) const {
    if (isSource()) {
        return source_->layout[entity].pairs;
    }
    const std::size_t start = entities()[entity].textBegin;
    bsp::Tokenizer tokens(std::string_view(text()).substr(start));
    tokens.next();
    std::vector<bsp::PairPlace> places;
    while (places.size() < entities()[entity].pairs.size()) {
        const bsp::Token key = tokens.next().value();
        const bsp::Token value = tokens.next().value();
        places.push_back({{start + key.begin, start + value.end}, {start + value.begin, start + value.end}});
    }
    return places;
}

std::size_t EntityFile::endOffset() const {
    const std::size_t end = entities().empty() ? 0 : entities().back().textEnd;
    // A comment after the last brace stays on its line.
    return isSource() ? std::min(text().find_first_of("\r\n", end), std::max(end, withoutPadding(text()).size())) : end;
}

std::optional<bsp::Box> EntityFile::boxOf(std::size_t entity) const {
    const glm::vec3 origin = bsp::entityOrigin(entities()[entity]);
    if (isSource() && !source_->layout[entity].brushes.empty()) {
        return bsp::boxOfBrushes(text(), source_->layout[entity].brushes);
    }
    const std::string_view model = entities()[entity].value("model");
    if (!model.starts_with('*')) {
        return bsp::Box{origin, origin};
    }
    const auto number = static_cast<std::size_t>(gameInteger(model.substr(1)));
    if (map_ == nullptr || number >= map_->models.size()) {
        return std::nullopt;
    }
    return bsp::Box{map_->models[number].bounds.min + origin, map_->models[number].bounds.max + origin};
}

} // namespace squall::weather
