#include "ui/render/wall_painter.h"

#include <algorithm>
#include <cmath>

namespace bricklayer {
namespace {

int digitsOf(std::int64_t value) {
    int digits = 1;
    for (; value >= 10; value /= 10) ++digits;
    return digits;
}

// 1, 2 or 5 times a power of ten.
Position roundStep(double least) {
    for (Position power = 1;; power *= 10)
        for (const int factor : {1, 2, 5})
            if (factor * power >= least) return factor * power;
}

class StripPainter {
public:
    StripPainter(Canvas& canvas, const DrawableWall& wall, const Layout& layout, const Style& style,
                 const Palette& palette, const QRectF& exposed, int strip)
        : canvas_(canvas),
          wall_(wall),
          layout_(layout),
          style_(style),
          palette_(palette),
          exposed_(exposed),
          strip_(strip),
          top_(layout.rowsTop(strip)) {
        const double begin = double(strip) * layout.stripUnits;
        const double end = std::min<double>(begin + layout.stripUnits, wall.width());
        // A little beyond what is exposed, so that a brick cut there shows no corner.
        constexpr double overscan = 10;
        const auto positionAt = [&](double x) {
            return std::clamp(begin + (x - layout.origin.x()) / layout.unit, begin, end);
        };
        from_ = positionAt(exposed.left() - overscan);
        to_ = positionAt(exposed.right() + overscan);
        const auto rowAt = [&](double y) {
            return std::clamp<double>((y - top_) / layout.rowHeight, 0, wall.height());
        };
        firstRow_ = int(rowAt(exposed.top()));
        endRow_ = int(std::ceil(rowAt(exposed.bottom())));
    }

    void paint(double tile) {
        if (from_ >= to_) return;
        const double averageBrick = layout_.unit * (wall_.order() + 1) / 2;
        if (averageBrick >= tile && layout_.rowHeight >= 0.4 * tile)
            paintBricks(averageBrick);
        else
            paintMosaic(tile);
        if (style_.guides) {
            paintRuler();
            paintOwners(tile);
        }
        paintClashes();
    }

private:
    double x(double position) const { return layout_.xOf(position, strip_); }
    double y(double row) const { return top_ + row * layout_.rowHeight; }
    double bottom() const { return y(wall_.height()); }

    // A guide stays in view when its edge of the wall has scrolled out.
    double rulerBottom() const {
        return layout_.strips() > 1 ? top_ : std::max(top_, exposed_.top() + Layout::rulerHeight);
    }
    double ownersTop() const {
        return layout_.strips() > 1 ? bottom() : std::min(bottom(), exposed_.bottom() - Layout::ownersHeight);
    }

    QRgb colourOf(const Brick& brick) const {
        const QRgb colour = palette_.brick(brick.row, brick.length);
        return wall_.isMarked(brick) ? blend(colour, Palette::mark, 0.8) : colour;
    }

    void paintBricks(double averageBrick) {
        const double size = std::min(layout_.rowHeight, averageBrick);
        mortar_ = size < 4 ? 0 : std::clamp(std::floor(size / 14), 1.0, 4.0);
        radius_ = size < 18 ? 0 : std::min(size / 9, 6.0);
        if (palette_.mortar != style_.background)
            canvas_.fill(QRectF(QPointF(x(from_), y(firstRow_)), QPointF(x(to_), y(endRow_))), palette_.mortar,
                         radius_);
        for (int row = firstRow_; row < endRow_; ++row) {
            const Position offset = wall_.offsetOf(row, Position(from_));
            Brick brick = wall_.brickAt(row, offset);
            for (Position start = Position(from_) - (offset - brick.start); start < to_;) {
                paintBrick(brick, start);
                start += brick.length;
                brick.index = brick.index + 1 == wall_.order() ? 0 : brick.index + 1;
                brick.length = wall_.lengthOf(row, brick.index);
            }
        }
    }

