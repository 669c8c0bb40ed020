#pragma once

#include "ui/render/annotations.h"
#include "ui/render/canvas.h"
#include "ui/render/drawable_wall.h"
#include "ui/render/layout.h"
#include "ui/render/style.h"

namespace bricklayer {

constexpr double usualTile = 7;

// The one renderer, for the view, the minimap, thumbnails and every export. It paints only what is inside
// `exposed`, and no background. Where bricks are too small to see, it paints a mosaic of tiles about
// `tile` pixels wide, each in the colour of one of its bricks.
void paintWall(Canvas& canvas, const DrawableWall& wall, const Layout& layout, const Style& style,
               const QRectF& exposed, double tile = usualTile, const Annotations& annotations = {});

// A corral as concentric rings, filling the square.
void paintRing(Canvas& canvas, const DrawableWall& wall, const Style& style, const QRectF& square);

}  // namespace bricklayer
