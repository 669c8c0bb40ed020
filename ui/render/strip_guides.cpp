#include <algorithm>
#include <cmath>

#include "ui/render/numbers.h"
#include "ui/render/strip.h"

namespace bricklayer {
namespace {

void clearArea(const Strip& strip, const QRectF& area) {
    if (qAlpha(strip.style.background) != 0) strip.canvas.fill(area, strip.style.background, 0);
}

void clearBand(const Strip& strip, double top, double height) {
    clearArea(strip, {strip.exposed.left(), top, strip.exposed.width(), height});
}

// Each on a tab of the colour that the row has among the owners. Thin rows get a number now and then.
void paintRowNumbers(const Strip& strip) {
    const double right = strip.gutterRight();
    const double width = strip.layout.gutterWidth();
    const double rowHeight = strip.layout.rowHeight;
    const double top = strip.y(strip.firstRow);
    if (right > strip.layout.origin.x()) clearArea(strip, {right - width, top, width, strip.y(strip.endRow) - top});
    if (rowHeight >= 13) {
        const QSizeF tab(width - 6, std::min(rowHeight - 2, 18.0));
        for (int row = strip.firstRow; row < strip.endRow; ++row) {
            const QRectF box({right - width + 1, strip.y(row + 0.5) - tab.height() / 2}, tab);
            strip.canvas.fill(box, strip.palette.row(row), 3);
            strip.canvas.number(box.center(), row + 1, 11, Palette::labelOn(strip.palette.row(row)));
        }
        return;
    }
    for (int row = strip.firstRow; row < strip.endRow && rowHeight >= 2; ++row)
        strip.canvas.fill(QRectF(right - 8, strip.y(row), 5, rowHeight), strip.palette.row(row), 0);
    const int step = int(roundStep(30 / rowHeight));
    for (int number = (strip.firstRow / step + 1) * step; number <= strip.endRow; number += step)
        strip.canvas.number({right - width / 2 - 4, strip.y(number - 0.5)}, number, 10, strip.palette.ink);
}

void paintRuler(const Strip& strip) {
    constexpr int fontSize = 11;
    const double base = strip.rulerBottom();
    if (base > strip.top) clearBand(strip, base - Layout::rulerHeight, Layout::rulerHeight);
    const double room = digitsOf(strip.wall.width()) * digitWidth * fontSize;
    const auto step = Position(roundStep(std::max(1.0, (1.5 * room + 14) / strip.layout.unit)));
    for (Position position = Position(std::ceil(strip.from / step)) * step; position <= strip.to; position += step) {
        const double x = strip.x(position);
        strip.canvas.fill(QRectF(x - 0.5, base - 6, 1, 4), strip.palette.faint, 0);
        const double half = digitsOf(position) * digitWidth * fontSize / 2;
        if (x - half >= strip.exposed.left() && x + half <= strip.exposed.right())
            strip.canvas.number({x, base - 14}, position, fontSize, strip.palette.ink);
    }
}

// Each position in the colour of the row with a joint there. A free position is a dot.
void paintOwners(const Strip& strip, double tile) {
    const double top = strip.ownersTop();
    const double unit = strip.layout.unit;
    if (top < strip.bottom()) clearBand(strip, top, Layout::ownersHeight);
    const auto step = Position(std::ceil(0.25 * tile / unit));
    const double width = step > 1 || unit < 5 ? step * unit : std::min(unit - 1.5, 22.0);
    const Position first = std::max(Position(std::ceil(strip.from / step)) * step, strip.wall.isCorral() ? 0 : step);
    for (Position position = first; position <= strip.to && position < strip.wall.width(); position += step) {
        const double x = strip.x(position);
        if (const auto owner = strip.wall.ownerOf(position)) {
            const QRgb colour = strip.palette.row(*owner);
            strip.canvas.fill(QRectF(x - width / 2, top + 6, width, 16), colour, width < 8 ? 0 : 3);
            if (unit >= 5) strip.canvas.fill(QRectF(x - 1, top + 1, 2, 5), colour, 0);
            if (const int size = labelSize(*owner + 1, width, 11); strip.style.labels && size > 0)
                strip.canvas.number({x, top + 14}, *owner + 1, size, Palette::labelOn(colour));
        } else {
            const double size = std::min(width, 5.0);
            strip.canvas.fill(QRectF(x - size / 2, top + 14 - size / 2, size, size), strip.palette.faint, size / 2);
        }
    }
    const double clashWidth = std::clamp(unit - 1.5, 2.0, 22.0);
    for (const Position clash : strip.thinned(strip.clashes()))
        strip.canvas.fill(QRectF(strip.x(clash) - clashWidth / 2, top + 4, clashWidth, 19), Palette::clash,
                          clashWidth < 8 ? 0 : 3);
}

}  // namespace

void paintGuides(const Strip& strip, double tile) {
    paintRowNumbers(strip);
    paintRuler(strip);
    paintOwners(strip, tile);
}

}  // namespace bricklayer
