#include "ui/render/painter_canvas.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>
#include <map>

namespace bricklayer {
namespace {

QFont fontOfSize(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

QPointF baselineFor(QPointF centre, const QString& text, const QFontMetricsF& metrics) {
    return centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2;
}

// The ten digits side by side, in cells of equal width.
const QImage& digitCoverage(int pixels) {
    thread_local std::map<int, QImage> cache;
    QImage& digits = cache[pixels];
    if (digits.isNull()) {
        const QFont font = fontOfSize(pixels);
        const QFontMetricsF metrics(font);
        const int cell = qRound(metrics.horizontalAdvance('0'));
        digits = QImage(10 * cell, qRound(metrics.capHeight()) + 4, QImage::Format_Alpha8);
        digits.fill(0);
        QPainter painter(&digits);
        painter.setFont(font);
        for (int digit = 0; digit < 10; ++digit)
            painter.drawText(digit * cell, digits.height() - 2, QString::number(digit));
    }
    return digits;
}

}  // namespace

PainterCanvas::PainterCanvas(QPaintDevice& device) : painter_(&device) {
    painter_.setRenderHint(QPainter::Antialiasing);
    // QPainter heeds only a pixel ratio above 1.
    if (const double ratio = device.devicePixelRatioF(); ratio < 1) painter_.scale(ratio, ratio);
}

void PainterCanvas::fill(const QRectF& rectangle, QRgb colour, double cornerRadius) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(colour));
    painter_.drawRoundedRect(rectangle, cornerRadius, cornerRadius);
}

void PainterCanvas::fill(const QPolygonF& polygon, QRgb colour) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(colour));
    painter_.drawPolygon(polygon);
}

void PainterCanvas::number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) {
    const QString text = QString::number(value);
    painter_.setFont(fontOfSize(fontSize));
    painter_.setPen(QColor(colour));
    painter_.drawText(baselineFor(centre, text, QFontMetricsF(painter_.font())), text);
}

void PainterCanvas::stroke(const QPolygonF& line, QRgb colour, double width) {
    // In pixels a hairline would be too faint to see.
    const double thinnest =
        painter_.device()->devType() == QInternal::Image ? 0.7 / painter_.device()->devicePixelRatioF() : 0;
    painter_.setPen(QPen(QColor(colour), std::max(width, thinnest), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    line.isClosed() ? painter_.drawPolygon(line) : painter_.drawPolyline(line);
}

// A font has only whole sizes, so a large one is scaled down.
void PainterCanvas::text(QPointF place, const QString& words, TextStyle style) {
    constexpr int largeSize = 100;
    QFont font = fontOfSize(largeSize);
    font.setBold(style.isBold);
    const QFontMetricsF metrics(font);
    painter_.save();
    painter_.translate(place);
    painter_.scale(style.size / largeSize, style.size / largeSize);
    painter_.setFont(font);
    painter_.setPen(QColor(style.colour));
    painter_.drawText(QPointF(-int(style.anchor) * metrics.horizontalAdvance(words), metrics.capHeight()) / 2, words);
    painter_.restore();
}

void ImageCanvas::frame(const QRectF& rectangle, QRgb colour, double width) {
    if (width < 1) return stroke(rectangle, colour, width);
    const QRectF outer = rectangle.adjusted(-width / 2, -width / 2, width / 2, width / 2);
    for (const double y : {outer.top(), outer.bottom() - width})
        fill(QRectF(outer.left(), y, outer.width(), width), colour, 0);
    for (const double x : {outer.left(), outer.right() - width})
        fill(QRectF(x, outer.top(), width, outer.height()), colour, 0);
}

ImageCanvas::ImageCanvas(QImage& image)
    : PainterCanvas(image),
      pixels_(reinterpret_cast<QRgb*>(image.bits())),
      bounds_(image.rect()),
      scale_(image.devicePixelRatio()) {}

void ImageCanvas::fill(const QRectF& rectangle, QRgb colour, double cornerRadius) {
    // Not exactly a half, so that rounding errors cannot part two edges that meet there.
    const auto snap = [&](double place) { return int(std::floor(place * scale_ + 0.4999)); };
    const int left = snap(rectangle.left());
    const int top = snap(rectangle.top());
    const QRect box(left, top, std::max(snap(rectangle.right()) - left, 1),
                    std::max(snap(rectangle.bottom()) - top, 1));
    const int radius = std::min({int(cornerRadius * scale_), box.width() / 2, box.height() / 2});
    fillBox(box.adjusted(0, radius, 0, -radius), colour);
    if (radius > 0) fillCorners(box, radius, colour);
}

void ImageCanvas::fillBox(const QRect& box, QRgb colour) {
    const int left = std::max(box.left(), 0);
    const int width = std::min(box.right(), bounds_.right()) + 1 - left;
    for (int y = std::max(box.top(), 0); y <= std::min(box.bottom(), bounds_.bottom()); ++y)
        std::fill_n(pixels_ + std::size_t(y) * bounds_.width() + left, width, colour);
}

void ImageCanvas::fillCorners(const QRect& box, int radius, QRgb colour) {
    fillBox({box.left() + radius, box.top(), box.width() - 2 * radius, radius}, colour);
    fillBox({box.left() + radius, box.bottom() + 1 - radius, box.width() - 2 * radius, radius}, colour);
    for (int down = 0; down < radius; ++down) {
        for (int across = 0; across < radius; ++across) {
            const double dx = radius - across - 0.5;
            const double dy = radius - down - 0.5;
            const int coverage = int(255 * std::clamp(radius + 0.5 - std::sqrt(dx * dx + dy * dy), 0.0, 1.0));
            for (const int x : {box.left() + across, box.right() - across})
                for (const int y : {box.top() + down, box.bottom() - down}) blendPixel(x, y, colour, coverage);
        }
    }
}

void ImageCanvas::blendPixel(int x, int y, QRgb colour, int coverage) {
    if (coverage == 0 || unsigned(x) >= unsigned(bounds_.width()) || unsigned(y) >= unsigned(bounds_.height())) return;
    QRgb& pixel = pixels_[std::size_t(y) * bounds_.width() + x];
    // Two channels at a time.
    constexpr QRgb evenChannels = 0x00ff00ff;
    const QRgb weight = coverage + (coverage >> 7);
    const auto mix = [&](int shift) {
        return ((colour >> shift & evenChannels) * weight + (pixel >> shift & evenChannels) * (256 - weight)) >> 8 &
               evenChannels;
    };
    pixel = mix(0) | mix(8) << 8;
}

void ImageCanvas::number(QPointF centre, std::int64_t value, int fontSize, QRgb colour) {
    const QImage& digits = digitCoverage(qRound(fontSize * scale_));
    const std::string text = std::to_string(value);
    const int cell = digits.width() / 10;
    const int height = digits.height();
    const int left = qRound(centre.x() * scale_ - cell * double(text.size()) / 2);
    const int top = qRound(centre.y() * scale_ - height / 2.0);
    for (int y = 0; y < height; ++y) {
        const uchar* const line = digits.constScanLine(y);
        int x = left;
        for (const char digit : text)
            for (int column = (digit - '0') * cell, end = column + cell; column < end; ++column)
                blendPixel(x++, top + y, colour, line[column]);
    }
}

}  // namespace bricklayer
