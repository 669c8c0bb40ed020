#include "ui/render/cut_sheet.h"

#include <QPainterPath>
#include <QTransform>
#include <algorithm>

#include "core/failure.h"
#include "core/words.h"
#include "ui/render/numbers.h"

namespace bricklayer {
namespace {

constexpr double millimetre = pixelsPerMillimetre;
constexpr double frameBorder = 14 * millimetre;
constexpr double play = 0.5 * millimetre;  // Between a full row and the frame.
constexpr double betweenPieces = 2 * millimetre;
constexpr QRgb engraved = 0xff000000;

// As outlines, since a cutter's program may have no fonts.
void engrave(Canvas& canvas, QPointF centre, Position number, double size) {
    QFont font;
    font.setPixelSize(100);
    QPainterPath digits;
    digits.addText({}, font, QString::number(number));
    digits.translate(-digits.boundingRect().center());
    const QTransform place(size / 100, 0, 0, size / 100, centre.x(), centre.y());
    for (const QPolygonF& shape : digits.toFillPolygons()) canvas.fill(place.map(shape), engraved);
}

}  // namespace

CutSheet::CutSheet(const WallSource& wall, const PictureOptions& options)
    : width_(wall.width()), unit_(options.unit > 0 ? options.unit : 10 * millimetre), kerf_(options.kerf) {
    constexpr Position mostBricks = 2000;
    if (wall.isCorral()) throw badInput("a corral has no cut sheet");
    if (Position{wall.order()} * wall.height() > mostBricks)
        throw badInput("a cut sheet has at most {} bricks", grouped(mostBricks));
    std::vector<int> lengths =
        wall.givens() != nullptr ? wall.givens()->lengths() : Givens::ofOrder(wall.order())->lengths();
    const double rowHeight = options.rowHeight > 0
                                 ? options.rowHeight
                                 : std::clamp(1.5 * unit_ * lengths.front(), 8 * millimetre, 30 * millimetre);
    if (std::min(unit_ * lengths.front(), rowHeight) < 2 * millimetre - 1e-6)
        throw badInput("a brick under 2 mm is too small to cut: give a larger unit, such as 10mm");

    const double pitch = betweenPieces + kerf_;
    opening_ = {pitch + frameBorder, pitch + frameBorder, double(width_) * unit_ + play,
                wall.height() * rowHeight + play};
    frame_ = opening_.adjusted(-frameBorder, -frameBorder, frameBorder, frameBorder);
    // Under the frame, longest first, each on the first shelf with room.
    std::vector<double> shelfEnds;
    std::ranges::reverse(lengths);
    for (const int length : lengths) {
        for (int row = 0; row < wall.height(); ++row) {
            const double width = length * unit_;
            auto shelf = std::ranges::find_if(shelfEnds, [&](double end) { return end + width <= frame_.right(); });
            if (shelf == shelfEnds.end()) shelf = shelfEnds.insert(shelf, frame_.left());
            bricks_.emplace_back(
                QRectF(*shelf, frame_.bottom() + pitch + double(shelf - shelfEnds.begin()) * (rowHeight + pitch), width,
                       rowHeight),
                length);
            *shelf += width + pitch;
        }
    }
    size_ = {frame_.right() + pitch, frame_.bottom() + pitch + double(shelfEnds.size()) * (rowHeight + pitch)};
}

void CutSheet::engraveScale(Canvas& canvas) const {
    constexpr double size = 3.5 * millimetre;
    constexpr double tick = 0.3 * millimetre;
    const auto ticks = Position(roundStep(std::max(1.0, 1.5 * millimetre / unit_)));
    const auto numbers = Position(roundStep(std::max(1.0, (digitsOf(width_) + 1) * digitWidth * size / unit_)));
    for (Position position = 0; position <= width_; ++position) {
        const double x = opening_.left() + play / 2 + double(position) * unit_;
        if (position % numbers == 0) engrave(canvas, {x, opening_.top() - 7.5 * millimetre}, position, size);
        if (position % ticks != 0) continue;
        for (const double top : {opening_.top() - 4 * millimetre, opening_.bottom() + millimetre})
            canvas.fill(QRectF(x - tick / 2, top, tick, 3 * millimetre), engraved, 0);
    }
}

// Engraving comes before cutting, and the opening before the frame, as a cutter should take them.
void CutSheet::paint(Canvas& canvas, double /*tile*/) const {
    const auto cut = [&](const QRectF& piece, double outwards) {
        canvas.stroke(piece.adjusted(-outwards, -outwards, outwards, outwards), 0xffff0000, 0.025 * millimetre);
    };
    engraveScale(canvas);
    for (const auto& [box, length] : bricks_)
        engrave(canvas, box.center(), length,
                std::min(0.6 * box.height(), 0.75 * box.width() / (digitWidth * digitsOf(length))));
    for (const auto& [box, length] : bricks_) cut(box, kerf_ / 2);
    cut(opening_, -kerf_ / 2);
    cut(frame_, kerf_ / 2);
}

}  // namespace bricklayer
