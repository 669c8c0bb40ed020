#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

#include "core/wall/wall.h"
#include "ui/render/style.h"

namespace bricklayer {

// The walls that were kept. Thumbnails are drawn when they come into view.
class WallsModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{104, 36};

    void append(const WallList& walls);
    void clear();
    void setThumbnailStyle(const Style& style, double pixelRatio);
    const WallList& walls() const { return walls_; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(walls_.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QPixmap thumbnailOf(int row) const;
    void drawInBackground(int row);
    void dropThumbnails();

    WallList walls_;
    Style style_;
    double pixelRatio_ = 1;
    mutable QCache<int, QPixmap> thumbnails_{256};
    bool isDrawing_ = false;
    int generation_ = 0;
};

}  // namespace bricklayer
