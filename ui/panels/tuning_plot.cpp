#include "ui/panels/tuning_plot.h"

#include <QPainter>

#include "core/words.h"
#include "ui/text.h"

namespace bricklayer {

TuningPlot::TuningPlot() {
    setAccessibleName(tr("Walls a second by workgroup size"));
    setMinimumSize(240, 70);
}

void TuningPlot::clear() {
    bars_.clear();
    update();
}

void TuningPlot::addBar(std::size_t workgroupSize, double rate) {
    bars_.push_back({workgroupSize, rate});
    update();
}

void TuningPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (bars_.empty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Tune plots walls a second for each workgroup size."));
        return;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const double best = std::max(std::ranges::max(bars_, {}, &Bar::rate).rate, 1e-9);
    const double line = painter.fontMetrics().height() + 2;
    const double pitch = width() / std::max(double(bars_.size()), 7.0);
    double left = 0;
    for (const Bar& bar : bars_) {
        const double top = height() - line - (height() - 2 * line) * bar.rate / best;
        QColor colour = palette().highlight().color();
        if (bar.rate < best) colour.setAlpha(100);
        painter.fillRect(QRectF(QPointF(left + 0.15 * pitch, top), QPointF(left + 0.85 * pitch, height() - line)),
                         colour);
        painter.drawText(QRectF(left, top - line, pitch, line), Qt::AlignCenter,
                         toQt(abbreviated(bar.rate)).remove(' '));
        painter.drawText(QRectF(left, height() - line, pitch, line), Qt::AlignCenter,
                         QString::number(bar.workgroupSize));
        left += pitch;
    }
}

}  // namespace bricklayer
