#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <optional>

#include "ui/puzzle/game.h"
#include "ui/render/partial_painter.h"

namespace bricklayer {

// A puzzle with its trays. Bricks are dragged or clicked between a tray and its row, or moved with the keys.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(Game& game);

    void setLook(const Style& style, bool isAnimated);

    Tray tray() const { return {*game_.scene(), wallLayout(), trayScale()}; }
    QRectF rectangleOf(const Pin& brick) const;
    bool isCelebrating() const { return celebration_.state() == QAbstractAnimation::Running; }

signals:
    void refused(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Held {
        int row = 0;
        int length = 0;
        std::optional<Pin> from;  // Unless it comes from the tray.
        double grip = 0;          // How far into the brick it is held.
        QPointF pressed;
        std::optional<QPointF> dragged;
    };

    double trayScale() const;
    Layout wallLayout() const;
    std::optional<Held> brickAt(QPointF point) const;
    Held brickOfTile(std::size_t tile) const;
    PartialWall wallWithout(const Held& held) const;
    std::vector<Pin> placesFor(const Held& held) const;
    std::optional<Pin> placeUnder(const Held& held, QPointF pointer) const;
    void layOrTakeBack(const Held& held);
    void slide(const Held& held, int direction);
    void moveCursor(int across, int down);
    void paintMarks(QPainter& painter) const;

    Game& game_;
    Style style_;
    bool isAnimated_ = true;
    std::optional<Held> held_;
    std::optional<std::size_t> cursor_;  // A tile, once the keys are used.
    QVariantAnimation celebration_;
};

}  // namespace bricklayer
