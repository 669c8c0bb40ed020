#include <algorithm>
#include <cmath>

#include "ui/render/strip.h"

namespace bricklayer {
namespace {

class LinePainter {
public:
    explicit LinePainter(const Strip& strip) : strip_(strip) {}

    // Close up, the joints that clash are marked and joined by a line. Far out, a mark stands for all in its pixels.
    void paintClashes() {
        const auto clashes = strip_.clashes();
        const bool showJoints =
            strip_.layout.rowHeight >= 4 && std::ssize(clashes) * (strip_.endRow - strip_.firstRow) < 30'000;
        if (!showJoints && clashes.size() >= 200 && strip_.style.guides) return;
        for (const Position clash : strip_.thinned(clashes)) {
            if (showJoints)
                paintClashingJoints(clash);
            else
                line(double(clash), 1, 0, strip_.wall.height(), Palette::clash);
        }
    }

    void paintPlumbLine(Position position) {
        line(double(position), 3, 0, strip_.wall.height(), strip_.style.background);
        line(double(position), 1, 0, strip_.wall.height(), strip_.palette.ink);
    }

    void paintAxis() {
        constexpr double dash = 9;
        const double middle = double(strip_.wall.width()) / 2;
        const double rows = dash / strip_.layout.rowHeight;
        for (int index = int(strip_.firstRow / rows / 2); 2 * index * rows < strip_.endRow; ++index) {
            line(middle, 4, 2 * index * rows, (2 * index + 1.2) * rows, strip_.style.background);
            line(middle, 2, 2 * index * rows, (2 * index + 1.2) * rows, strip_.palette.ink);
        }
    }

    void paintBlocks() {
        const int size = strip_.wall.height();
        if (size * strip_.layout.unit < 8) return;
        const double first = strip_.wall.isCorral() ? -0.5 : 0.5;
        for (auto block = Position(std::max(0.0, strip_.from - first) / size); first + block * size <= strip_.to;
             ++block)
            line(first + double(block * size), 1, 0, size, strip_.palette.ink);
    }

    std::vector<double> places;

private:
    void line(double position, double width, double fromRow, double toRow, QRgb colour) {
        const double top = strip_.y(std::max<double>(fromRow, strip_.firstRow));
        const double foot = strip_.y(std::min<double>(toRow, strip_.endRow));
        if (top >= foot || position < strip_.from || position > strip_.to) return;
        strip_.canvas.fill(QRectF(strip_.x(position) - width / 2, top, width, foot - top), colour, width / 2);
        places.push_back(strip_.x(position));
    }

    void paintClashingJoints(Position position) {
        const double width = std::clamp(strip_.layout.unit / 3, 2.0, 7.0);
        std::optional<int> previous;
        for (int row = strip_.firstRow; row < strip_.endRow; ++row) {
            if (!strip_.wall.hasJointAt(row, position)) continue;
            if (previous && strip_.layout.unit >= 6) line(double(position), 1.5, *previous + 1, row, Palette::clash);
            line(double(position), width, row, row + 1, Palette::clash);
            previous = row;
        }
    }

    const Strip& strip_;
};

}  // namespace

std::vector<double> paintLines(const Strip& strip, const Annotations& annotations) {
    LinePainter painter(strip);
    if (annotations.kind.balanced) painter.paintBlocks();
    if (annotations.kind.symmetric) painter.paintAxis();
    for (const Position position : annotations.plumbLines) painter.paintPlumbLine(position);
    painter.paintClashes();
    std::ranges::sort(painter.places);
    return std::move(painter.places);
}

}  // namespace bricklayer
