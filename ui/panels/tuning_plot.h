#pragma once

#include <QWidget>
#include <vector>

namespace bricklayer {

// Walls a second against workgroup size, as bars.
class TuningPlot : public QWidget {
    Q_OBJECT

public:
    TuningPlot();

    void clear();
    void addBar(std::size_t workgroupSize, double rate);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        std::size_t workgroupSize;
        double rate;
    };

    std::vector<Bar> bars_;
};

}  // namespace bricklayer
