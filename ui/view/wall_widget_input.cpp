// What the mouse and the keys do in the view: zoom, pan, point at bricks and move them.
#include <fmt/format.h>

#include <QWheelEvent>
#include <cmath>

#include "core/find/repair.h"
#include "core/words.h"
#include "ui/view/wall_widget.h"

namespace bricklayer {
namespace {

QString describeBrick(const DrawableWall& wall, const Brick& brick) {
    const Position start = wall.positionOf(brick.row, brick.start);
    const Position end = wall.isCorral() ? wall.positionOf(brick.row, brick.end()) : brick.end();
    const Part part = wall.partOf(brick);
    return QString::fromStdString(fmt::format("Row {}, length {}, from {} to {}{}{}{}", grouped(brick.row + 1),
                                              grouped(brick.length), grouped(start), grouped(end),
                                              part == Part::None ? "" : " · ", partNames.at(std::size_t(part)),
                                              wall.isPinned(brick) ? " · pinned" : ""));
}

}  // namespace

void WallWidget::wheelEvent(QWheelEvent* event) {
    if (showsRing()) return;
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        const double pixels = -(turn.x() + turn.y());
        viewport_.scrollBy(viewport_.isFolded() ? QPointF(0, pixels) : QPointF(pixels, 0));
    } else {
        viewport_.zoomAt(event->position(), std::exp2(turn.y() / 300.0));
    }
    onViewportChanged();
    pointAt(brickAt(event->position()));
}

std::optional<Brick> WallWidget::brickAt(QPointF point) const {
    if (!wall_ || showsRing()) return std::nullopt;
    const Layout& layout = viewport_.layout();
    const Layout::Spot spot = layout.spotAt(point);
    const double across = point.x() - layout.origin.x();
    if (across < 0 || across >= layout.size().width() || spot.position >= wall_->width() || spot.row < 0 ||
        spot.row >= wall_->height())
        return std::nullopt;
    const Brick brick = wall_->brickAt(int(spot.row), wall_->offsetOf(int(spot.row), Position(spot.position)));
    return wall_->isLaid(brick) ? std::optional(brick) : std::nullopt;
}

// For the strip of owners, which is the one thing in the view that does not explain itself.
QString WallWidget::tipAt(QPointF point) const {
    if (!wall_ || showsRing() || !style_.guides) return {};
    const Layout& layout = viewport_.layout();
    const Layout::Spot spot = layout.spotAt(point);
    const auto position = Position(std::round(spot.position));
    const bool isUnderRows = spot.row >= wall_->height() ||
                             (layout.strips() == 1 && point.y() > viewport()->height() - Layout::ownersHeight);
    if (!isUnderRows || position < (wall_->isCorral() ? 0 : 1) || position >= wall_->width()) return {};
    std::string use = "no row has a joint here";
    if (const auto owner = wall_->ownerOf(position)) use = fmt::format("row {} has a joint here", grouped(*owner + 1));
    if (std::ranges::binary_search(wall_->clashes(), position)) use = "joints line up here";
    return QString::fromStdString(fmt::format("Position {}: {}", grouped(position), use));
}

Brick WallWidget::brickNumbered(int row, Length number) const {
    const auto bricks = scene_->view().row(row);
    return wall_->brickNumber(row, int(std::ranges::find(bricks, number) - bricks.begin()));
}

void WallWidget::pointAt(const std::optional<Brick>& brick) {
    if (brick) lastPointed_ = brick;
    if (std::exchange(pointed_, brick) == brick) return;
    const QString description = brick ? describeBrick(*wall_, *brick) : QString();
    setAccessibleDescription(description);
    emit brickPointedAt(description);
    redraw();
}

