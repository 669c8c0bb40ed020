#pragma once

#include <QXmlStreamWriter>

#include "ui/render/canvas.h"

namespace bricklayer {

class SvgCanvas : public Canvas {
public:
    SvgCanvas(QSizeF size, const QString& title, const QString& description);

    void fill(const QRectF& rectangle, QRgb colour, double cornerRadius) override;
    void fill(const QPolygonF& polygon, QRgb colour) override;
    void number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) override;

    QByteArray finish();

private:
    void attribute(const char* name, double value);

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

}  // namespace bricklayer
