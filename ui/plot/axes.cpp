#include "ui/plot/axes.h"

#include <cmath>

#include "core/words.h"
#include "ui/render/numbers.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {
namespace {

double stepOf(const Axes::Scale& scale, double ticks) {
    return roundStep(std::max((scale.most - scale.least) / std::max(ticks, 1.0), scale.isWhole ? 1 : 1e-3));
}

}  // namespace

Axes::Axes(QPainter& painter, const QWidget& widget, Scale across, Scale up)
    : painter_(painter), ink_(widget.palette().text().color()), across_(std::move(across)), up_(std::move(up)) {
    painter.setFont(scaled(widget.font(), 0.9));
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height();
    area_ = QRectF(widget.rect()).adjusted(metrics.horizontalAdvance("100 M") + 8, 1.6 * line, -14, -2 * line - 3);

    std::vector<double> ticks;
    if (up_.isLogarithmic) {
        const int first = int(std::floor(std::log10(up_.least)));
        const int last = int(std::ceil(std::log10(up_.most)));
        const int step = 1 + int((last - first) * 1.2 * line / area_.height());
        for (int power = first; power < last + step; power += step) ticks.push_back(std::pow(10, power));
    } else {
        const double step = stepOf(up_, area_.height() / (1.6 * line));
        for (int tick = 0; tick < 2 || ticks.back() < up_.most; ++tick) ticks.push_back(tick * step);
    }
    up_.least = ticks.front();
    up_.most = ticks.back();
    for (const double tick : ticks) {
        const double y = std::round(pointOf({across_.least, tick}).y());
        QColor rule = ink_;
        rule.setAlpha(tick == ticks.front() ? 130 : 30);
        painter.fillRect(QRectF(area_.left(), y, area_.width(), 1), rule);
        painter.setPen(ink_);
        painter.drawText(QRectF(0, y - line / 2, area_.left() - 5, line), Qt::AlignRight, toQt(abbreviated(tick)));
    }
    painter.drawText(QRectF(4, 0, widget.width(), line), Qt::AlignLeft, up_.title);
    painter.drawText(QRectF(area_.left(), widget.height() - line, area_.width(), line), Qt::AlignCenter, across_.title);
}

void Axes::paintTicksAcross() {
    const double step = stepOf(across_, area_.width() / 50);
    for (auto tick = std::int64_t(std::ceil(across_.least / step)); double(tick) * step <= across_.most; ++tick) {
        const double x = pointOf({double(tick) * step, up_.least}).x();
        painter_.fillRect(QRectF(std::round(x), area_.bottom(), 1, 4), ink_);
        const double value = double(tick) * step;
        paintLabelAcross(x, value < 10'000 ? QString::number(value) : toQt(abbreviated(value)));
    }
}

void Axes::paintLabelAcross(double x, const QString& text) {
    painter_.setPen(ink_);
    painter_.drawText(QRectF(x - 50, area_.bottom() + 3, 100, 50), Qt::AlignHCenter, text);
}

QPointF Axes::pointOf(QPointF value) const {
    const double across = (value.x() - across_.least) / (across_.most - across_.least);
    const double up = up_.isLogarithmic
                          ? std::log(std::max(value.y(), up_.least) / up_.least) / std::log(up_.most / up_.least)
                          : value.y() / up_.most;
    return {area_.left() + across * area_.width(), area_.bottom() - up * area_.height()};
}

}  // namespace bricklayer
