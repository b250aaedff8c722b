#include "app/ui/panels/story/StoryView.h"

#include "app/text/QtText.h"
#include "app/ui/actions/Captions.h"
#include "app/ui/actions/ContextMenus.h"
#include "app/ui/actions/StoryMenus.h"
#include "app/ui/actions/WindowActions.h"
#include "app/ui/panels/story/StoryPainter.h"
#include "app/ui/theme/Theme.h"
#include "app/ui/widgets/PlainText.h"
#include "weather/entities/EntityRefs.h"
#include "weather/story/Rehearsal.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace squall::app {
namespace {

using weather::Cue;

constexpr int headingWidth = 148;

} // namespace

StoryView::StoryView(WindowActions& actions) : actions_(actions) {
    setAccessibleName(Ui::tr("Timeline"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    verticalScrollBar()->setSingleStep(controlHeight / 2);
    horizontalScrollBar()->setSingleStep(controlHeight);

    const Workspace& workspace = actions.context.workspace;
    connect(&workspace.document, &Document::changed, this, &StoryView::forgetLayout);
    connect(&workspace.document, &Document::mapChanged, this, [this](bool isSameFile) {
        zoom_ = isSameFile ? zoom_ : 1;
        drag_.reset();
        forgetLayout();
    });
    connect(&workspace.playback, &Playback::changed, this, [this] {
        curves_.clear();
        viewport()->update();
    });
    connect(&workspace.playback, &Playback::ticked, this, [this, &playback = workspace.playback] {
        if (std::abs(playback.server()->time() - paintedTime_) >= 0.1) {
            viewport()->update();
        }
    });
    connect(&actions.story, &StoryActions::selectionChanged, this, [this] {
        if (const QRectF box = drag_ || !isVisible() ? QRectF() : selectedBox(); !box.isEmpty()) {
            const double above = std::min(0.0, box.top() - rulerHeight - gap);
            const double below = std::max(0.0, box.bottom() + gap - viewport()->height());
            verticalScrollBar()->setValue(verticalScrollBar()->value() + static_cast<int>(above + below));
        }
        viewport()->update();
    });
}

void StoryView::forgetLayout() {
    layout_.reset();
    curves_.clear();
    viewport()->update();
}

const StoryLayout& StoryView::laidOut() {
    // A scroll bar that comes or goes resizes the viewport, and so undoes the layout.
    for (int attempt = 0; !layout_; ++attempt) {
        const Document& document = actions_.context.document();
        // The scale stands still under a drag, or the clip would run away from the pointer.
        span_ = drag_ ? span_ : spanOf(document.timeline(), document.rainEntities());
        const int room = viewport()->height() - rulerHeight;
        layout_.emplace(document.timeline(), document.rainEntities(), pixelsPerSecond(), room);
        const auto height = static_cast<int>(layout_->height());
        if (attempt < 2) {
            verticalScrollBar()->setPageStep(room);
            verticalScrollBar()->setRange(0, std::max(0, height - room));
            horizontalScrollBar()->setPageStep(viewport()->width() - headingWidth);
            horizontalScrollBar()->setRange(0, static_cast<int>((zoom_ - 1) * (viewport()->width() - headingWidth)));
        }
    }
    return *layout_;
}

double StoryView::pixelsPerSecond() const {
    return std::max(1, viewport()->width() - headingWidth) * zoom_ / span_;
}

QPointF StoryView::toViewport() const {
    return QPoint(headingWidth - horizontalScrollBar()->value(), rulerHeight - verticalScrollBar()->value());
}

StoryLayout::Hit StoryView::hitAt(QPointF position) {
    const StoryLayout& layout = laidOut();
    const StoryLayout::Hit hit = position.y() < rulerHeight ? StoryLayout::Hit() : layout.hit(position - toViewport());
    return position.x() < headingWidth ? StoryLayout::Hit{hit.lane} : hit;
}

QRectF StoryView::selectedBox() {
    const weather::Firing* firing = actions_.story.selection().firing;
    for (const StoryLayout::Lane& lane : laidOut().lanes()) {
        if (const auto clip = std::ranges::find(lane.clips, firing, &StoryLayout::Clip::firing);
            clip != lane.clips.end()) {
            return clip->box.translated(toViewport());
        }
    }
    return {};
}

void StoryView::resizeEvent(QResizeEvent* /*event*/) {
    forgetLayout();
}

void StoryView::paintEvent(QPaintEvent* /*event*/) {
    const Document& document = actions_.context.document();
    if (!document.hasMap()) {
        return;
    }
    const StoryLayout& layout = laidOut();
    QPainter painter(viewport());
    painter.translate(toViewport());
    const StoryPainter draw{
        painter, pixelsPerSecond(),
        QRectF(viewport()->rect()).adjusted(headingWidth, rulerHeight, 0, 0).translated(-toViewport())};
    draw.drawRuler();

    int highestRate = 10;
    for (const weather::Modifier& modifier : document.rainEntities().modifiers) {
        highestRate = std::max(highestRate, modifier.drips);
    }
    for (const StoryLayout::Lane& lane : layout.lanes()) {
        if (lane.top < draw.visible.bottom() && lane.top + lane.height > draw.visible.top()) {
            painter.setClipRect(draw.visible);
            drawLane(draw, lane, highestRate);
            painter.setClipRect(draw.visible.adjusted(-headingWidth, 0, 0, 0));
            drawHeading(draw, lane);
        }
    }
    painter.setClipping(false);
    drawPlayhead(draw);
}

void StoryView::drawLane(const StoryPainter& draw, const StoryLayout::Lane& lane, int highestRate) {
    const Workspace& workspace = actions_.context.workspace;
    const Document& document = workspace.document;
    std::vector<weather::Message>& curve = curves_[lane.row];
    if (curve.empty()) {
        curve = weather::messagesOf(document.timeline(), *lane.row, document.rainEntities(),
                                    workspace.playback.freshServer(), span_);
    }
    draw.drawCurve(lane, curve, highestRate);

    const weather::Firing* selected = actions_.story.selection().firing;
    for (const StoryLayout::Clip& clip : lane.clips) {
        if (clip.box.left() < draw.visible.right()) {
            draw.drawClip(lane, clip, clip.firing == selected);
        }
    }
    if (lane.clips.empty() && document.timeline().rows().size() == 1) {
        draw.painter.setFont(QFont());
        draw.painter.setPen(colours().dim);
        draw.painter.drawText(QRectF(draw.visible.left(), lane.top, draw.visible.width(), lane.height), Qt::AlignCenter,
                              Ui::tr("Add a clip for each change of the weather."));
    }
}

void StoryView::drawHeading(const StoryPainter& draw, const StoryLayout::Lane& lane) const {
    const weather::Timeline& timeline = actions_.context.document().timeline();
    const Cue& cue = lane.row->cue;
    QString title = cueCaption(timeline, *lane.row);
    QString detail = lane.row->isIdle ? QString() : shown(cue.name);
    if (cue.kind == Cue::Kind::Lost) {
        detail = toQString(weather::describe(timeline.story().tracks[cue.index].cue.value()));
    } else if (cue.kind == Cue::Kind::Entity) {
        const bsp::Entity& entity = timeline.wiring().changed[cue.index];
        detail = entity.has("targetname") ? shown(entity.className())
                 : lane.row->happensOnce  ? Ui::tr("once")
                                          : Ui::tr("each time");
        title = entity.has("targetname") ? entityName(entity) : title;
    }
    draw.drawHeading(lane, headingWidth, title, detail, lane.row == actions_.story.selection().row);
}

void StoryView::drawPlayhead(const StoryPainter& draw) {
    const Playback& playback = actions_.context.workspace.playback;
    if (!playback.isPlaying()) {
        return;
    }
    paintedTime_ = playback.server()->time();
    const Cue cue = playback.rehearsal() ? playback.rehearsal()->cue : Cue();
    const double seconds = playback.rehearsal() ? playback.rehearsedSeconds() : paintedTime_;
    const weather::Weather now = playback.weather();
    for (const StoryLayout::Lane& lane : layout_.value().lanes()) {
        if (lane.row->cue == cue) {
            draw.drawPlayhead(
                lane, seconds,
                Ui::tr("{:.1f} s · {}/s · wind {:.0f} u/s", seconds, now.drips, std::hypot(now.windX, now.windY)));
        }
    }
}

double StoryView::snapped(double seconds) const {
    const double perSecond = pixelsPerSecond() >= 50 ? 10 : pixelsPerSecond() >= 20 ? 2 : 1;
    return std::clamp<double>(std::round(seconds * perSecond) / perSecond, 0, weather::longestDelay);
}

void StoryView::scrubTo(double x) {
    actions_.context.workspace.playback.rehearse(actions_.story.selection().row->cue,
                                                 std::min(span_, snapped((x - xOf(0)) / pixelsPerSecond())), true);
}

void StoryView::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const StoryLayout::Hit hit = hitAt(position);
    const weather::Firing* firing = hit.clip != nullptr ? hit.clip->firing : nullptr;
    if (hit.lane != nullptr) {
        actions_.story.select(*hit.lane->row, firing);
    }
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const Document& document = actions_.context.document();
    const weather::Row& row = *actions_.story.selection().row;
    if (position.x() < headingWidth) {
        if (row.cue.kind == Cue::Kind::Entity) {
            actions_.context.workspace.view.select(row.cue.index);
        }
    } else if (firing == nullptr) {
        drag_ = Drag();
        scrubTo(position.x());
    } else if (hit.isHandle) {
        drag_ = {Drag::Kind::Stretch, position.x(), document.selectedModifier()->fadeTime};
    } else if (event->modifiers().testFlag(Qt::ControlModifier) && weather::takesClips(document.timeline(), row.cue)) {
        drag_ = {Drag::Kind::Copy, position.x(), firing->time};
    } else if (actions_.story.canMoveClip()) {
        drag_ = {Drag::Kind::Move, position.x(), firing->time};
    }
}

void StoryView::dragTo(double x) {
    StoryActions& story = actions_.story;
    drag_->hasMoved = drag_->hasMoved || std::abs(x - drag_->fromX) >= 3;
    const double seconds = snapped(drag_->seconds + (x - drag_->fromX) / pixelsPerSecond());
    if (drag_->kind == Drag::Kind::Scrub) {
        scrubTo(x);
    } else if (!drag_->hasMoved || story.selection().firing == nullptr) {
        return;
    } else if (drag_->kind == Drag::Kind::Stretch) {
        story.stretchClip(seconds);
    } else if (drag_->kind == Drag::Kind::Copy) {
        drag_->kind = Drag::Kind::Move;
        story.duplicateClip(seconds - drag_->seconds);
    } else if (story.canMoveClip()) {
        story.moveClip(seconds);
    }
}

void StoryView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        dragTo(event->position().x());
        return;
    }
    const StoryLayout::Hit hit = hitAt(event->position());
    const bool canMove = hit.clip != nullptr && hit.clip->firing->lock.empty();
    viewport()->setCursor(hit.isHandle ? Qt::SizeHorCursor : canMove ? Qt::OpenHandCursor : Qt::ArrowCursor);
    QString help = Ui::tr("Drag to see a moment in the view. Ctrl and the wheel zoom.");
    if (hit.clip != nullptr) {
        help = canMove ? Ui::tr("Drag the clip for its delay, or its end for its fade. Ctrl copies it.")
                       : toQString(hit.clip->firing->lock);
    } else if (hit.lane != nullptr && event->position().x() < headingWidth) {
        help = cueCaption(actions_.context.document().timeline(), *hit.lane->row);
    }
    viewport()->setToolTip(plainToolTip(help));
}

