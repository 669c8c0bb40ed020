#pragma once

#include <QTimer>
#include <QUndoStack>
#include <stop_token>

#include "core/failure.h"
#include "core/find/repair.h"
#include "ui/render/scene.h"

namespace bricklayer {

void requireWatchable(int order);

// The wall on show, with its edits.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    // Drops all edits. A large wall is indexed in the background and shows a moment later.
    void open(WallPointer wall);

    void moveBrick(int row, int from, int to, int gesture);
    void repair();

    // Plays the eviction search on the wall, as one edit.
    void startWatching();
    void setWatchSpeed(double movesPerSecond) { movesPerSecond_ = movesPerSecond; }
    void stepWatching() { advanceWatch(1); }

    // Ends a repair or a watch, and keeps what is on show.
    void interrupt();

    const ScenePointer& scene() const { return scene_; }
    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }
    bool isOpening() const { return isOpening_; }
    bool isRepairing() const { return repairStop_.has_value(); }
    bool isWatching() const { return watched_.has_value(); }
    bool isBusy() const { return isRepairing() || isWatching(); }
    std::uint64_t movesWatched() const { return movesWatched_; }

signals:
    void changed();
    void failed(const bricklayer::Failure& failure);

private:
    class Edit;

    bool canEdit();
    void show(ScenePointer scene);
    void commit(const QString& name, const ScenePointer& before, ScenePointer after, int gesture = -1);
    void advanceWatch(std::uint64_t moves);

    ScenePointer scene_;
    QUndoStack undoStack_;
    int generation_ = 0;  // Background results from an earlier one are dropped.
    bool isOpening_ = false;
    std::optional<std::stop_source> repairStop_;
    std::optional<Repair> watched_;
    ScenePointer beforeWatch_;
    QTimer watchTimer_;
    double movesPerSecond_ = 3;
    double movesDue_ = 0;
    std::uint64_t movesWatched_ = 0;
};

}  // namespace bricklayer
