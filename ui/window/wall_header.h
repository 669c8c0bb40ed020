#pragma once

#include <QWidget>

#include "ui/construct/constructor.h"
#include "ui/gallery/gallery_entry.h"
#include "ui/render/partial_scene.h"
#include "ui/render/scene.h"
#include "ui/window/actions.h"

class QLabel;

namespace bricklayer {

// In rich text.
QString verdictOn(const Scene& scene);
QString verdictOn(const PartialScene& scene);
QString verdictOn(const Constructor& constructor);

// Above the wall: its number and kind, its verdict, and the tools that act on it.
class WallHeader : public QWidget {
    Q_OBJECT

public:
    explicit WallHeader(const Actions& actions);

    void describe(const GalleryEntry& entry, const QString& verdict);

private:
    QLabel* title_;
    QLabel* verdict_;
};

}  // namespace bricklayer
