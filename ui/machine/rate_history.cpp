#include "ui/machine/rate_history.h"

#include "ui/text.h"

namespace bricklayer {
namespace {

constexpr double plottedSeconds = 60;

}  // namespace

void RateHistory::beginRun(const QString& change) {
    if (change.isEmpty() || !clock_) {
        *this = {};
    } else {
        marks_.push_back({clock_->seconds(), change});
        breakCurves();
    }
}

void RateHistory::breakCurves() {
    for (auto& [name, curves] : curves_)
        if (!curves.back().isEmpty()) curves.emplace_back();
}

void RateHistory::startClock() {
    if (!clock_) clock_.emplace();
}

void RateHistory::add(const std::vector<StationReading>& readings) {
    latest_ = clock_.value_or(Stopwatch()).seconds();
    for (const StationReading& station : readings) {
        for (const MeterReading& meter : station.meters) {
            QList<QPolygonF>& curves = curves_.try_emplace(meter.name, 1).first->second;
            curves.back() << QPointF(latest_, meter.rate);
            for (QPolygonF& curve : curves)
                curve.removeIf([this](QPointF point) { return point.x() < latest_ - plottedSeconds - 1; });
            curves.removeIf([](const QPolygonF& curve) { return curve.isEmpty(); });
        }
    }
}

LinePlot::Contents RateHistory::plotOf(const MeterReading& meter, bool isLive) const {
    const double end = latest_ < 10 ? 10 : std::max(latest_, latest_ < 30 ? 30 : plottedSeconds);
    const QString flow = QString("%1 a second").arg(meter.kind->unit);
    const auto curves = curves_.find(meter.name);
    return {
        .across = {"seconds", std::max(0.0, end - plottedSeconds), end},
        .up = {meter.kind->station == Station::Output ? sentence(flow.toStdString()) : toQt(meter.name) + ": " + flow},
        .curves = curves == curves_.end() ? QList<QPolygonF>() : curves->second,
        .marks = marks_,
        .isLive = isLive};
}

}  // namespace bricklayer
