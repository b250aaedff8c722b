#pragma once

#include "bsp/Map.h"

#include <QAbstractItemModel>
#include <QModelIndex>
#include <QString>
#include <QVariant>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace squall::app {

/// A map's entities, grouped by class in alphabetical order.
class EntityTree : public QAbstractItemModel {
public:
    /// Lists the entities that have `filter` in a key or a value, in any letter case.
    void show(std::shared_ptr<const bsp::Map> map, const QString& filter);

    /// An index in Map::entities(). A class's row has none.
    std::optional<std::uint32_t> entityAt(const QModelIndex& index) const;
    /// Invalid if the filter leaves the entity out.
    QModelIndex indexOf(std::uint32_t entity) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const bsp::Map> map_;
    /// The entities of each class. An entity's model index holds its class's row plus one, and a class's holds 0.
    std::vector<std::vector<std::uint32_t>> classes_;
};

} // namespace squall::app
