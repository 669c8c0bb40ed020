#pragma once

#include "ui/render/drawing.h"
#include "ui/render/picture_options.h"

namespace bricklayer {

// Tiles a drawing over as few pages as will do, at its own size. Throws if that makes too many.
void addPoster(Drawings& pages, const DrawingPointer& drawing, const QString& title, Paper paper);

}  // namespace bricklayer
