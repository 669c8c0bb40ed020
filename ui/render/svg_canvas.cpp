#include "ui/render/svg_canvas.h"

#include <cmath>

namespace bricklayer {
namespace {

QString svgNumber(double value) { return QString::number(std::round(value * 100) / 100, 'g', 10); }

}  // namespace

SvgCanvas::SvgCanvas(QSizeF size, const QString& title, const QString& description) {
    xml_.setAutoFormatting(true);
    xml_.setAutoFormattingIndent(0);
    xml_.writeStartDocument();
    xml_.writeStartElement("svg");
    xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
    attribute("width", size.width());
    attribute("height", size.height());
    xml_.writeAttribute("viewBox", "0 0 " + svgNumber(size.width()) + ' ' + svgNumber(size.height()));
    xml_.writeAttribute("font-family", "sans-serif");
    xml_.writeAttribute("text-anchor", "middle");
    xml_.writeTextElement("title", title);
    xml_.writeTextElement("desc", description);
}

void SvgCanvas::attribute(const char* name, double value) { xml_.writeAttribute(name, svgNumber(value)); }

void SvgCanvas::fill(const QRectF& rectangle, QRgb colour, double cornerRadius) {
    xml_.writeEmptyElement("rect");
    attribute("x", rectangle.x());
    attribute("y", rectangle.y());
    attribute("width", rectangle.width());
    attribute("height", rectangle.height());
    if (cornerRadius > 0) attribute("rx", cornerRadius);
    xml_.writeAttribute("fill", QColor(colour).name());
}

void SvgCanvas::fill(const QPolygonF& polygon, QRgb colour) {
    QStringList points;
    for (const QPointF& point : polygon) points << svgNumber(point.x()) + ',' + svgNumber(point.y());
    xml_.writeEmptyElement("polygon");
    xml_.writeAttribute("points", points.join(' '));
    xml_.writeAttribute("fill", QColor(colour).name());
}

void SvgCanvas::number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) {
    constexpr double halfDigitHeight = 0.36;
    xml_.writeStartElement("text");
    attribute("x", centre.x());
    attribute("y", centre.y() + halfDigitHeight * fontSize);
    attribute("font-size", fontSize);
    xml_.writeAttribute("fill", QColor(colour).name());
    xml_.writeCharacters(QString::number(value));
    xml_.writeEndElement();
}

QByteArray SvgCanvas::finish() {
    xml_.writeEndDocument();
    return bytes_;
}

}  // namespace bricklayer
