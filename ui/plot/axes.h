#pragma once

#include <QPainter>
#include <QWidget>

namespace bricklayer {

// Paints the axes of a plot over a widget, and maps values into the area between them.
class Axes {
public:
    struct Scale {
        QString title;  // With the unit.
        double least = 0;
        double most = 1;
        bool isLogarithmic = false;
        bool isWhole = false;  // It counts something.
    };

    // The vertical scale is widened to round numbers.
    Axes(QPainter& painter, const QWidget& widget, Scale across, Scale up);

    void paintTicksAcross();  // Bars have labels of their own instead.
    void paintLabelAcross(double x, const QString& text);
    QPointF pointOf(QPointF value) const;
    const QRectF& area() const { return area_; }

private:
    QPainter& painter_;
    QColor ink_;
    Scale across_;
    Scale up_;
    QRectF area_;
};

}  // namespace bricklayer
