#pragma once

#include <vector>

#include "ui/render/drawing.h"
#include "ui/render/picture_options.h"

namespace bricklayer {

// A sheet of paper with pictures and words on it.
class Page : public Drawing {
public:
    static constexpr double margin = 12 * pixelsPerMillimetre;  // Printers leave up to half of it blank.
    static constexpr QRgb ink = 0xff1d2027;
    static constexpr QRgb paleInk = 0xff6b7078;

    static QSizeF sizeOf(Paper paper, bool isLandscape);

    Page(QSizeF size, QString title) : size_(size), title_(std::move(title)) {}

    void place(DrawingPointer drawing, QPointF corner, double scale) {
        placed_.push_back({std::move(drawing), corner, scale});
    }
    void cropTo(const QRectF& window) { window_ = window; }  // The pictures, and not the words or lines.
    void write(QPointF place, const QString& words, TextStyle style, double widest = 0);  // Smaller, if it must be.
    void rule(QPointF from, QPointF to) { rules_.emplace_back(QList{from, to}); }

    QSizeF size() const override { return size_; }
    bool hasTrueSize() const override { return true; }
    QString title() const override { return title_; }
    void paint(Canvas& canvas, double tile) const override;

private:
    struct Placed {
        DrawingPointer drawing;
        QPointF corner;
        double scale;
    };

    struct Words {
        QPointF place;
        QString text;
        TextStyle style;
    };

    QSizeF size_;
    QString title_;
    QRectF window_{{}, size_};
    std::vector<Placed> placed_;
    std::vector<Words> words_;
    std::vector<QPolygonF> rules_;
};

}  // namespace bricklayer
