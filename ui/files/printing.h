#pragma once

#include "ui/files/export_choice.h"
#include "ui/render/picture_options.h"

class QWidget;

namespace bricklayer {

class Banner;

// Asks for a printer, and prints in the background. What came of it goes to the banner.
void print(QWidget& window, Banner& banner, const ExportChoice& walls, const PictureOptions& options);

}  // namespace bricklayer
