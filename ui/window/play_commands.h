#pragma once

#include "ui/search/search_form.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

// New Puzzle, Watch and "How was this found?", and Pause and Stop, which act on all that is going.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(Document& document, RunController& runs, Slideshow& slideshow, Player& player,
                 Constructor& constructor, WallPane& pane, const SearchForm& form, const Actions& actions);

private:
    WallPointer deal(int largestOrder, const char* refusal) const;
    void newPuzzle();
    void watch();
    void holdOnWall();
    void connectConstructor();
    void enableActions();

    Document& document_;
    RunController& runs_;
    Slideshow& slideshow_;
    Player& player_;
    Constructor& constructor_;
    WallPane& pane_;
    const SearchForm& form_;
    const Actions& actions_;
};

}  // namespace bricklayer
