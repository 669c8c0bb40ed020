#include "ui/plot/line_plot.h"

#include <algorithm>

namespace bricklayer {

LinePlot::LinePlot(const char* name) {
    setObjectName(name);
    setMinimumSize(170, 84);
}

void LinePlot::plot(Contents contents) {
    // Curves of very different heights, as for two values of n, share a logarithmic scale.
    constexpr double mostLinearRatio = 30;
    contents_ = std::move(contents);
    std::vector<double> peaks;
    for (const QPolygonF& curve : contents_.curves)
        if (const double peak = curve.boundingRect().bottom(); peak > 0) peaks.push_back(peak);
    if (peaks.empty()) peaks = {1};
    const auto [lowest, highest] = std::ranges::minmax(peaks);
    contents_.up.isLogarithmic = highest > mostLinearRatio * lowest;
    contents_.up.least = contents_.up.isLogarithmic ? lowest / 2 : 0;
    contents_.up.most = highest;
    setAccessibleName(tr("%1, by %2").arg(contents_.up.title, contents_.across.title));
    update();
}

void LinePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Axes axes(painter, *this, contents_.across, contents_.up);
    axes.paintTicksAcross();
    const QRectF area = axes.area();
    painter.setClipRect(area.adjusted(0, -2, 2, 1));
    QColor colour =
        contents_.isLive ? palette().color(QPalette::Active, QPalette::Highlight) : palette().placeholderText().color();
    for (QPolygonF curve : contents_.curves) {
        if (curve.isEmpty()) continue;
        for (QPointF& point : curve) point = axes.pointOf(point);
        colour.setAlpha(45);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF(curve)
                            << QPointF(curve.back().x(), area.bottom()) << QPointF(curve.front().x(), area.bottom()));
        colour.setAlpha(255);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, 1));  // A wider pen is many times slower.
        painter.drawPolyline(curve);
        painter.drawPolyline(curve.translated(0, 0.6));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; const Mark& mark : contents_.marks) {
        const double x = axes.pointOf({mark.x, 0}).x();
        if (x < area.left()) continue;
        painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        const double width = painter.fontMetrics().horizontalAdvance(mark.text) + 4;
        painter.drawText(QPointF(x + width > area.right() ? x - width : x + 4,
                                 area.bottom() - 4 - index++ % 3 * painter.fontMetrics().height()),
                         mark.text);
    }
}

}  // namespace bricklayer
