#pragma once

#include <QCache>
#include <QImage>
#include <QObject>

#include "ui/gallery/gallery_entry.h"
#include "ui/render/style.h"

namespace bricklayer {

// Small pictures of the walls that are in view. Those of large walls are drawn in the background.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    struct Look {
        Style style;
        QSize size;
        double pixelRatio = 1;

        bool operator==(const Look&) const = default;
    };

    // Null until it is ready.
    QImage of(const GalleryEntry& entry, const Look& look);

signals:
    void ready();

private:
    Look look_;
    QCache<std::uint64_t, QImage> images_{200};
    bool isDrawing_ = false;
};

}  // namespace bricklayer
