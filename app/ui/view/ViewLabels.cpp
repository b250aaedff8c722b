#include "app/ui/view/ViewLabels.h"

#include "app/files/ImageFile.h"
#include "app/model/Workspace.h"
#include "app/text/QtText.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/theme/StyleParts.h"
#include "app/ui/theme/Theme.h"
#include "bsp/game/EntityBox.h"
#include "bsp/game/TargetIndex.h"
#include "viewer/Projection.h"
#include "viewer/TextureImage.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>

namespace squall::app {
namespace {

/// More names than this would hide the map.
constexpr std::size_t mostNames = 32;

/// Light text on a dark plate in either theme, since it lies on the map.
QImage plate(double pixelRatio, const QString& title, const QString& detail = {}, const QImage& picture = {}) {
    constexpr int longest = 520;
    constexpr int pictureSide = 64;
    const QFontMetrics large((QFont()));
    const QFontMetrics small(smallFont());
    const int textWidth =
        std::min(longest, std::max(large.horizontalAdvance(title), small.horizontalAdvance(detail)) + 1);
    const int textHeight = large.height() + (detail.isEmpty() ? 0 : small.height() + 2);
    const int left = picture.isNull() ? margin : pictureSide + gap + margin;
    const QSize size(left + textWidth + margin, picture.isNull() ? textHeight + margin : pictureSide + 2 * gap);
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawBox(painter, QRect({}, size), {12, 14, 20, 200}, Qt::transparent, gap);
    if (!picture.isNull()) {
        const QSize shownSize = picture.size().scaled(pictureSide, pictureSide, Qt::KeepAspectRatio);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            QRect(QPoint(gap + (pictureSide - shownSize.width()) / 2, (size.height() - shownSize.height()) / 2),
                  shownSize),
            picture);
    }
    const QRect text(left, (size.height() - textHeight) / 2, textWidth, textHeight);
    painter.setPen(QColor(240, 242, 246));
    painter.drawText(text, Qt::AlignTop, large.elidedText(title, Qt::ElideMiddle, textWidth));
    painter.setPen(QColor(170, 178, 194));
    painter.setFont(smallFont());
    painter.drawText(text, Qt::AlignBottom, small.elidedText(detail, Qt::ElideMiddle, textWidth));
    return image;
}

QImage texturePlate(double pixelRatio, const bsp::Map& map, const bsp::Face& face) {
    const bsp::Texture& texture = map.textures[face.texture];
    const QString size = QString("%1 × %2").arg(texture.width).arg(texture.height);
    return plate(pixelRatio, shown(texture.name), texture.isPlaceholder ? Ui::tr("A stand-in is drawn") : size,
                 toQImage(viewer::shownImage(texture, map.lightingModel)));
}

} // namespace

void ViewLabels::setHint(const QString& hint) {
    isStale_ = isStale_ || hint != hint_;
    hint_ = hint;
}

std::optional<glm::vec3> ViewLabels::placeOf(std::size_t entity) const {
    const std::optional<bsp::Box> box =
        bsp::entityBox(workspace_.document.map(), workspace_.playback.entities(), static_cast<std::uint32_t>(entity));
    return box ? std::optional(box->centre()) : std::nullopt;
}

void ViewLabels::nameSelection(std::uint32_t selected) {
    const bsp::Map& map = workspace_.document.map();
    const bsp::TargetSyntax& syntax = workspace_.document.profile().targets;
    const auto name = [&](std::size_t entity) {
        const bool hasPlace = placeOf(entity).has_value();
        if (hasPlace && names_.size() < mostNames) {
            names_.push_back({plate(pixelRatio_, entityCaption(map.entities()[entity])), entity});
        }
        return hasPlace;
    };
    if (!name(selected)) {
        return;
    }
    const bsp::Entity& entity = map.entities()[selected];
    for (const std::size_t target : bsp::entitiesTargetedBy(map, selected, syntax)) {
        if (name(target)) {
            links_.emplace_back(selected, target);
        }
    }
    for (const std::size_t source : bsp::entitiesTargeting(map, entity.value("targetname"), syntax)) {
        if (name(source)) {
            links_.emplace_back(source, selected);
        }
    }
}

void ViewLabels::update(QSize size, double pixelRatio) {
    const bool isOtherScreen = pixelRatio != std::exchange(pixelRatio_, pixelRatio);
    if (std::exchange(isStale_, false) || isOtherScreen) {
        const ViewState::Switches& switches = workspace_.view.switches();
        const bsp::Map& map = workspace_.document.map();
        hintImage_ = hint_.isEmpty() ? QImage() : plate(pixelRatio, hint_);
        textureImage_ =
            switches.selectedFace ? texturePlate(pixelRatio, map, map.faces[*switches.selectedFace]) : QImage();
        names_.clear();
        links_.clear();
        if (switches.selectedEntity) {
            nameSelection(*switches.selectedEntity);
        }
    }

    lines_.clear();
    for (const auto& [source, target] : links_) {
        lines_.push_back({placeOf(source).value_or(glm::vec3(0)), placeOf(target).value_or(glm::vec3(0))});
    }

    labels_.clear();
    const auto rectOf = [](const QImage& image, QPoint place = {}) {
        return QRect(place, image.deviceIndependentSize().toSize());
    };
    if (!textureImage_.isNull()) {
        labels_.push_back({textureImage_, {margin, margin}});
    }
    if (const QRect rect = rectOf(hintImage_); !hintImage_.isNull()) {
        labels_.push_back({hintImage_, {(size.width() - rect.width()) / 2, size.height() - rect.height() - 2 * gap}});
    }
    const glm::ivec2 pixels(size.width(), size.height());
    const viewer::Projection view(workspace_.shownCamera(pixels), pixels);
    for (const Name& name : names_) {
        if (const std::optional<glm::vec3> point = placeOf(name.entity);
            point && view.sees(*point, 0) && view.depthOf(*point) > 1) {
            const glm::ivec2 pixel = view.toPixel(*point);
            QRect rect = rectOf(name.image);
            rect.moveCenter({pixel.x, pixel.y - rect.height()});
            if (std::ranges::none_of(labels_, [&](const ViewLabel& other) {
                    return rectOf(other.image, other.place).intersects(rect);
                })) {
                labels_.push_back({name.image, rect.topLeft()});
            }
        }
    }
}

} // namespace squall::app
