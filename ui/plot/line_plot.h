#pragma once

#include "ui/plot/axes.h"

namespace bricklayer {

class LinePlot : public QWidget {
    Q_OBJECT

public:
    struct Mark {
        double x;
        QString text;
    };

    struct Contents {
        Axes::Scale across;
        Axes::Scale up;  // Its range is that of the curves.
        QList<QPolygonF> curves;
        QList<Mark> marks;
        bool isLive = true;  // If not, it is grey.
    };

    explicit LinePlot(const char* name);

    void plot(Contents contents);
    const Contents& contents() const { return contents_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Contents contents_;
};

}  // namespace bricklayer
