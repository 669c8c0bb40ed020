#include "ui/view/wall_widget.h"

#include <fmt/format.h>

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>
#include <cmath>

#include "core/find/repair.h"
#include "core/words.h"
#include "ui/render/painter_canvas.h"
#include "ui/render/wall_painter.h"

namespace bricklayer {
namespace {

// Scroll bars count in int.
double pixelsPerScrollStep(double range) { return std::max(1.0, range / 1e9); }

void showScrollPosition(QScrollBar& bar, double position, double range, double page) {
    const QSignalBlocker blocker(bar);
    const double step = pixelsPerScrollStep(range);
    bar.setVisible(range > 0);
    bar.setRange(0, int(range / step));
    bar.setPageStep(int(page / step) + 1);
    bar.setSingleStep(int(40 / step) + 1);
    bar.setValue(int(position / step));
}

QString describeBrick(const DrawableWall& wall, const Brick& brick) {
    const Position start = wall.positionOf(brick.row, brick.start);
    const Position end = wall.isCorral() ? wall.positionOf(brick.row, brick.end()) : brick.end();
    const Part part = wall.partOf(brick);
    return QString::fromStdString(fmt::format("Row {}, length {}, from {} to {}{}{}", grouped(brick.row + 1),
                                              grouped(brick.length), grouped(start), grouped(end),
                                              part == Part::None ? "" : " · ", partNames.at(std::size_t(part))));
}

}  // namespace

WallWidget::WallWidget(QWidget* parent) : QAbstractScrollArea(parent) {
    setObjectName("wallView");
    setAccessibleName(tr("Wall"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    // The minimap stands in for one bar. The other always has its place, so that zooming never resizes the view.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &WallWidget::onScrollBarMoved);
    connect(&motion_, &Motion::moved, this, &WallWidget::redraw);
}

void WallWidget::setWall(DrawablePointer wall, int slideTime) {
    ScenePointer scene = std::dynamic_pointer_cast<const Scene>(wall);
    const bool isSameShape =
        scene_ && scene && scene->order() == scene_->order() && scene->height() == scene_->height();
    if (isSameShape)
        motion_.slide(*scene_, *scene, isAnimated_ && !showsRing() ? slideTime : 0);
    else
        motion_.stop();
    wall_ = std::move(wall);
    scene_ = std::move(scene);
    if (wall_) viewport_.setWall(wall_->order(), wall_->height());
    if (!isSameShape || !isEditable_) drag_.reset();
    pointAt(isSameShape && isEditable_ && pointed_ ? std::optional(brickOfLength(pointed_->row, pointed_->length))
                                                   : std::nullopt);
    onViewportChanged();
}

void WallWidget::setKind(Variant kind) {
    if (std::exchange(kind_, kind) != kind) redraw();
}

void WallWidget::setWallStyle(const Style& style) {
    style_ = style;
    viewport_.setGuides(style.guides);
    onViewportChanged();
}

Style WallWidget::wallStyle() const {
    Style style = style_;
    style.background = palette().base().color().rgb();
    return style;
}

void WallWidget::setFolded(bool folded) {
    viewport_.setFolded(folded);
    onViewportChanged();
}

void WallWidget::setRing(bool ring) {
    isRing_ = ring;
    fit();
}

void WallWidget::zoomBy(double factor) {
    viewport_.zoomAt(QRectF(viewport()->rect()).center(), factor);
    onViewportChanged();
}

void WallWidget::fit() {
    viewport_.fit();
    onViewportChanged();
}

void WallWidget::centreOn(Layout::Spot spot) {
    viewport_.centreOn(spot);
    onViewportChanged();
}

void WallWidget::onViewportChanged() {
    showScrollPosition(*verticalScrollBar(), viewport_.scroll().y(), viewport_.scrollRange().height(),
                       viewport()->height());
    redraw();
    emit viewChanged();
}

void WallWidget::redraw() {
    isFrameStale_ = true;
    viewport()->update();
}

void WallWidget::onScrollBarMoved() {
    viewport_.scrollTo(
        {viewport_.scroll().x(), verticalScrollBar()->value() * pixelsPerScrollStep(viewport_.scrollRange().height())});
    onViewportChanged();
}

void WallWidget::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = viewport()->size() * devicePixelRatioF();
    if (std::exchange(isFrameStale_, false) || frame_.size() != pixels) {
        if (frame_.size() != pixels) frame_ = QImage(pixels, QImage::Format_RGB32);
        frame_.setDevicePixelRatio(devicePixelRatioF());
        const Style style = wallStyle();
        frame_.fill(style.background);
        ImageCanvas canvas(frame_);
        const QRectF area = viewport()->rect();
        const double side = std::min(area.width(), area.height()) - 24;
        if (showsRing())
            paintRing(canvas, *wall_, style, {area.center() - QPointF(side, side) / 2, QSizeF(side, side)});
        else if (wall_)
            paintWall(canvas, *wall_, viewport_.layout(), style, area, usualTile, annotations());
    }
    QPainter painter(viewport());
    painter.drawImage(QPoint(), frame_);
    if (showsRing() || drag_ || isMoving()) return;
    if (pointed_) paintPointer(painter, *pointed_);
    if (overlay_) overlay_(painter, viewport_.layout());
}

QRectF WallWidget::rectangleOf(const Brick& brick) const {
    const Layout& layout = viewport_.layout();
    return {layout.pointOf({double(wall_->positionOf(brick.row, brick.start)), double(brick.row)}),
            QSizeF(brick.length * layout.unit, layout.rowHeight)};
}

Annotations WallWidget::annotations() const {
    Annotations annotations{.kind = style_.guides ? kind_ : Variant(), .displacement = motion_.displacement()};
    if (drag_) {
        const Brick& held = annotations.held.emplace(brickOfLength(drag_->row, drag_->length));
        annotations.displacement[held.row].resize(wall_->order());
        annotations.displacement[held.row][held.index] = float(drag_->start - double(held.start));
    } else if (pointed_ && !isMoving()) {
        for (const Position offset : {pointed_->start, pointed_->end()})
            if (wall_->isCorral() || offset % wall_->width() != 0)
                annotations.plumbLines.push_back(wall_->positionOf(pointed_->row, offset));
    }
    return annotations;
}

void WallWidget::paintPointer(QPainter& painter, const Brick& brick) const {
    const Layout& layout = viewport_.layout();
    const QRectF near = QRectF(viewport()->rect()).adjusted(-10, -10, 10, 10);
    const auto stroke = [&](const auto& draw, double width) {
        painter.setPen(QPen(palette().base(), width + 2));
        draw();
        painter.setPen(QPen(palette().text(), width));
        draw();
    };
    painter.setRenderHint(QPainter::Antialiasing);
    const Position start = wall_->positionOf(brick.row, brick.start);
    // A brick can run over the end of a strip, or of a corral.
    for (Position from = start, left = brick.length; left > 0;) {
        const Position piece = std::min({left, layout.stripUnits - from % layout.stripUnits, layout.wallWidth - from});
        const QRectF box(layout.pointOf({double(from), double(brick.row)}),
                         QSizeF(piece * layout.unit, layout.rowHeight));
        stroke([&] { painter.drawRoundedRect(box & near, 3, 3); }, 2);
        from = (from + piece) % layout.wallWidth;
        left -= piece;
    }
}

void WallWidget::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.setSize(viewport()->size());
    onViewportChanged();
}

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

Brick WallWidget::brickOfLength(int row, int length) const {
    const auto bricks = scene_->view().row(row);
    return wall_->brickNumber(row, int(std::ranges::find(bricks, length) - bricks.begin()));
}

void WallWidget::pointAt(const std::optional<Brick>& brick) {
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
    if (brick && canEdit() && !pans && layout.rowHeight >= 10 && layout.unit * wall_->order() >= 40 &&
        wall_->order() <= largestRepairedOrder) {
        const double position = layout.spotAt(event->position()).position;
        drag_ = {brick->row, brick->length,
                 wall_->offsetOf(brick->row, Position(position)) + position - std::floor(position) - brick->start,
                 double(brick->start)};
        ++gesture_;
        emit brickGrabbed();
    } else {
        panFrom_ = event->position();
    }
    viewport()->setCursor(Qt::ClosedHandCursor);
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
    drag.start = std::clamp<double>(wanted, 0, wall_->width() - drag.length);
    redraw();
    int to = 0;
    int start = 0;
    const WallView wall = scene_->view();
    for (const Length length : wall.row(drag.row)) {
        if (length == drag.length) continue;
        if (wanted < start + length / 2.0) break;
        start += length;
        ++to;
    }
    const Brick brick = brickOfLength(drag.row, drag.length);
    pointAt(brick);
    if (to != brick.index) emit moveRequested(drag.row, brick.index, to, gesture_);
}

void WallWidget::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt)) {
        const Brick brick = brickOfLength(drag->row, drag->length);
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
    const int index = std::clamp(from.index + across, 0, wall_->order() - 1);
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

bool WallWidget::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !drag_) pointAt(std::nullopt);
    if (event->type() == QEvent::PaletteChange) onViewportChanged();
    return QAbstractScrollArea::viewportEvent(event);
}

}  // namespace bricklayer
