#pragma once

#include "app/ui/view/RenderWindow.h"
#include "viewer/Scene.h"

#include <QImage>
#include <QSize>
#include <QString>

#include <glm/vec3.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace squall::app {

class Workspace;

/// What the view writes over the map: a hint, the names of the selected entity and of those that it is wired to, and
/// the selected face's texture. Needs a map.
class ViewLabels {
public:
    explicit ViewLabels(const Workspace& workspace) : workspace_(workspace) {}

    /// Call when the selection or the map has changed.
    void followSelection() { isStale_ = true; }
    /// An empty hint shows nothing.
    void setHint(const QString& hint);
    const QString& hint() const { return hint_; }

    /// Brings the labels and the lines up to date for a window of this size.
    void update(QSize size, double pixelRatio);
    std::span<const ViewLabel> labels() const { return labels_; }
    std::span<const viewer::TargetLine> targetLines() const { return lines_; }

private:
    struct Name {
        QImage image;
        std::size_t entity = 0;
    };

    void nameSelection(std::uint32_t selected);
    std::optional<glm::vec3> placeOf(std::size_t entity) const;

    const Workspace& workspace_;
    QString hint_;
    bool isStale_ = true;
    double pixelRatio_ = 1;
    QImage hintImage_;
    QImage textureImage_;
    std::vector<Name> names_;
    /// Pairs of an entity and one that it fires. Their lines are found anew in each frame, since entities move.
    std::vector<std::pair<std::size_t, std::size_t>> links_;
    std::vector<viewer::TargetLine> lines_;
    std::vector<ViewLabel> labels_;
};

} // namespace squall::app
