#include <algorithm>
#include <cmath>

#include "ui/render/mosaic.h"
#include "ui/render/numbers.h"
#include "ui/render/strip.h"

namespace bricklayer {
namespace {

QRgb colourOf(const Strip& strip, const Brick& brick) {
    if (!strip.wall.isLaid(brick)) return strip.palette.vacant;
    const QRgb colour = strip.palette.brick(strip.wall, brick);
    return strip.wall.isMarked(brick) ? blend(colour, Palette::mark, 0.8) : colour;
}

// Where the brick 1 is wide enough for its label, the mortar leaves it room.
double mortarFor(double size, double unit) {
    const double thickest = unit < 8 ? 4 : std::min(4.0, std::floor(unit / 5));
    return size < 4 ? 0 : std::clamp(std::floor(size / 14), 1.0, thickest);
}

class BrickPainter {
public:
    // `size` is the lesser side of an average brick.
    BrickPainter(const Strip& strip, double size)
        : strip_(strip),
          mortar_(strip.palette.isOutline() ? 0 : mortarFor(size, strip.layout.unit)),
          radius_(size < 18 || strip.palette.isOutline() ? 0 : std::min(size / 9, 6.0)) {}

    std::vector<BrickLabel> paint(const Annotations& annotations) {
        if (strip_.palette.mortar != strip_.style.background)
            strip_.canvas.fill(QRectF(QPointF(strip_.x(strip_.from), strip_.y(strip_.firstRow)),
                                      QPointF(strip_.x(strip_.to), strip_.y(strip_.endRow))),
                               strip_.palette.mortar, radius_);
        for (int row = strip_.firstRow; row < strip_.endRow; ++row) {
            if (const auto moving = annotations.displacement.find(row); moving != annotations.displacement.end())
                paintMovingRow(row, moving->second, annotations.held);
            else
                paintRow(row);
        }
        return std::move(labels_);
    }

private:
    void paintRow(int row) {
        const DrawableWall& wall = strip_.wall;
        const Position offset = wall.offsetOf(row, Position(strip_.from));
        Brick brick = wall.brickAt(row, offset);
        for (Position start = Position(strip_.from) - (offset - brick.start); start < strip_.to;) {
            paintBrick(brick, start);
            start += brick.length;
            brick.index = brick.index + 1 == wall.partsIn(row) ? 0 : brick.index + 1;
            brick.length = wall.lengthOf(row, brick.index);
        }
    }

    // Short bricks pass in front of long ones, which would hide them.
    void paintMovingRow(int row, std::span<const float> displacement, const std::optional<Brick>& held) {
        const DrawableWall& wall = strip_.wall;
        inFlight_.clear();
        for (Brick brick{row}; brick.index < wall.order(); brick = {row, brick.index + 1, brick.end()}) {
            brick.length = wall.lengthOf(row, brick.index);
            const double start = double(brick.start + wall.shift(row)) + displacement[brick.index];
            for (int turn = wall.isCorral() ? -1 : 0; turn <= (wall.isCorral() ? 1 : 0); ++turn)
                if (const double at = start + double(turn * wall.width());
                    at < strip_.to && at + brick.length > strip_.from)
                    inFlight_.emplace_back(brick, at);
        }
        std::ranges::sort(inFlight_, {},
                          [&](const auto& flying) { return flying.first == held ? 0 : -flying.first.length; });
        for (const auto& [brick, start] : inFlight_) {
            const std::size_t waiting = labels_.size();
            paintBrick(brick, start, /*isOutlined=*/true);
            paintLabels(strip_.canvas, std::span(labels_).subspan(waiting), {});
            labels_.resize(waiting);
        }
    }

    void paintBrick(const Brick& brick, double start, bool isOutlined = false) {
        if (!strip_.wall.isLaid(brick)) return;
        const double rowHeight = strip_.layout.rowHeight;
        const double left = strip_.x(std::max(start, strip_.from));
        const double width = strip_.x(std::min(start + brick.length, strip_.to)) - left;
        const double gap = std::min(mortar_, width / 2);
        const QRectF face(left + gap / 2, strip_.y(brick.row) + mortar_ / 2, width - gap, rowHeight - mortar_);
        const QRgb colour = strip_.palette.isOutline() && !strip_.wall.isMarked(brick) ? strip_.palette.vacant
                                                                                       : colourOf(strip_, brick);
        if (isOutlined && radius_ > 0)
            strip_.canvas.fill(face.adjusted(-gap / 2, 0, gap / 2, 0), strip_.palette.mortar, radius_);
        paintFace(face, colour, start < strip_.begin && strip_.from == strip_.begin,
                  start + brick.length > strip_.end && strip_.to == strip_.end);
        if (showsPins_ && start == std::floor(start) && isPinned(brick.row, start)) paintPin(face, colour);
        if (!strip_.style.labels || rowHeight < 10) return;
        const QRectF seen(QPointF(std::max(face.left(), strip_.gutterRight()), face.top()),
                          QPointF(std::min(face.right(), strip_.exposed.right()), face.bottom()));
        const double preferred = std::min(0.8 * rowHeight, 5.5 + 0.28 * rowHeight);
        if (const int size = labelSize(brick.length, seen.width(), preferred); size > 0)
            labels_.push_back({seen.center(), brick.length, size, colour});
    }

