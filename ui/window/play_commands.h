#pragma once

#include <QUndoGroup>

#include "ui/search/search_form.h"
#include "ui/window/wall_pane.h"

namespace bricklayer {

// Puzzles, free play, Watch and "How was this found?", and Pause and Stop, which act on all that is going.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(Document& document, RunController& runs, Slideshow& slideshow, Player& player,
                 Constructor& constructor, Game& game, QUndoGroup& undoGroup, WallPane& pane, const SearchForm& form,
                 const Actions& actions);

    void openPartial(PartialWall wall);  // The caller has asked about edits.

private:
    WallPointer deal(int largestOrder, const char* refusal) const;
    void newPuzzle();
    void dealRows();
    void connectGame();
    void watch();
    void holdOnWall();
    void connectConstructor();
    void enableActions();

    Document& document_;
    RunController& runs_;
    Slideshow& slideshow_;
    Player& player_;
    Constructor& constructor_;
    Game& game_;
    QUndoGroup& undoGroup_;
    WallPane& pane_;
    const SearchForm& form_;
    const Actions& actions_;
};

}  // namespace bricklayer
