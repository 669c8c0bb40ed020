#pragma once

#include <vector>

#include "core/wall/wall_source.h"
#include "ui/render/drawing.h"
#include "ui/render/picture_options.h"

namespace bricklayer {

// A frame and the bricks to fill it, for a laser cutter. Red hairlines are cut, and black shapes are engraved.
// A cut burns away half the kerf on each side of its line, so every line lies that much outside the piece.
class CutSheet : public Drawing {
public:
    // Throws at a corral, at too many bricks, and at bricks too small to cut.
    CutSheet(const WallSource& wall, const PictureOptions& options);

    QSizeF size() const override { return size_; }
    bool hasTrueSize() const override { return true; }
    QString title() const override { return "Bricks and frame for a laser cutter"; }
    void paint(Canvas& canvas, double tile) const override;

private:
    void engraveScale(Canvas& canvas) const;

    Position width_;
    double unit_;
    double kerf_;
    QRectF frame_;
    QRectF opening_;
    std::vector<std::pair<QRectF, int>> bricks_;  // With its length.
    QSizeF size_;
};

}  // namespace bricklayer
