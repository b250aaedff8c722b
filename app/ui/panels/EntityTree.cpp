#include "app/ui/panels/EntityTree.h"

#include "app/text/QtText.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/Controls.h"
#include "app/ui/widgets/PlainText.h"
#include "bsp/game/EntityBox.h"
#include "viewer/ClassColours.h"

#include <algorithm>
#include <map>

namespace squall::app {
namespace {

bool matches(const bsp::Entity& entity, const QString& filter) {
    QStringList words;
    for (const bsp::KeyValue& pair : entity.pairs) {
        words << shown(pair.key) << shown(pair.value);
    }
    return words.join(' ').contains(filter, Qt::CaseInsensitive);
}

/// A texture of an unnamed brush entity, which says more than its model's number.
QString textureOf(const bsp::Map& map, std::uint32_t entity) {
    const std::optional<std::uint32_t> brush = bsp::brushEntityOf(map, entity);
    if (!brush || map.entities()[entity].has("targetname")) {
        return {};
    }
    const std::span faces = map.models[map.brushEntities[*brush].model].faces.of(map.faces);
    return faces.empty() ? QString() : shown(map.textures[faces.front().texture].name);
}

} // namespace

void EntityTree::show(std::shared_ptr<const bsp::Map> map, const QString& filter) {
    beginResetModel();
    map_ = std::move(map);
    std::map<std::string_view, std::vector<std::uint32_t>> byClass;
    for (std::uint32_t index = 0; map_ && index < map_->entities().size(); ++index) {
        if (const bsp::Entity& entity = map_->entities()[index]; filter.isEmpty() || matches(entity, filter)) {
            byClass[entity.className()].push_back(index);
        }
    }
    classes_.clear();
    for (auto& [name, entities] : byClass) {
        // Named entities come first, by name; the others keep the map's order.
        std::ranges::stable_sort(entities, {}, [this](std::uint32_t index) {
            const std::string_view targetname = map_->entities()[index].value("targetname");
            return std::pair(targetname.empty(), targetname);
        });
        classes_.push_back(std::move(entities));
    }
    endResetModel();
}

std::optional<std::uint32_t> EntityTree::entityAt(const QModelIndex& index) const {
    return index.internalId() > 0 ? std::optional(classes_[index.internalId() - 1][index.row()]) : std::nullopt;
}

QModelIndex EntityTree::indexOf(std::uint32_t entity) const {
    for (std::size_t row = 0; row < classes_.size(); ++row) {
        if (const auto found = std::ranges::find(classes_[row], entity); found != classes_[row].end()) {
            return createIndex(static_cast<int>(found - classes_[row].begin()), 0, row + 1);
        }
    }
    return {};
}

QModelIndex EntityTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex EntityTree::parent(const QModelIndex& child) const {
    return child.internalId() > 0 ? createIndex(static_cast<int>(child.internalId() - 1), 0) : QModelIndex();
}

int EntityTree::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(!parent.isValid() ? classes_.size() : entityAt(parent) ? 0 : classes_[parent.row()].size());
}

QVariant EntityTree::data(const QModelIndex& index, int role) const {
    const std::optional<std::uint32_t> listed = entityAt(index);
    const bsp::Entity& entity = map_->entities()[listed ? *listed : classes_[index.row()].front()];
    const QString name = listed ? entityName(entity) : QString();
    const QString text = name.isEmpty() ? shown(entity.className()) : name;
    const bsp::Rgba colour = viewer::classColour(entity.className());
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return plainToolTip(text);
    case Qt::DecorationRole:
        return listed ? QVariant() : swatch(qRgb(colour.r, colour.g, colour.b));
    case Qt::ForegroundRole:
        return listed && !entity.has("targetname") ? QColor(colours().dim) : QVariant();
    case detailRole:
        return listed ? textureOf(*map_, *listed) : QString::number(rowCount(index));
    default:
        return {};
    }
}

} // namespace squall::app
