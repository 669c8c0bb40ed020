#pragma once

#include <QUndoStack>
#include <stop_token>

#include "core/failure.h"
#include "core/find/repair.h"
#include "ui/render/scene.h"

namespace bricklayer {

// The wall on show, with its edits.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    // Drops all edits. A large wall is indexed in the background and shows a moment later.
    void open(WallPointer wall);

    void moveBrick(int row, int from, int to, int gesture);
    void togglePins(const Brick& brick, bool wholeRow);  // They go only if all are there.
    void unpinAll();
    void repair();

    void interrupt();  // Ends a repair.

    const ScenePointer& scene() const { return scene_; }
    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }
    bool isOpening() const { return isOpening_; }
    bool isRepairing() const { return repairStop_.has_value(); }

signals:
    void changed();
    void failed(const bricklayer::Failure& failure);

private:
    class Edit;

    bool canEdit();
    void setPins(const QString& name, std::vector<Pin> pins);
    void show(ScenePointer scene);
    void commit(const QString& name, const ScenePointer& before, ScenePointer after, int gesture = -1);

    ScenePointer scene_;
    QUndoStack undoStack_;
    int generation_ = 0;  // Background results from an earlier one are dropped.
    bool isOpening_ = false;
    std::optional<std::stop_source> repairStop_;
};

}  // namespace bricklayer
