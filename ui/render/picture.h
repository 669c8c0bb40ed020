#pragma once

#include "core/wall/problem.h"
#include "ui/render/drawable_wall.h"
#include "ui/render/drawing.h"
#include "ui/render/layout.h"
#include "ui/render/picture_options.h"

namespace bricklayer {

// Of the picture of any whole wall of this order, height and kind.
QSizeF pictureSize(const Problem& shape, const PictureOptions& options);

// One wall, with the loose bricks beside it if it is a partial one.
class Picture : public Drawing {
public:
    Picture(const DrawableWall& wall, const PictureOptions& options);
    Picture(DrawablePointer wall, const PictureOptions& options) : Picture(*wall, options) { owned_ = std::move(wall); }

    const Layout& layout() const { return layout_; }

    QSizeF size() const override { return size_; }
    bool hasTrueSize() const override { return hasTrueSize_; }
    QString title() const override;
    QString description() const override;  // The version, seed and attempt, where they are known.
    void paint(Canvas& canvas, double tile) const override;

private:
    const DrawableWall& wall_;
    DrawablePointer owned_;
    Style style_;
    bool isRing_;
    bool hasTrueSize_;
    Layout layout_;
    QSizeF size_;
};

// The wall stretched over a small image, with no guides or labels.
QImage thumbnail(const DrawableWall& wall, Style style, QSize size, double pixelRatio);

}  // namespace bricklayer
