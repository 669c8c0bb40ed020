#pragma once

#include <QWidget>

#include "ui/construct/constructor.h"
#include "ui/document.h"
#include "ui/gallery/gallery.h"
#include "ui/puzzle/board_widget.h"
#include "ui/puzzle/puzzle_bar.h"
#include "ui/render/picture.h"
#include "ui/view/wall_widget.h"
#include "ui/watch/player.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"
#include "ui/window/wall_header.h"

class QStackedWidget;

namespace bricklayer {

// The centre of the window: the wall on show or the gallery, between a header and a bar of controls.
class WallPane : public QWidget {
    Q_OBJECT

public:
    WallPane(Document& document, Slideshow& slideshow, Player& player, Constructor& constructor, Game& game,
             const Actions& actions);

    void setBare(bool isBare);  // With no header and no controls.

    void focusWall();
    WallWidget& view() { return *view_; }
    Banner& banner() { return *banner_; }
    Gallery& gallery() { return *gallery_; }

    // The wall on show. During a replay, that is the wall which it leads to.
    DrawablePointer drawable() const;
    GalleryEntry entry() const;   // It has no wall if that is partial, or constructed and not in memory.
    PictureOptions look() const;  // With an excerpt if the view shows a part.

private:
    const ScenePointer& scene() const;
    void connectView();
    void showPage();
    void showGallery(bool isOn);
    void applyViewOptions();
    void refresh();
    QString verdict() const;
    int slideTime() const;

    Document& document_;
    Slideshow& slideshow_;
    Player& player_;
    Constructor& constructor_;
    Game& game_;
    const Actions& actions_;
    WallWidget* view_;
    Gallery* gallery_;
    BoardWidget* board_;
    QStackedWidget* pages_;
    Banner* banner_;
    WallHeader* header_;
    QWidget* showBar_;
    QWidget* watchBar_;
    QWidget* partsBar_;
    PuzzleBar* puzzleBar_;
    bool isBare_ = false;
};

}  // namespace bricklayer
