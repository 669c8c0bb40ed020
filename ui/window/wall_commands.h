#pragma once

#include "ui/gallery/slideshow.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

// Starring and copying. They act on the selection if it has several walls, and otherwise on the wall on show.
class WallCommands : public QObject {
    Q_OBJECT

public:
    WallCommands(Slideshow& slideshow, WallPane& pane, const Actions& actions);

private:
    void star(bool isStarred);

    Slideshow& slideshow_;
    WallPane& pane_;
};

}  // namespace bricklayer
