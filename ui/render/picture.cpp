#include "ui/render/picture.h"

#include <cmath>

#include "ui/render/numbers.h"
#include "ui/render/painter_canvas.h"
#include "ui/render/partial_painter.h"
#include "ui/render/wall_painter.h"

namespace bricklayer {
namespace {

constexpr double pageMargin = 24;

// Up to this order, the default picture folds so that lengths can be read. Beyond, it is an overview.
constexpr int largestLegibleOrder = 150;
constexpr int largestLabelledOrder = 24;  // Up to here even the shortest brick has its label.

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

// The least unit at which every brick has room for its length.
double labelledUnit(const Problem& shape) {
    const auto needed = [](int length) { return (3.4 + 8 * digitWidth * digitsOf(length)) / length; };
    return needed(shape.givens ? std::ranges::max(shape.givens->lengths(), {}, needed) : 1);
}

double legibleUnit(const Problem& shape) {
    const auto width = double(widthOf(shape.order, shape.givens.get()));
    const double smallest =
        shape.order <= largestLabelledOrder ? 1.64 * labelledUnit(shape) : 0.28 * labelledUnit(shape);
    return std::clamp(std::max(130.0 * shape.order / (width - shape.order / 2.0), 1000 / width), smallest, 120.0);
}

// A small wall folds only when its labels would go. One whose lengths differ too widely for that stays an overview.
int stripsFor(const Problem& shape, const PictureOptions& options, double room) {
    constexpr double mostStripsOfOwnLengths = 12;
    if (options.strips != 0) return options.strips;
    const auto stripsAt = [&](double unit) {
        return std::ceil(double(widthOf(shape.order, shape.givens.get())) / std::max(1.0, std::floor(room / unit)));
    };
    if (options.unit > 0) return options.width > 0 ? int(stripsAt(options.unit)) : 1;
    if (shape.order > largestLegibleOrder || (shape.order <= 12 && !options.style.labels)) return 1;
    const double strips = stripsAt(shape.order <= 12 ? labelledUnit(shape) : legibleUnit(shape));
    return hasOwnLengths(shape.givens.get()) && strips > mostStripsOfOwnLengths ? 1 : int(strips);
}

Layout pageLayout(const Problem& shape, const PictureOptions& options, double tray = 0) {
    if (options.excerpt) return excerptLayout(shape, options, *options.excerpt);
    constexpr double widestPage = 2400;
    const int order = shape.order;
    const Position width = widthOf(order, shape.givens.get());

    Layout layout{.wallWidth = width, .rows = shape.height, .guides = options.style.guides};
    layout.origin = {std::max(pageMargin, layout.gutterWidth() + 1), pageMargin / 2};
    const double room =
        std::max(20.0, (options.width > 0 ? options.width : widestPage) - layout.origin.x() - pageMargin - tray);
    const int strips = stripsFor(shape, options, room);
    layout.stripUnits = (width + strips - 1) / strips;
    layout.unit = options.unit > 0 ? options.unit : room / double(layout.stripUnits);
    if (options.width == 0 && options.unit == 0 && order <= largestLegibleOrder)
        layout.unit = std::min(layout.unit, legibleUnit(shape));

    layout.rowHeight = options.rowHeight;
    if (options.rowHeight == 0) {
        const double overview =
            0.45 * (options.unit > 0 ? layout.size().width() : room) / shape.height / layout.strips();
        const double natural = naturalRowHeight(layout.unit * double(width) / order);
        const double lowest = tray > 0 ? 27 : options.style.labels ? 15 : 0;
        layout.rowHeight = order <= largestLabelledOrder ? std::max(natural, lowest)
                                                         : std::clamp(overview, std::min(natural, 15.0), 28.0);
        if (layout.rowHeight > 3) layout.rowHeight = std::round(layout.rowHeight);
    }
    return layout;
}

double trayWidthOf(const DrawableWall& wall) {
    const auto* const partial = dynamic_cast<const PartialScene*>(&wall);
    return partial == nullptr ? 0 : Tray::width(*partial, 1);
}

QSizeF sizeOf(const Layout& layout, const PictureOptions& options, double tray) {
    const double width = layout.origin.x() + layout.size().width() + tray + pageMargin;
    return {options.hasTrueSize ? std::max(width, options.width) : std::round(width),
            std::round(layout.size().height() + pageMargin)};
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
    return sizeOf(pageLayout(shape, options), options, 0);
}

Picture::Picture(const DrawableWall& wall, const PictureOptions& options)
    : wall_(wall),
      style_(options.style),
      isRing_(options.ring && wall.isCorral() && !options.excerpt),
      hasTrueSize_(options.hasTrueSize),
      layout_(pageLayout(shapeOf(wall), options, trayWidthOf(wall))),
      size_(isRing_ || options.excerpt ? pictureSize(shapeOf(wall), options)
                                       : sizeOf(layout_, options, trayWidthOf(wall))) {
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
    if (!origin) return Drawing::description();
    return QStringLiteral("Found by Bricklayer %1 with seed %2 at attempt %3: %4")
        .arg(origin->version.c_str(), QString::number(origin->seed), QString::number(origin->attempt),
             recipe(wall_.order(), wall_.height(), *origin, wall_.givens()).c_str());
}

void Picture::paint(Canvas& canvas, double tile) const {
    const QRectF page({}, size_);
    if (qAlpha(style_.background) != 0) canvas.fill(page, style_.background, 0);
    if (isRing_)
        paintRing(canvas, wall_, style_, page.adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin));
    else if (const auto* const partial = dynamic_cast<const PartialScene*>(&wall_))
        paintPartialWall(canvas, *partial, layout_, style_, page, tile, Tray(*partial, layout_, 1));
    else
        paintWall(canvas, wall_, layout_, style_, page, tile);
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
