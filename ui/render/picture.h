#pragma once

#include <QImage>

#include "core/setting.h"
#include "core/wall/problem.h"
#include "ui/render/canvas.h"
#include "ui/render/drawable_wall.h"
#include "ui/render/layout.h"
#include "ui/render/style.h"

namespace bricklayer {

namespace setting {
constexpr Setting width{"--width", "The picture's width in pixels", 100, 1'000'000'000};
constexpr Setting rowHeight{"--row-height", "A row's height in pixels", 1, 100'000};
constexpr Setting strips{"--fold", "Fold the wall into this many strips", 1, 10'000};
}  // namespace setting

// A part of a wall, at the scale at which a view shows it.
struct Excerpt {
    QRectF part;  // In positions and rows.
    double unit = 1;
    double rowHeight = 1;
};

struct PictureOptions {
    Style style;
    int width = 0;  // In pixels. For these three, 0 means whatever suits the wall.
    int rowHeight = 0;
    int strips = 0;
    bool ring = false;  // Applies to corrals.
    std::optional<Excerpt> excerpt;
};

// Of the picture of any wall of this order, height and kind.
QSizeF pictureSize(const Problem& shape, const PictureOptions& options);

// A wall on a page.
class Picture {
public:
    Picture(const DrawableWall& wall, const PictureOptions& options);

    QSizeF size() const { return size_; }
    QString title() const;
    QString description() const;  // The version, seed and attempt, where they are known.

    // A larger `tile` makes the overview of a large wall coarser.
    void paint(Canvas& canvas, double tile) const;
    QImage image(double scale = 1) const;

private:
    const DrawableWall& wall_;
    Style style_;
    bool isRing_;
    Layout layout_;
    QSizeF size_;
};

// The wall stretched over a small image, with no guides or labels.
QImage thumbnail(const DrawableWall& wall, Style style, QSize size, double pixelRatio);

}  // namespace bricklayer
