#pragma once

#include <QWidget>

#include "ui/gallery/gallery_entry.h"
#include "ui/render/scene.h"
#include "ui/window/actions.h"

class QLabel;

namespace bricklayer {

// Above the wall: its number and kind, its verdict, and the tools that act on it.
class WallHeader : public QWidget {
    Q_OBJECT

public:
    explicit WallHeader(const Actions& actions);

    // `remark` follows the verdict.
    void describe(const GalleryEntry& entry, const Scene& scene, const QString& remark);

private:
    QLabel* title_;
    QLabel* verdict_;
};

}  // namespace bricklayer
