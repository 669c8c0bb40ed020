#pragma once

#include <QVariantAnimation>

#include "ui/render/annotations.h"
#include "ui/render/scene.h"

namespace bricklayer {

// Bricks on their way from one wall to the next. A brick is known by its row and its number.
class Motion : public QObject {
    Q_OBJECT

public:
    Motion();

    // Bricks that are still under way go on from where they are. Walls that differ in shape, or in too many
    // bricks, change at once, and so do all in no time.
    void slide(const Scene& from, const Scene& to, int milliseconds);

    // Lets a brick that was drawn so far from its place glide there.
    void release(const Scene& scene, const Brick& brick, double distance, int milliseconds);

    void stop();
    bool isMoving() const { return !atStart_.empty(); }
    Displacement displacement() const;

signals:
    void moved();

private:
    void start(Displacement displacement, int milliseconds);

    Displacement atStart_;
    QVariantAnimation shareLeft_;
};

}  // namespace bricklayer
