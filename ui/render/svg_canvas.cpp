#include "ui/render/svg_canvas.h"

#include <cmath>

namespace bricklayer {
namespace {

QString svgNumber(double value) { return QString::number(std::round(value * 100) / 100, 'g', 10); }

}  // namespace

SvgCanvas::SvgCanvas(const Drawing& drawing) {
    const QSizeF size = drawing.size();
    xml_.setAutoFormatting(true);
    xml_.setAutoFormattingIndent(0);
    xml_.writeStartDocument();
    xml_.writeStartElement("svg");
    xml_.writeDefaultNamespace("http://www.w3.org/2000/svg");
    for (const auto& [name, pixels] : {std::pair("width", size.width()), std::pair("height", size.height())})
        xml_.writeAttribute(name,
                            drawing.hasTrueSize() ? svgNumber(pixels / pixelsPerMillimetre) + "mm" : svgNumber(pixels));
    xml_.writeAttribute("viewBox", "0 0 " + svgNumber(size.width()) + ' ' + svgNumber(size.height()));
    xml_.writeAttribute("font-family", "sans-serif");
    xml_.writeAttribute("text-anchor", "middle");
    xml_.writeTextElement("title", drawing.title());
    xml_.writeTextElement("desc", drawing.description());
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

void SvgCanvas::points(const QPolygonF& polygon) {
    QStringList points;
    for (const QPointF& point : polygon) points << svgNumber(point.x()) + ',' + svgNumber(point.y());
    xml_.writeAttribute("points", points.join(' '));
}

void SvgCanvas::fill(const QPolygonF& polygon, QRgb colour) {
    xml_.writeEmptyElement("polygon");
    points(polygon);
    xml_.writeAttribute("fill", QColor(colour).name());
}

void SvgCanvas::stroke(const QPolygonF& line, QRgb colour, double width) {
    xml_.writeEmptyElement(line.isClosed() ? "polygon" : "polyline");
    points(line.first(line.size() - (line.isClosed() ? 1 : 0)));
    xml_.writeAttribute("fill", "none");
    xml_.writeAttribute("stroke", QColor(colour).name());
    attribute("stroke-width", width);
}

void SvgCanvas::number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) {
    text(centre, QString::number(value), {double(fontSize), colour, TextStyle::Anchor::Centre});
}

void SvgCanvas::text(QPointF place, const QString& words, TextStyle style) {
    constexpr double halfDigitHeight = 0.36;
    xml_.writeStartElement("text");
    attribute("x", place.x());
    attribute("y", place.y() + halfDigitHeight * style.size);
    attribute("font-size", style.size);
    if (style.anchor != TextStyle::Anchor::Centre)
        xml_.writeAttribute("text-anchor", style.anchor == TextStyle::Anchor::Left ? "start" : "end");
    if (style.isBold) xml_.writeAttribute("font-weight", "bold");
    xml_.writeAttribute("fill", QColor(style.colour).name());
    xml_.writeCharacters(words);
    xml_.writeEndElement();
}

QByteArray SvgCanvas::finish() {
    xml_.writeEndDocument();
    return bytes_;
}

}  // namespace bricklayer
