#pragma once

#include "ui/render/picture.h"
#include "ui/render/scene.h"
#include "ui/window/banner.h"

// Copying a wall. Failures go to the banner.
namespace bricklayer {

void copyAsPicture(const DrawablePointer& wall, PictureOptions options, Banner& banner);
void copyAsText(const WallList& walls, Banner& banner);

}  // namespace bricklayer