void StoryView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
    actions_.context.document().endGesture();
    forgetLayout();
}

void StoryView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double x = event->position().x();
    const double seconds = (x - xOf(0)) / pixelsPerSecond();
    zoom_ = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, span_ / 5);
    forgetLayout();
    laidOut();
    horizontalScrollBar()->setValue(static_cast<int>(seconds * pixelsPerSecond() + headingWidth - x));
}

void StoryView::selectNeighbour(int step) {
    std::vector<weather::Timeline::Place> places;
    std::ptrdiff_t at = -1;
    const weather::Firing* selected = actions_.story.selection().firing;
    for (const weather::Row& row : actions_.context.document().timeline().rows()) {
        for (const weather::Firing& firing : row.firings) {
            at = &firing == selected ? std::ssize(places) : at;
            places.push_back({&row, &firing});
        }
    }
    if (!places.empty()) {
        const auto [row, firing] = places[std::clamp<std::ptrdiff_t>(at + step, 0, std::ssize(places) - 1)];
        actions_.story.select(*row, firing);
    }
}

void StoryView::keyPressEvent(QKeyEvent* event) {
    StoryActions& story = actions_.story;
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectNeighbour(key == Qt::Key_Up ? -1 : 1);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && story.canMoveClip()) {
        const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
        story.moveClip(story.selection().firing->time + (key == Qt::Key_Left ? -step : step));
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && story.canMoveClip()) {
        story.deleteClip();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void StoryView::contextMenuEvent(QContextMenuEvent* event) {
    popUpMenu(*this, event->globalPos(), [this](QMenu& menu) {
        addClipCommands(menu, actions_);
        if (actions_.story.selection().firing == nullptr) {
            menu.addSeparator();
            addNewClipCommands(menu, actions_);
        }
    });
}

} // namespace squall::app
