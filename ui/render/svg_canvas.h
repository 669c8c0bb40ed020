#pragma once

#include <QXmlStreamWriter>

#include "ui/render/canvas.h"
#include "ui/render/drawing.h"

namespace bricklayer {

class SvgCanvas : public Canvas {
public:
    explicit SvgCanvas(const Drawing& drawing);

    void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) override;
    void fill(const QPolygonF& polygon, QRgb colour) override;
    void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) override;

    void stroke(const QPolygonF& line, QRgb colour, double width) override;
    void text(QPointF place, const QString& words, TextStyle style) override;
    QByteArray finish();

private:
    void points(const QPolygonF& polygon);
    void attribute(const char* name, double value);

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

}  // namespace bricklayer
