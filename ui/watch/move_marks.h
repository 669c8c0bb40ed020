#pragma once

#include <QPainter>

#include "core/find/playback.h"
#include "ui/render/layout.h"

namespace bricklayer {

// Over a wall: an arrow for the last move, and rings round the joint that it evicted and the one that moves next.
void paintMoveMarks(QPainter& painter, const Layout& layout, const Moment& moment);

}  // namespace bricklayer
