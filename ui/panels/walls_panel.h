#pragma once

#include <QWidget>

#include "ui/gallery/slideshow.h"
#include "ui/gallery/wall_grid.h"

namespace bricklayer {

// The gallery in small, beside the wall. It keeps the wall on show in view.
class WallsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WallsPanel(Slideshow& slideshow);

    WallGrid& grid() { return *grid_; }
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    WallGrid* grid_;
};

}  // namespace bricklayer
