#include "ui/render/picture.h"

#include <cmath>

#include "ui/render/painter_canvas.h"
#include "ui/render/wall_painter.h"

namespace bricklayer {
namespace {

constexpr double pageMargin = 24;

// Up to this order, the default picture folds so that lengths can be read. Beyond, it is an overview.
constexpr int largestLegibleOrder = 150;

Problem shapeOf(const DrawableWall& wall) {
    return {wall.order(), wall.height(), variantOf(wall.isCorral()),
            wall.givens() == nullptr ? nullptr : wall.givens()->shared_from_this()};
}

// The wall runs off the page, and the guides cover its edges as they do in the view. With no background they cannot.
Layout excerptLayout(const Problem& shape, const PictureOptions& options, const Excerpt& excerpt) {
    Layout layout{.wallWidth = widthOf(shape.order, shape.givens.get()),
                  .rows = shape.height,
                  .stripUnits = widthOf(shape.order, shape.givens.get()),
                  .guides = options.style.guides && qAlpha(options.style.background) != 0};
    layout.unit = options.width > 0 ? (options.width - layout.gutterWidth()) / excerpt.part.width() : excerpt.unit;
    layout.rowHeight = options.rowHeight > 0 ? options.rowHeight : excerpt.rowHeight * layout.unit / excerpt.unit;
    layout.origin = {layout.gutterWidth() - excerpt.part.left() * layout.unit, -excerpt.part.top() * layout.rowHeight};
    return layout;
}

Layout pageLayout(const Problem& shape, const PictureOptions& options) {
    if (options.excerpt) return excerptLayout(shape, options, *options.excerpt);
    constexpr double widestPage = 2400;
    const int order = shape.order;
    const Position width = widthOf(order, shape.givens.get());
    const double legibleUnit = std::clamp(std::max(260.0 / order, 1000.0 / width), order <= 24 ? 14.0 : 2.4, 120.0);
    const double legibleWidth = legibleUnit * width;
    Layout layout{.wallWidth = width, .rows = shape.height, .guides = options.style.guides};
    layout.origin = {std::max(pageMargin, layout.gutterWidth() + 1), pageMargin / 2};
    const double room = (options.width > 0 ? options.width : widestPage) - layout.origin.x() - pageMargin;

    int strips = options.strips;
    if (strips == 0) strips = order > largestLegibleOrder || order <= 12 ? 1 : int(std::ceil(legibleWidth / room));
    layout.stripUnits = (width + strips - 1) / strips;
    layout.unit = room / layout.stripUnits;
    if (options.width == 0 && order <= largestLegibleOrder) layout.unit = std::min(layout.unit, legibleUnit);
    layout.rowHeight = options.rowHeight;
    if (options.rowHeight == 0) {
        const double overview = 0.45 * room / shape.height / layout.strips();
        const double natural = naturalRowHeight(layout.unit * double(width) / order);
        layout.rowHeight = order <= 24 ? natural : std::clamp(overview, std::min(natural, 15.0), 28.0);
        if (layout.rowHeight > 3) layout.rowHeight = std::round(layout.rowHeight);
    }
    return layout;
}

QImage blankImage(QSizeF size, double scale, QRgb background) {
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) throw std::bad_alloc();
    image.setDevicePixelRatio(scale);
    image.fill(qPremultiply(background));
    return image;
}

}  // namespace

QSizeF pictureSize(const Problem& shape, const PictureOptions& options) {
    if (options.excerpt) {
        const Layout layout = excerptLayout(shape, options, *options.excerpt);
        return {std::round(layout.gutterWidth() + options.excerpt->part.width() * layout.unit),
                std::round(layout.guidesHeight() + options.excerpt->part.height() * layout.rowHeight)};
    }
    if (options.ring && shape.variant.includes(variantOf(true))) {
        const double side = options.width > 0 ? options.width : std::clamp(64.0 * shape.height, 900.0, 3600.0);
        return {side, side};
    }
    const Layout layout = pageLayout(shape, options);
    return {std::round(layout.origin.x() + layout.size().width() + pageMargin),
            std::round(layout.size().height() + pageMargin)};
}

Picture::Picture(const DrawableWall& wall, const PictureOptions& options)
    : wall_(wall),
      style_(options.style),
      isRing_(options.ring && wall.isCorral() && !options.excerpt),
      layout_(pageLayout(shapeOf(wall), options)),
      size_(pictureSize(shapeOf(wall), options)) {
    style_.guides = layout_.guides;
}

QString Picture::title() const {
    return QStringLiteral("%1 of order %2 and height %3")
        .arg(wall_.isCorral() ? "Corral" : "Wall")
        .arg(wall_.order())
        .arg(wall_.height());
}

QString Picture::description() const {
    const auto origin = wall_.origin();
    if (!origin) return "Drawn by Bricklayer " BRICKLAYER_VERSION;
    return QStringLiteral("Found by Bricklayer %1 with seed %2 at attempt %3: %4")
        .arg(origin->version.c_str(), QString::number(origin->seed), QString::number(origin->attempt),
             recipe(wall_.order(), wall_.height(), *origin, wall_.givens()).c_str());
}

void Picture::paint(Canvas& canvas, double tile) const {
    const QRectF page({}, size_);
    if (qAlpha(style_.background) != 0) canvas.fill(page, style_.background, 0);
    if (isRing_)
        paintRing(canvas, wall_, style_, page.adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin));
    else
        paintWall(canvas, wall_, layout_, style_, page, tile);
}

QImage Picture::image(double scale) const {
    QImage image = blankImage(size_, scale, 0);
    ImageCanvas canvas(image);
    paint(canvas, std::max(4.0, 3 / scale));
    return image;
}

QImage thumbnail(const DrawableWall& wall, Style style, QSize size, double pixelRatio) {
    style.guides = style.labels = false;
    const Layout layout{.wallWidth = wall.width(),
                        .rows = wall.height(),
                        .stripUnits = wall.width(),
                        .unit = double(size.width()) / wall.width(),
                        .rowHeight = double(size.height()) / wall.height(),
                        .guides = false};
    QImage image = blankImage(size, pixelRatio, style.background);
    ImageCanvas canvas(image);
    paintWall(canvas, wall, layout, style, QRectF({}, size), 4);
    return image;
}

}  // namespace bricklayer
