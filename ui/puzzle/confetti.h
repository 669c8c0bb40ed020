#pragma once

#include <QPainter>

#include "ui/render/style.h"

namespace bricklayer {

// Little bricks that are thrown up from the foot of the area and fall, as `time` goes from 0 to 1.
void paintConfetti(QPainter& painter, const QRectF& area, const Palette& palette, double time);

}  // namespace bricklayer
