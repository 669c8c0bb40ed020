#pragma once

#include <map>

#include "core/stopwatch.h"
#include "ui/machine/readings.h"
#include "ui/plot/line_plot.h"

namespace bricklayer {

// The flow of each queue and worker over the last minute, by the clock. It goes on through changes in mid-run.
class RateHistory {
public:
    // With no change, all before is forgotten.
    void beginRun(const QString& change);
    void breakCurves();  // For a pause.
    void startClock();
    void add(const std::vector<StationReading>& readings);
    LinePlot::Contents plotOf(const MeterReading& meter, bool isLive) const;

private:
    std::optional<Stopwatch> clock_;
    double latest_ = 0;
    std::map<std::string, QList<QPolygonF>> curves_;
    QList<LinePlot::Mark> marks_;
};

}  // namespace bricklayer
