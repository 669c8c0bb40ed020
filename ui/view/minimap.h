#pragma once

#include <QWidget>

#include "ui/view/wall_widget.h"

namespace bricklayer {

// The whole wall in a strip, with a frame around what the view shows. Clicking moves the view.
// It is there only while the view shows a part.
class Minimap : public QWidget {
public:
    explicit Minimap(WallWidget& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRect mapArea() const { return rect().adjusted(22, 4, view_.viewport()->width() - width() - 22, -6); }

    WallWidget& view_;
    QImage image_;
    std::weak_ptr<const DrawableWall> drawnWall_;
    Style drawnStyle_;
};

}  // namespace bricklayer
