#pragma once

#include <QWidget>

#include "ui/document.h"
#include "ui/gallery/gallery.h"
#include "ui/view/wall_widget.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"
#include "ui/window/wall_header.h"

class QLabel;
class QSlider;
class QStackedWidget;

namespace bricklayer {

// The centre of the window: the wall on show or the gallery, between a header and a bar of controls.
class WallPane : public QWidget {
    Q_OBJECT

public:
    WallPane(Document& document, Slideshow& slideshow, const Actions& actions);

    WallWidget& view() { return *view_; }
    Banner& banner() { return *banner_; }
    Gallery& gallery() { return *gallery_; }

    // The wall on show.
    const ScenePointer& scene() const { return document_.scene(); }
    GalleryEntry entry() const { return slideshow_.entryFor(scene()->wall()); }

private:
    void connectView();
    void showGallery(bool isOn);
    QWidget* makeWatchBar();
    void applyViewOptions();
    void applyWatchSpeed();
    void onDocumentChanged();
    int slideTime() const;

    Document& document_;
    Slideshow& slideshow_;
    const Actions& actions_;
    WallWidget* view_;
    Gallery* gallery_;
    QStackedWidget* pages_;
    Banner* banner_;
    WallHeader* header_;
    QSlider* speed_;
    QLabel* watchStatus_;
    QWidget* watchBar_;
};

}  // namespace bricklayer
