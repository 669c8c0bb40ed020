#include "ui/render/picture_encoder.h"

#include <QImageWriter>
#include <cmath>

#include "core/failure.h"
#include "core/words.h"
#include "ui/render/svg_canvas.h"
#include "ui/render/tikz_canvas.h"

namespace bricklayer {
namespace {

constexpr double printScale = 300 / pixelsPerInch;

// Keeps the overview of a large wall to about so many shapes.
double tileFor(const Drawing& drawing, double shapes) {
    return std::max(4.0, std::sqrt(drawing.size().width() * drawing.size().height() / (0.4 * shapes)));
}

}  // namespace

void requireEncodable(QSizeF size, Format format, bool hasTrueSize) {
    if (format == Format::Png && hasTrueSize) size *= printScale;
    constexpr double mostPixels = 250e6;
    constexpr double longestPageInPoints = 14'400;
    const double longestSide =
        format == Format::Png || format == Format::Svg ? 1e6 : longestPageInPoints / pointsPerPixel;
    const bool tooMany = format == Format::Png && size.width() * size.height() > mostPixels;
    if (tooMany || std::max(size.width(), size.height()) > longestSide)
        throw badInput(
            "the picture would be {} × {} pixels, and the limit for {} is {}", grouped(std::uint64_t(size.width())),
            grouped(std::uint64_t(size.height())), traitsOf(format).name,
            tooMany ? grouped(std::uint64_t(mostPixels)) + " in all" : grouped(std::uint64_t(longestSide)) + " a side");
}

PictureEncoder::PictureEncoder(Format format) : format_(format) { bytes_.open(QIODevice::WriteOnly); }

void PictureEncoder::add(const Drawing& drawing) {
    requireEncodable(drawing.size(), format_, drawing.hasTrueSize());
    if (format_ == Format::Png) {
        addPng(drawing);
    } else if (format_ == Format::Pdf) {
        addPdfPage(drawing);
    } else if (format_ == Format::Svg) {
        SvgCanvas canvas(drawing);
        drawing.paint(canvas, tileFor(drawing, 100'000));
        bytes_.write(canvas.finish());
    } else {
        TikzCanvas canvas(drawing, format_ == Format::Tikz);
        drawing.paint(canvas, std::min(tileFor(drawing, 15'000), 64.0));
        bytes_.write(QByteArray::fromStdString(canvas.finish()));
    }
}

void PictureEncoder::addPng(const Drawing& drawing) {
    QImageWriter writer(&bytes_, "png");
    writer.setText("Title", drawing.title());
    writer.setText("Description", drawing.description());
    writer.setQuality(70);  // Light compression: twice as fast, and the files are a tenth larger.
    const double scale = drawing.hasTrueSize() ? printScale : 1;
    QImage image = drawing.image(scale);
    image.setDotsPerMeterX(qRound(1000 * pixelsPerMillimetre * scale));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    if (!writer.write(image))
        throw resourceFailure("the PNG could not be made: {}", writer.errorString().toStdString());
}

void PagePainter::add(const Drawing& drawing) {
    // A printer knows its papers upright, and by name.
    const QSizeF points = drawing.size() * pointsPerPixel;
    const bool isLandscape = points.width() > points.height();
    const QPageSize exact(isLandscape ? points.transposed() : points, QPageSize::Point, {}, QPageSize::ExactMatch);
    const QPageSize::PageSizeId named = QPageSize::id(exact.sizePoints(), QPageSize::ExactMatch);
    QPageLayout layout(named == QPageSize::Custom ? exact : QPageSize(named),
                       isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    device_.setPageLayout(layout);
    if (canvas_)
        device_.newPage();
    else
        canvas_.emplace(device_);
    drawing.paint(*canvas_, tileFor(drawing, 100'000));
}

void PictureEncoder::addPdfPage(const Drawing& drawing) {
    if (!pages_) {
        QPdfWriter& pdf = pdf_.emplace(&bytes_);
        pdf.setResolution(int(pixelsPerInch));
        pdf.setTitle(drawing.title());
        pdf.setCreator(drawing.description());
        pages_.emplace(pdf);
    }
    pages_->add(drawing);
}

QByteArray PictureEncoder::finish() {
    pages_.reset();
    pdf_.reset();
    return bytes_.data();
}

}  // namespace bricklayer
