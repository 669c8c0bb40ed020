#pragma once

#include <QAbstractScrollArea>

#include "ui/render/annotations.h"
#include "ui/render/scene.h"
#include "ui/render/style.h"
#include "ui/view/motion.h"
#include "ui/view/viewport.h"

namespace bricklayer {

// In milliseconds.
constexpr int editSlideTime = 150;
constexpr int wallSlideTime = 450;

// Shows one wall, and lets the user zoom, pan, inspect and move bricks by mouse or keyboard.
class WallWidget : public QAbstractScrollArea {
    Q_OBJECT

public:
    // Painted over the wall, once its bricks are at rest.
    using Overlay = std::function<void(QPainter&, const Layout&)>;

    explicit WallWidget(QWidget* parent = nullptr);

    // Only a Scene can be edited, and its bricks slide to their new places in so many milliseconds.
    void setWall(DrawablePointer wall, int slideTime = 0);
    void setKind(Variant kind);
    void setEditable(bool isEditable) { isEditable_ = isEditable; }
    void setOverlay(Overlay overlay) { overlay_ = std::move(overlay); }
    void setAnimated(bool animated) { isAnimated_ = animated; }
    void setWallStyle(const Style& style);
    void setFolded(bool folded);
    void setRing(bool ring);
    void zoomBy(double factor);
    void fit();
    void centreOn(Layout::Spot spot);

    const DrawablePointer& wall() const { return wall_; }
    const ScenePointer& scene() const { return scene_; }  // Null unless the wall is one.
    const Viewport& viewportState() const { return viewport_; }
    Style wallStyle() const;  // With the background of the palette.
    bool showsRing() const { return isRing_ && wall_ && wall_->isCorral(); }
    bool isMoving() const { return motion_.isMoving(); }
    // It stays when the pointer leaves for a menu.
    const std::optional<Brick>& lastPointed() const { return lastPointed_; }
    QRectF rectangleOf(const Brick& brick) const;

signals:
    void viewChanged();
    void brickPointedAt(const QString& description);
    void brickGrabbed();
    void pinRequested();

    // Moves of one drag share a number, so that they can be undone together.
    void moveRequested(int row, int from, int to, int gesture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    // A brick is known by its row and its number wherever it moves.
    struct Drag {
        int row;
        Length number;
        double grip;   // How far into the brick it is held.
        double start;  // Where that puts its start, from the row's own.
    };

    bool canEdit() const { return isEditable_ && scene_; }
    std::optional<Brick> brickAt(QPointF point) const;
    Length numberOf(const Brick& brick) const { return scene_->view().row(brick.row)[brick.index]; }
    Brick brickNumbered(int row, Length number) const;
    void dragTo(Drag& drag, QPointF point);
    QString tipAt(QPointF point) const;
    void pointAt(const std::optional<Brick>& brick);
    void stepCursor(int across, int down, bool carrying);
    Annotations annotations() const;
    void paintPointer(QPainter& painter, const Brick& brick) const;
    void redraw();
    void onViewportChanged();
    void onScrollBarMoved();

    DrawablePointer wall_;
    ScenePointer scene_;
    Style style_;
    Variant kind_;
    Viewport viewport_;
    Motion motion_;
    Overlay overlay_;
    bool isEditable_ = true;
    bool isAnimated_ = true;
    bool isRing_ = false;
    QImage frame_;
    bool isFrameStale_ = true;
    std::optional<Brick> pointed_;
    std::optional<Brick> lastPointed_;
    std::optional<Drag> drag_;
    std::optional<QPointF> panFrom_;
    int gesture_ = 0;
};

}  // namespace bricklayer
