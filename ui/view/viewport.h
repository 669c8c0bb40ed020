#pragma once

#include "ui/render/layout.h"

namespace bricklayer {

// Zoom, scroll position and folding, in doubles: a wall can be billions of pixels wide.
class Viewport {
public:
    // A wall of the same shape keeps the zoom and position.
    void setWall(int order, int rows, Position width);
    void setSize(QSizeF size);
    void setFolded(bool folded);
    void setGuides(bool guides);

    void fit();
    void zoomAt(QPointF anchor, double factor);
    void scrollBy(QPointF pixels) { scrollTo(scroll_ + pixels); }
    void scrollTo(QPointF pixels);
    void centreOn(Layout::Spot spot);

    const Layout& layout() const { return layout_; }
    // A wall too large for memory would have more strips than can be counted.
    bool isFolded() const { return wantsFolding_ && order_ <= largestOrder; }
    double zoom() const { return zoom_; }  // 1 shows the whole wall.
    bool showsWholeWall() const { return zoom_ == 1 && scrollRange().isNull(); }
    QPointF scroll() const { return scroll_; }
    QSizeF scrollRange() const;

    // What is in view, in positions and rows.
    QRectF visiblePart() const;

private:
    void arrange();
    Layout layoutAt(double unit) const;
    double fittingUnit() const;
    double gutterWidth() const;
    QSizeF room() const;

    int order_ = 2;
    int rows_ = 1;
    Position width_ = widthOf(order_);
    QSizeF size_{800, 500};
    bool wantsFolding_ = false;
    bool guides_ = true;
    double zoom_ = 1;
    QPointF scroll_;
    Layout layout_;
};

}  // namespace bricklayer