    bool isPinned(int row, double start) const {
        const Position width = strip_.wall.width();
        return strip_.wall.givens()->isPinned(row, (Position(start) + width) % width);
    }

    // The head of a nail, clear of the label.
    void paintPin(const QRectF& face, QRgb colour) {
        const double size = std::min({std::clamp(face.height() / 7, 3.0, 7.0), face.width(), face.height()});
        const QPointF centre(std::min(face.left() + 1.2 * size, face.center().x()),
                             std::min(face.top() + 1.2 * size, face.center().y()));
        strip_.canvas.fill(QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size)), Palette::labelOn(colour),
                           size / 2);
    }

    // Where a brick goes on, round a corral or in the next strip, its edge is torn.
    void paintFace(const QRectF& face, QRgb colour, bool isOpenLeft, bool isOpenRight) {
        if ((!isOpenLeft && !isOpenRight) || face.height() < 7) {
            strip_.canvas.fill(face, colour, radius_);
            if (strip_.palette.isOutline()) strip_.canvas.frame(face, strip_.palette.ink, 1);
            return;
        }
        const int corners = face.height() < 24 ? 4 : 6;
        const double depth = std::min(face.height() / corners, face.width() / 2);
        QPolygonF outline;
        for (int corner = 0; corner <= corners; ++corner) {
            const double y = face.top() + face.height() * corner / corners;
            outline.prepend({face.left() + (isOpenLeft ? corner % 2 * depth : radius_), y});
            outline.append({face.right() - (isOpenRight ? (1 - corner % 2) * depth : radius_), y});
        }
        strip_.canvas.fill(face.adjusted(isOpenLeft ? depth : 0, 0, isOpenRight ? -depth : 0, 0), colour, radius_);
        strip_.canvas.fill(outline, colour);
        if (strip_.palette.isOutline())
            strip_.canvas.stroke(outline << QPointF(outline.front()), strip_.palette.ink, 1);
    }

    const Strip& strip_;
    double mortar_;
    double radius_;
    bool showsPins_ = hasPins(strip_.wall.givens());
    std::vector<BrickLabel> labels_;
    std::vector<std::pair<Brick, double>> inFlight_;  // With its start.
};

// Tiles are fixed to the wall and not to the picture, so that they do not shimmer as it pans.
void paintMosaic(const Strip& strip, double tile) {
    const DrawableWall& wall = strip.wall;
    const double rowHeight = strip.layout.rowHeight;
    const int rowsPerTile = int(std::ceil(0.5 * tile / rowHeight));
    const double units = std::max(tile, 0.25 * rowsPerTile * rowHeight) / strip.layout.unit;
    for (int course = strip.firstRow / rowsPerTile; course * rowsPerTile < strip.endRow; ++course) {
        const int row = course * rowsPerTile;
        const int rows = std::min(rowsPerTile, wall.height() - row);
        const double stagger = course % 2 * 0.5;
        for (auto column = Position(strip.from / units + stagger); (column - stagger) * units < strip.to; ++column) {
            const double start = (column - stagger) * units;
            const Brick brick = sampleOfTile(wall, row, rows, start, units);
            const double left = strip.x(std::max(start, strip.from));
            strip.canvas.fill(
                QRectF(left, strip.y(row), strip.x(std::min(start + units, strip.to)) - left, rows * rowHeight),
                colourOf(strip, brick), 0);
        }
    }
}

}  // namespace

std::vector<BrickLabel> paintBricks(const Strip& strip, double tile, const Annotations& annotations) {
    const double averageBrick = strip.layout.unit * double(strip.wall.width()) / strip.wall.order();
    if (averageBrick >= tile && strip.layout.rowHeight >= 0.4 * tile)
        return BrickPainter(strip, std::min(strip.layout.rowHeight, averageBrick)).paint(annotations);
    paintMosaic(strip, tile);
    return {};
}

void paintLabels(Canvas& canvas, std::span<const BrickLabel> labels, std::span<const double> lines) {
    for (const BrickLabel& label : labels) {
        const QPointF half(digitsOf(label.length) * digitWidth * label.size / 2 + 1, 0.6 * label.size);
        const auto line = std::ranges::lower_bound(lines, label.centre.x() - half.x());
        if (line != lines.end() && *line <= label.centre.x() + half.x())
            canvas.fill(QRectF(label.centre - half, label.centre + half), label.brickColour, 0);
        canvas.number(label.centre, label.length, label.size, Palette::labelOn(label.brickColour));
    }
}

}  // namespace bricklayer
