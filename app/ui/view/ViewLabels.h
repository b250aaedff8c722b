#pragma once

#include "app/ui/view/RenderWindow.h"
#include "viewer/Scene.h"

#include <QImage>
#include <QSize>
#include <QString>

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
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
        glm::vec3 point{0};
    };

    void nameSelection(std::uint32_t selected);

    const Workspace& workspace_;
    QString hint_;
    bool isStale_ = true;
    double pixelRatio_ = 1;
    QImage hintImage_;
    QImage textureImage_;
    std::vector<Name> names_;
    std::vector<viewer::TargetLine> lines_;
    std::vector<ViewLabel> labels_;
};

} // namespace squall::app
