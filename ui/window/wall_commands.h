#pragma once

#include "ui/gallery/slideshow.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

// Pinning, starring and copying. The last two act on the selection if it has several walls, and otherwise on the wall
// on show.
class WallCommands : public QObject {
    Q_OBJECT

public:
    WallCommands(Document& document, Slideshow& slideshow, WallPane& pane, const Actions& actions);

private:
    void pin(bool wholeRow);
    void star(bool isStarred);

    Document& document_;
    Slideshow& slideshow_;
    WallPane& pane_;
};

}  // namespace bricklayer