// A brick that is large enough to take hold of is dragged; anywhere else, the wall is.
void WallWidget::mousePressEvent(QMouseEvent* event) {
    const std::optional<Brick> brick = brickAt(event->position());
    const Layout& layout = viewport_.layout();
    const bool pans = event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier);
    if (brick && canEdit() && !pans && !wall_->isPinned(*brick) && layout.rowHeight >= 10 &&
        layout.unit * wall_->longest() >= 40 && wall_->order() <= largestRepairedOrder) {
        const double position = layout.spotAt(event->position()).position;
        drag_ = {brick->row, numberOf(*brick),
                 wall_->offsetOf(brick->row, Position(position)) + position - std::floor(position) - brick->start,
                 double(brick->start)};
        ++gesture_;
        emit brickGrabbed();
    } else {
        panFrom_ = event->position();
    }
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void WallWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    pointAt(brickAt(event->position()));
    if (pointed_ && canEdit() && event->button() == Qt::LeftButton) emit pinRequested();
}

void WallWidget::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        dragTo(*drag_, event->position());
    } else if (panFrom_) {
        viewport_.scrollBy(*panFrom_ - event->position());
        panFrom_ = event->position();
        onViewportChanged();
    } else {
        pointAt(brickAt(event->position()));
    }
}

// The brick follows the pointer, and the others open the gap that is nearest to it.
void WallWidget::dragTo(Drag& drag, QPointF point) {
    const double wanted = viewport_.layout().spotAt(point).position - drag.grip - scene_->view().shift(drag.row);
    drag.start = std::clamp<double>(wanted, 0, wall_->width() - scene_->view().lengthOf(drag.number));
    redraw();
    int to = 0;
    int start = 0;
    const WallView wall = scene_->view();
    for (const Length number : wall.row(drag.row)) {
        if (number == drag.number) continue;
        const int length = wall.lengthOf(number);
        if (wanted < start + length / 2.0) break;
        start += length;
        ++to;
    }
    const Brick brick = brickNumbered(drag.row, drag.number);
    pointAt(brick);
    if (to != brick.index) emit moveRequested(drag.row, brick.index, to, gesture_);
}

void WallWidget::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt)) {
        const Brick brick = brickNumbered(drag->row, drag->number);
        motion_.release(*scene_, brick, drag->start - double(brick.start), isAnimated_ ? editSlideTime : 0);
    }
    panFrom_.reset();
    viewport()->unsetCursor();
}

void WallWidget::keyPressEvent(QKeyEvent* event) {
    const bool carrying = canEdit() && event->modifiers().testFlag(Qt::ShiftModifier);
    switch (wall_ ? event->key() : 0) {
        case Qt::Key_Left: return stepCursor(-1, 0, carrying);
        case Qt::Key_Right: return stepCursor(1, 0, carrying);
        case Qt::Key_Up: return stepCursor(0, -1, false);
        case Qt::Key_Down: return stepCursor(0, 1, false);
        case Qt::Key_Home: return stepCursor(-wall_->order(), 0, carrying);
        case Qt::Key_End: return stepCursor(wall_->order(), 0, carrying);
        case Qt::Key_PageUp:
        case Qt::Key_PageDown: {
            const double sign = event->key() == Qt::Key_PageUp ? -0.9 : 0.9;
            viewport_.scrollBy(viewport_.isFolded() ? QPointF(0, sign * height()) : QPointF(sign * width(), 0));
            return onViewportChanged();
        }
        default: event->ignore();
    }
}

void WallWidget::stepCursor(int across, int down, bool carrying) {
    if (!pointed_) {
        const QPointF corner = viewport_.visiblePart().topLeft();
        return pointAt(wall_->brickAt(int(corner.y()), wall_->offsetOf(int(corner.y()), Position(corner.x()))));
    }
    const Brick from = *pointed_;
    const int index = std::clamp(from.index + across, 0, wall_->partsIn(from.row) - 1);
    const int row = std::clamp(from.row + down, 0, wall_->height() - 1);
    if (down != 0)
        pointAt(wall_->brickAt(row, wall_->offsetOf(row, wall_->positionOf(from.row, from.start + from.length / 2))));
    else if (!carrying)
        pointAt(wall_->brickNumber(row, index));
    else if (index != from.index)
        emit moveRequested(row, from.index, index, ++gesture_);

    const QPointF centre = rectangleOf(pointed_.value_or(from)).center();
    if (!QRectF(viewport()->rect()).adjusted(20, 30, -20, -30).contains(centre)) {
        viewport_.scrollBy(centre - QRectF(viewport()->rect()).center());
        onViewportChanged();
    }
}

}  // namespace bricklayer
