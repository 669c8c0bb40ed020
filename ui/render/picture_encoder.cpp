#include "ui/render/picture_encoder.h"

#include <QImageWriter>
#include <cmath>

#include "core/failure.h"
#include "core/words.h"
#include "ui/render/svg_canvas.h"
#include "ui/render/tikz_canvas.h"

namespace bricklayer {
namespace {

// Keeps the overview of a large wall to about so many shapes.
double tileFor(const Picture& picture, double shapes) {
    return std::max(4.0, std::sqrt(picture.size().width() * picture.size().height() / (0.4 * shapes)));
}

}  // namespace

void requireEncodable(QSizeF size, Format format) {
    constexpr double mostPixels = 250e6;
    constexpr double longestPageInPoints = 14'400;
    const double longestSide =
        format == Format::Pdf || format == Format::Tex ? longestPageInPoints / pointsPerPixel : 1e6;
    const bool tooMany = format == Format::Png && size.width() * size.height() > mostPixels;
    if (tooMany || std::max(size.width(), size.height()) > longestSide)
        throw badInput(
            "the picture would be {} × {} pixels, and the limit for {} is {}", grouped(std::uint64_t(size.width())),
            grouped(std::uint64_t(size.height())), traitsOf(format).name,
            tooMany ? grouped(std::uint64_t(mostPixels)) + " in all" : grouped(std::uint64_t(longestSide)) + " a side");
}

PictureEncoder::PictureEncoder(Format format) : format_(format) { bytes_.open(QIODevice::WriteOnly); }

void PictureEncoder::add(const Picture& picture) {
    requireEncodable(picture.size(), format_);
    if (format_ == Format::Png) {
        addPng(picture);
    } else if (format_ == Format::Pdf) {
        addPdfPage(picture);
    } else if (format_ == Format::Svg) {
        SvgCanvas canvas(picture.size(), picture.title(), picture.description());
        picture.paint(canvas, tileFor(picture, 100'000));
        bytes_.write(canvas.finish());
    } else {
        TikzCanvas canvas(picture.size(), picture.title(), picture.description());
        picture.paint(canvas, std::min(tileFor(picture, 15'000), 64.0));
        bytes_.write(QByteArray::fromStdString(canvas.finish()));
    }
}

void PictureEncoder::addPng(const Picture& picture) {
    QImageWriter writer(&bytes_, "png");
    writer.setText("Title", picture.title());
    writer.setText("Description", picture.description());
    writer.setQuality(70);  // Light compression: twice as fast, and the files are a tenth larger.
    if (!writer.write(picture.image()))
        throw resourceFailure("the PNG could not be made: {}", writer.errorString().toStdString());
}

void PictureEncoder::addPdfPage(const Picture& picture) {
    const QPageSize page(picture.size() * pointsPerPixel, QPageSize::Point, {}, QPageSize::ExactMatch);
    if (!pdf_) {
        pdf_.emplace(&bytes_);
        pdf_->setResolution(qRound(72 / pointsPerPixel));
        pdf_->setTitle(picture.title());
        pdf_->setCreator(picture.description());
    }
    pdf_->setPageLayout({page, QPageLayout::Portrait, {}});
    if (pdfCanvas_)
        pdf_->newPage();
    else
        pdfCanvas_.emplace(*pdf_);
    picture.paint(*pdfCanvas_, tileFor(picture, 100'000));
}

QByteArray PictureEncoder::finish() {
    pdfCanvas_.reset();
    pdf_.reset();
    return bytes_.data();
}

}  // namespace bricklayer