    void paintBrick(const Brick& brick, Position start) {
        const double left = x(std::max<double>(start, from_));
        const double width = x(std::min<double>(start + brick.length, to_)) - left;
        const double gap = std::min(mortar_, width / 2);
        const QRectF face(left + gap / 2, y(brick.row) + mortar_ / 2, width - gap, layout_.rowHeight - mortar_);
        const QRgb colour = colourOf(brick);
        canvas_.fill(face, colour, radius_);
        if (!style_.labels || layout_.rowHeight < 10) return;
        const QRectF seen(QPointF(std::max(face.left(), exposed_.left()), face.top()),
                          QPointF(std::min(face.right(), exposed_.right()), face.bottom()));
        const double preferred = std::min(0.8 * layout_.rowHeight, 5.5 + 0.28 * layout_.rowHeight);
        if (const int size = labelSize(brick.length, seen.width(), preferred); size > 0)
            canvas_.number(seen.center(), brick.length, size, Palette::labelOn(colour));
    }

    // Tiles are fixed to the wall and not to the picture, so that they do not shimmer as it pans.
    void paintMosaic(double tile) {
        const int rowsPerTile = int(std::ceil(0.5 * tile / layout_.rowHeight));
        const double units = std::max(tile, 0.25 * rowsPerTile * layout_.rowHeight) / layout_.unit;
        for (int course = firstRow_ / rowsPerTile; course * rowsPerTile < endRow_; ++course) {
            const int row = course * rowsPerTile;
            const double height = std::min(rowsPerTile, wall_.height() - row) * layout_.rowHeight;
            const double stagger = course % 2 * 0.5;
            for (auto column = Position(from_ / units + stagger); (column - stagger) * units < to_; ++column) {
                const double start = (column - stagger) * units;
                const auto centre = Position(std::clamp(start + units / 2, 0.0, wall_.width() - 1.0));
                const double left = x(std::max(start, from_));
                canvas_.fill(QRectF(left, y(row), x(std::min(start + units, to_)) - left, height),
                             colourOf(wall_.brickAt(row, wall_.offsetOf(row, centre))), 0);
            }
        }
    }

    void clearBand(double top, double height) {
        if (qAlpha(style_.background) != 0)
            canvas_.fill(QRectF(exposed_.left(), top, exposed_.width(), height), style_.background, 0);
    }

    void paintRuler() {
        constexpr int fontSize = 11;
        const double base = rulerBottom();
        if (base > top_) clearBand(base - Layout::rulerHeight, Layout::rulerHeight);
        const double room = digitsOf(wall_.width()) * digitWidth * fontSize;
        const Position step = roundStep((1.5 * room + 14) / layout_.unit);
        for (Position position = Position(std::ceil(from_ / step)) * step; position <= to_; position += step) {
            canvas_.fill(QRectF(x(position) - 0.5, base - 6, 1, 4), palette_.faint, 0);
            const double half = digitsOf(position) * digitWidth * fontSize / 2;
            if (x(position) - half >= exposed_.left() && x(position) + half <= exposed_.right())
                canvas_.number({x(position), base - 14}, position, fontSize, palette_.ink);
        }
    }

    // Each position in the colour of the row with a joint there. A free position is a dot.
    void paintOwners(double tile) {
        const double top = ownersTop();
        if (top < bottom()) clearBand(top, Layout::ownersHeight);
        const auto step = Position(std::ceil(0.25 * tile / layout_.unit));
        const double width = step > 1 || layout_.unit < 5 ? step * layout_.unit : std::min(layout_.unit - 1.5, 22.0);
        const Position first = std::max(Position(std::ceil(from_ / step)) * step, wall_.isCorral() ? 0 : step);
        for (Position position = first; position <= to_ && position < wall_.width(); position += step) {
            if (const auto owner = wall_.ownerOf(position)) {
                canvas_.fill(QRectF(x(position) - width / 2, top + 6, width, 11), Palette::row(*owner),
                             width < 8 ? 0 : 3);
                if (style_.labels && labelSize(*owner + 1, width, 9) == 9)
                    canvas_.number({x(position), top + 11.5}, *owner + 1, 9, Palette::labelOn(Palette::row(*owner)));
            } else {
                const double size = std::min(width, 5.0);
                canvas_.fill(QRectF(x(position) - size / 2, top + 11.5 - size / 2, size, size), palette_.faint,
                             size / 2);
            }
        }
    }

