#include "ui/panels/tuning_plot.h"

#include <QPainter>

#include "ui/plot/axes.h"

namespace bricklayer {

TuningPlot::TuningPlot() {
    setAccessibleName(tr("New walls a second by workgroup size"));
    setMinimumSize(260, 84);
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
    if (bars_.empty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Tune plots the rate for each workgroup size."));
        return;
    }
    const double best = std::ranges::max(bars_, {}, &Bar::rate).rate;
    Axes axes(painter, *this, {tr("workgroup size"), 0, std::max(double(bars_.size()), 7.0)},
              {tr("New walls a second"), 0, best});
    double left = 0;
    for (const Bar& bar : bars_) {
        QColor colour = palette().color(QPalette::Active, QPalette::Highlight);
        if (bar.rate < best) colour.setAlpha(110);
        const QRectF box(axes.pointOf({left + 0.15, bar.rate}), axes.pointOf({left + 0.85, 0}));
        painter.fillRect(box, colour);
        axes.paintLabelAcross(box.center().x(), QString::number(bar.workgroupSize));
        ++left;
    }
}

}  // namespace bricklayer
