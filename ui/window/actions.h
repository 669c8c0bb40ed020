#pragma once

#include <QAction>
#include <QActionGroup>

class QMainWindow;
class QMenu;
class QUndoGroup;

namespace bricklayer {

// Everything that the user can ask for, arranged in the window's menus. Others connect to them.
// The state of a switch or a choice is remembered.
struct Actions {
    Actions(QMainWindow& window, QUndoGroup& undoGroup);

    QAction* newPuzzle;
    QActionGroup* level;
    QAction* deal;
    QAction* open;
    QMenu* recent;
    QAction* save;
    QAction* exportWalls;
    QAction* print;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* copyPicture;
    QAction* copyText;
    QAction* paste;
    QAction* pinBrick;
    QAction* pinRow;
    QAction* unpinAll;
    QAction* repair;
    QAction* hint;

    QAction* previous;
    QAction* next;
    QAction* live;
    QAction* star;
    QAction* gallery;
    QAction* replay;
    QAction* watch;
    QAction* step;
    QAction* skip;
    QAction* closeWatch;

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* fold;
    QAction* ring;
    QAction* labels;
    QAction* guides;
    QAction* animate;
    QActionGroup* colouring;
    QActionGroup* ramp;
    QActionGroup* theme;
    QAction* present;
    QMenu* panels;
    QAction* resetLayout;

    QAction* start;
    QAction* startToFile;
    QAction* resume;
    QAction* again;
    QAction* countSeries;
    QAction* pause;
    QAction* stop;
    QAction* tune;

    QAction* manual;
    QAction* shortcuts;
    QAction* explain;
    QAction* about;

private:
    void addFileMenu(QMenu& file);
    void addEditMenu(QMenu& edit, QUndoGroup& undoGroup);
    void addWallsMenu(QMenu& walls);
    void addViewMenu(QMenu& view);
    void addSearchMenu(QMenu& search);
    void addHelpMenu(QMenu& help);
};

// The place of the checked action in its group.
int chosenIndex(const QActionGroup& group);

}  // namespace bricklayer
