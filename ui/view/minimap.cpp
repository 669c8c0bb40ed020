#include "ui/view/minimap.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/render/picture.h"

namespace bricklayer {

Minimap::Minimap(WallWidget& view) : view_(view) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setFixedHeight(46);
    setCursor(Qt::PointingHandCursor);
    hide();
    // Queued, because the view can change while the layout is at work.
    connect(
        &view, &WallWidget::viewChanged, this,
        [this] {
            setVisible(!view_.viewportState().showsWholeWall());
            update();
        },
        Qt::QueuedConnection);
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const DrawablePointer& wall = view_.wall();
    if (!wall) return;
    const QRect area = mapArea();
    const Style style = view_.wallStyle();
    if (drawnWall_.lock() != wall || drawnStyle_ != style || image_.size() != area.size() * devicePixelRatioF()) {
        image_ = thumbnail(*wall, style, area.size(), devicePixelRatioF());
        drawnWall_ = wall;
        drawnStyle_ = style;
    }
    painter.setOpacity(0.35);
    painter.drawImage(area.topLeft(), image_);
    painter.setOpacity(1);

    const QRectF part = view_.viewportState().visiblePart();
    const QTransform toMap = QTransform::fromTranslate(area.x(), area.y())
                                 .scale(double(area.width()) / wall->width(), double(area.height()) / wall->height());
    const QRectF seen = toMap.mapRect(part);
    if (seen.toRect() == area) return;
    const QSizeF size = seen.size().expandedTo({5, 5});
    const QRectF frame(seen.center() - QPointF(size.width(), size.height()) / 2, size);
    painter.setClipRect(frame);
    painter.drawImage(area.topLeft(), image_);
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().text(), 1.5));
    painter.drawRoundedRect(frame, 2, 2);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const DrawablePointer& wall = view_.wall();
    if (!wall) return;
    const QRect area = mapArea();
    const QPointF place = event->position() - area.topLeft();
    view_.centreOn({std::clamp(place.x() / area.width(), 0.0, 1.0) * wall->width(),
                    std::clamp(place.y() / area.height(), 0.0, 1.0) * wall->height()});
}

}  // namespace bricklayer
