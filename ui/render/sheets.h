#pragma once

#include <span>

#include "ui/render/drawable_wall.h"
#include "ui/render/drawing.h"
#include "ui/render/picture_options.h"

namespace bricklayer {

// Pages of walls, some on each. Partial walls make a worksheet, with the rule above them and their answers after.
// A wall whose size is given and too large for its page becomes a poster. Throws if they cannot be laid out.
Drawings pagesOf(std::span<const DrawablePointer> walls, const PictureOptions& options, Paper paper);

// Those pages if there is a paper size, and otherwise a picture or a cut sheet for each wall.
Drawings drawingsOf(std::span<const DrawablePointer> walls, const PictureOptions& options);

}  // namespace bricklayer
