#include "ui/view/wall_widget.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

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
    const bool isSameShape = scene_ && scene && scene->order() == scene_->order() &&
                             scene->height() == scene_->height() && scene->width() == scene_->width();
    const Length pointedBrick = scene_ && pointed_ ? numberOf(*pointed_) : 0;
    if (isSameShape)
        motion_.slide(*scene_, *scene, isAnimated_ && !showsRing() ? slideTime : 0);
    else
        motion_.stop();
    wall_ = std::move(wall);
    scene_ = std::move(scene);
    if (wall_) viewport_.setWall(wall_->order(), wall_->height(), wall_->width());
    if (!isSameShape || !isEditable_) drag_.reset();
    lastPointed_ = isSameShape && lastPointed_ ? std::optional(wall_->brickAt(lastPointed_->row, lastPointed_->start))
                                               : std::nullopt;
    pointAt(isSameShape && isEditable_ && pointed_ ? std::optional(brickNumbered(pointed_->row, pointedBrick))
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
        const Brick& held = annotations.held.emplace(brickNumbered(drag_->row, drag_->number));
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

bool WallWidget::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !drag_) pointAt(std::nullopt);
    if (event->type() == QEvent::ToolTip) {
        const auto* const request = static_cast<QHelpEvent*>(event);
        QToolTip::showText(request->globalPos(), tipAt(request->pos()), this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange) onViewportChanged();
    return QAbstractScrollArea::viewportEvent(event);
}

}  // namespace bricklayer
