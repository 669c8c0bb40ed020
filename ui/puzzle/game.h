#pragma once

#include <QObject>
#include <QUndoStack>
#include <optional>

#include "core/failure.h"
#include "core/puzzle/hint.h"
#include "core/puzzle/puzzle.h"
#include "ui/render/partial_scene.h"

namespace bricklayer {

// The partial wall on show, which lies over the document's wall. One that fits the board can be played.
class Game : public QObject {
    Q_OBJECT

public:
    Game();
    ~Game() override { undoStack_.disconnect(this); }

    void open(PartialWall wall);
    void close();

    // Takes back one brick, lays one, or both.
    void move(const std::optional<Pin>& from, const std::optional<Pin>& to);
    void askForHint();  // Asked again, it makes the move.

    const PartialPointer& scene() const { return scene_; }  // Null while it is closed.
    bool isPlayable() const { return scene_ && fitsBoard(scene_->wall().problem); }
    bool isModified() const { return scene_ && !undoStack_.isClean() && !scene_->isSolved(); }
    std::optional<Level> level() const { return level_; }
    const std::optional<Hint>& hint() const { return hint_; }
    int hintsTaken() const { return hintsTaken_; }
    QUndoStack& undoStack() { return undoStack_; }

signals:
    void changed();
    void solved();
    void failed(const bricklayer::Failure& failure);

private:
    class Move;

    void setLaid(std::vector<Pin> laid);

    PartialPointer scene_;
    QUndoStack undoStack_;
    std::optional<Level> level_;
    std::optional<Hint> hint_;
    int hintsTaken_ = 0;
};

}  // namespace bricklayer