    // Close up, the joints that clash are marked and joined by a line. Far out, a mark stands for all in its pixels.
    void paintClashes() {
        const auto clashes = wall_.clashes();
        const auto end = std::ranges::upper_bound(clashes, Position(to_));
        auto clash = std::ranges::lower_bound(clashes, Position(std::ceil(from_)));
        const bool showJoints = layout_.rowHeight >= 4 && (end - clash) * (endRow_ - firstRow_) < 30'000;
        const double top = style_.guides ? std::max(y(firstRow_), rulerBottom()) : y(firstRow_);
        const double foot = style_.guides ? std::min(y(endRow_), ownersTop()) : y(endRow_);
        for (; clash < end; clash = std::lower_bound(clash + 1, end, *clash + Position(2 / layout_.unit))) {
            if (showJoints)
                paintClashingJoints(*clash, top, foot);
            else if (end - clash < 200 || !style_.guides)
                canvas_.fill(QRectF(x(*clash) - 0.5, top, 1, foot - top), Palette::clash, 0);
            const double width = std::clamp(layout_.unit - 1.5, 2.0, 22.0);
            if (style_.guides)
                canvas_.fill(QRectF(x(*clash) - width / 2, ownersTop() + 4, width, 15), Palette::clash,
                             width < 8 ? 0 : 3);
        }
    }

    void paintClashingJoints(Position position, double top, double foot) {
        const double width = std::clamp(layout_.unit / 3, 2.0, 7.0);
        const auto bar = [&](double barWidth, double from, double to, QRgb colour) {
            from = std::max(from, top);
            to = std::min(to, foot);
            if (from < to)
                canvas_.fill(QRectF(x(position) - barWidth / 2, from, barWidth, to - from), colour, barWidth / 2);
        };
        std::optional<int> previous;
        for (int row = firstRow_; row < endRow_; ++row) {
            const Position offset = wall_.offsetOf(row, position);
            if (wall_.brickAt(row, offset).start != offset) continue;
            if (previous && layout_.unit >= 6) bar(1.5, y(*previous + 1), y(row), Palette::clash);
            bar(width, y(row), y(row + 1), Palette::clash);
            previous = row;
        }
    }

    Canvas& canvas_;
    const DrawableWall& wall_;
    const Layout& layout_;
    const Style& style_;
    const Palette& palette_;
    QRectF exposed_;
    int strip_;
    double top_;
    double from_;
    double to_;
    int firstRow_;
    int endRow_;
    double mortar_ = 0;
    double radius_ = 0;
};

}  // namespace

int labelSize(std::int64_t value, double width, double preferred) {
    constexpr int smallestLegible = 8;
    const int size = int(std::min({preferred, 40.0, (width - 2) / (digitsOf(value) * digitWidth)}));
    return size >= smallestLegible ? size : 0;
}

void paintWall(Canvas& canvas, const DrawableWall& wall, const Layout& layout, const Style& style,
               const QRectF& exposed, double tile) {
    const Palette palette(style, wall.order());
    const auto stripAt = [&](double y) {
        return int(std::clamp((y - layout.origin.y()) / layout.stripPitch(), 0.0, layout.strips() - 1.0));
    };
    for (int strip = stripAt(exposed.top()); strip <= stripAt(exposed.bottom()); ++strip)
        StripPainter(canvas, wall, layout, style, palette, exposed, strip).paint(tile);
}

}  // namespace bricklayer
