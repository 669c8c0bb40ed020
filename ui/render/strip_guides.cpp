#include <algorithm>
#include <cmath>

#include "ui/render/numbers.h"
#include "ui/render/strip.h"

namespace bricklayer {
namespace {

void clearBand(const Strip& strip, double top, double height) {
    if (qAlpha(strip.style.background) != 0)
        strip.canvas.fill(QRectF(strip.exposed.left(), top, strip.exposed.width(), height), strip.style.background, 0);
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
            strip.canvas.fill(QRectF(x - width / 2, top + 6, width, 11), colour, width < 8 ? 0 : 3);
            if (strip.style.labels && labelSize(*owner + 1, width, 9) == 9)
                strip.canvas.number({x, top + 11.5}, *owner + 1, 9, Palette::labelOn(colour));
        } else {
            const double size = std::min(width, 5.0);
            strip.canvas.fill(QRectF(x - size / 2, top + 11.5 - size / 2, size, size), strip.palette.faint, size / 2);
        }
    }
    const double clashWidth = std::clamp(unit - 1.5, 2.0, 22.0);
    for (const Position clash : strip.thinned(strip.clashes()))
        strip.canvas.fill(QRectF(strip.x(clash) - clashWidth / 2, top + 4, clashWidth, 15), Palette::clash,
                          clashWidth < 8 ? 0 : 3);
}

}  // namespace

void paintGuides(const Strip& strip, double tile) {
    paintRuler(strip);
    paintOwners(strip, tile);
}

}  // namespace bricklayer
