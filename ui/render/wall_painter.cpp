#include "ui/render/wall_painter.h"

#include <algorithm>

#include "ui/render/strip.h"

namespace bricklayer {

void paintWall(Canvas& canvas, const DrawableWall& wall, const Layout& layout, const Style& style,
               const QRectF& exposed, double tile, const Annotations& annotations) {
    const Palette palette(style, wall.longest());
    const auto stripAt = [&](double y) {
        return int(std::clamp((y - layout.origin.y()) / layout.stripPitch(), 0.0, layout.strips() - 1.0));
    };
    for (int number = stripAt(exposed.top()); number <= stripAt(exposed.bottom()); ++number) {
        const Strip strip(canvas, wall, layout, style, palette, exposed, number);
        if (strip.from >= strip.to) continue;
        const std::vector<BrickLabel> labels = paintBricks(strip, tile, annotations);
        paintLabels(canvas, labels, paintLines(strip, annotations));
        if (style.guides) paintGuides(strip, tile);
    }
}

}  // namespace bricklayer
