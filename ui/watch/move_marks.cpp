#include "ui/watch/move_marks.h"

#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "ui/render/style.h"

namespace bricklayer {
namespace {

constexpr QRgb markInk = 0xff1d2027;

QPointF centreOf(const Layout& layout, JointPlace joint) {
    return layout.pointOf({double(joint.position), joint.row + 0.5});
}

// White under ink, to show on any brick.
void strokeWithHalo(QPainter& painter, const QPainterPath& path, QRgb colour, double width) {
    painter.strokePath(path, QPen(Qt::white, width + 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

// It arches over the lengths between its ends.
void paintArrow(QPainter& painter, const Layout& layout, const Move& move) {
    const QPointF lift(0, -0.3 * layout.rowHeight);
    const QPointF from = centreOf(layout, move.from) + lift;
    const QPointF to = centreOf(layout, {move.from.row, move.to}) + lift;
    const QPointF crown = (from + to) / 2 - QPointF(0, std::clamp(std::abs(to.x() - from.x()) / 4, 18.0, 44.0));
    QPainterPath arrow(from);
    arrow.quadTo(crown, to);
    for (const int turn : {-28, 28}) {
        arrow.moveTo(to);
        arrow.lineTo(to + QLineF::fromPolar(9, QLineF(to, crown).angle() + turn).p2());
    }
    arrow.addEllipse(from, 1.5, 1.5);
    strokeWithHalo(painter, arrow, markInk, 2);
}

void paintRinged(QPainter& painter, const Layout& layout, JointPlace joint, const QString& tag, QRgb colour) {
    const QPointF centre = centreOf(layout, joint);
    const double radius = std::clamp(0.3 * layout.rowHeight, 7.0, 14.0);
    QPainterPath ring;
    ring.addEllipse(centre, radius, radius);
    strokeWithHalo(painter, ring, colour, 3);
    QRectF box({}, painter.fontMetrics().size(0, tag) + QSize(12, 3));
    box.moveCenter(centre + QPointF(0, radius + 3 + box.height() / 2));
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(box, 5, 5);
    painter.drawText(box, Qt::AlignCenter, tag);
}

}  // namespace

void paintMoveMarks(QPainter& painter, const Layout& layout, const Moment& moment) {
    painter.setRenderHint(QPainter::Antialiasing);
    std::optional<JointPlace> evicted;
    if (const auto& move = moment.move) {
        if (move->kind != Move::Kind::Stay) paintArrow(painter, layout, *move);
        if (move->landing == Move::Landing::Evicts) evicted = JointPlace{move->evictedRow, move->to};
    }
    if (evicted && evicted != moment.walker) paintRinged(painter, layout, *evicted, "evicted", markInk);
    if (moment.walker)
        paintRinged(painter, layout, *moment.walker, evicted == moment.walker ? "evicted, now homeless" : "homeless",
                    Palette::clash);
}

}  // namespace bricklayer
