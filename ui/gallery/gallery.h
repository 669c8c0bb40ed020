#pragma once

#include <QWidget>

#include "ui/gallery/slideshow.h"
#include "ui/gallery/wall_grid.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace bricklayer {

// The walls as thumbnails that fill the centre, with filters and a way to a wall by its number.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(Slideshow& slideshow);

    WallGrid& grid() { return *grid_; }

private:
    void applyFilter();
    void showFilter();
    void goToNumber();

    Slideshow& slideshow_;
    WallGrid* grid_;
    QToolButton* starred_;
    std::vector<std::pair<QToolButton*, Variant>> kinds_;
    QLineEdit* firstBricks_;
    QLineEdit* number_;
    QLabel* note_;
};

}  // namespace bricklayer
