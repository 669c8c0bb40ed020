#include "ui/document.h"

#include <QRandomGenerator>

#include "core/wall/partial_wall.h"
#include "core/words.h"
#include "ui/background.h"
#include "ui/wall_change.h"

namespace bricklayer {
namespace {

constexpr std::size_t mostBricksIndexedAtOnce = 300'000;

ScenePointer sceneWithMarks(WallView before, Wall after) {
    std::vector<bool> moved = movedBricks(before, after.view());
    return std::make_shared<Scene>(std::make_shared<Wall>(std::move(after)), std::move(moved));
}

}  // namespace

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& name, const Scene& before, ScenePointer after, int gesture)
        : QUndoCommand(name),
          document_(document),
          back_(*after->wall(), *before.wall(), before.marks()),
          forth_(*before.wall(), *after->wall(), after->marks()),
          ready_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.show(back_.appliedTo(*document_.scene_)); }
    void redo() override {
        document_.show(ready_ ? std::exchange(ready_, nullptr) : forth_.appliedTo(*document_.scene_));
    }
    int id() const override { return gesture_; }

    // The later edit is already on show.
    bool mergeWith(const QUndoCommand* later) override {
        const Wall& after = *document_.scene_->wall();
        const Wall before = back_.appliedTo(static_cast<const Edit*>(later)->back_.appliedTo(after));
        back_ = {after, before, back_.marks()};
        forth_ = {before, after, document_.scene_->marks()};
        setObsolete(forth_.movesNoBrick());
        return true;
    }

private:
    Document& document_;
    WallChange back_;
    WallChange forth_;
    ScenePointer ready_;  // For the first time that it is done.
    int gesture_;
};

Document::Document() {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::changed);
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::changed);
}

Document::~Document() {
    undoStack_.disconnect(this);
    if (repairStop_) repairStop_->request_stop();
}

void Document::open(WallPointer wall) {
    interrupt();
    isOpening_ = wall->bricks.size() > mostBricksIndexedAtOnce;
    undoStack_.clear();
    if (!isOpening_) return show(std::make_shared<Scene>(std::move(wall)));
    const int generation = ++generation_;
    inBackground(
        this, [wall = std::move(wall)] { return std::make_shared<const Scene>(wall); },
        [this, generation](ScenePointer scene) {
            if (generation != generation_) return;
            isOpening_ = false;
            show(std::move(scene));
        },
        [this](const Failure& failure) {
            isOpening_ = false;
            emit failed(failure);
        });
}

void Document::show(ScenePointer scene) {
    ++generation_;
    scene_ = std::move(scene);
    emit changed();
}

void Document::commit(const QString& name, const ScenePointer& before, ScenePointer after, int gesture) {
    undoStack_.push(new Edit(*this, name, *before, std::move(after), gesture));
}

bool Document::canEdit() {
    if (!scene_ || isOpening_) return false;
    interrupt();
    if (scene_->order() <= largestRepairedOrder) return true;
    emit failed(badInput("walls can be edited and repaired up to n = {}", grouped(largestRepairedOrder)));
    return false;
}

void Document::moveBrick(int row, int from, int to, int gesture) {
    if (!canEdit()) return;
    for (int index = std::min(from, to); index <= std::max(from, to); ++index)
        if (scene_->isPinned(scene_->brickNumber(row, index)))
            return emit failed(badInput("a pinned brick stays where it is, and no other can pass it"));
    Wall wall = Wall::copyOf(scene_->view());
    const auto bricks = wall.row(row).subspan(std::min(from, to), std::abs(to - from) + 1);
    std::rotate(bricks.begin(), from < to ? bricks.begin() + 1 : bricks.end() - 1, bricks.end());
    commit(tr("Move Brick"), scene_, std::make_shared<Scene>(std::make_shared<Wall>(std::move(wall))), gesture);
}

void Document::togglePins(const Brick& brick, bool wholeRow) {
    if (!canEdit()) return;
    std::vector<Pin> chosen = bricksOfRow(scene_->view(), brick.row);
    if (!wholeRow) chosen = {chosen[brick.index]};
    std::ranges::sort(chosen);
    const std::vector<Pin> before = scene_->givens() != nullptr ? scene_->givens()->pins() : std::vector<Pin>();
    std::vector<Pin> after;
    const bool letsGo = std::ranges::includes(before, chosen);
    if (letsGo)
        std::ranges::set_difference(before, chosen, std::back_inserter(after));
    else
        std::ranges::set_union(before, chosen, std::back_inserter(after));
    setPins(letsGo ? tr("Unpin") : tr("Pin"), std::move(after));
}

void Document::unpinAll() {
    if (canEdit()) setPins(tr("Unpin All"), {});
}

void Document::setPins(const QString& name, std::vector<Pin> pins) {
    try {
        commit(name, scene_,
               std::make_shared<Scene>(std::make_shared<Wall>(withPins(*scene_->wall(), std::move(pins)))));
    } catch (const Failure& failure) {
        emit failed(failure);
    }
}

void Document::repair() {
    if (!canEdit()) return;
    const std::stop_token stop = repairStop_.emplace().get_token();
    inBackground(
        this,
        [before = scene_, stop] {
            std::optional<Wall> repaired = repairGently(before->view(), QRandomGenerator::global()->generate64(), stop);
            return repaired ? sceneWithMarks(before->view(), std::move(*repaired)) : nullptr;
        },
        [this, stop, generation = generation_](ScenePointer repaired) {
            if (stop.stop_requested()) return;
            repairStop_.reset();
            if (generation == generation_) commit(tr("Repair"), scene_, std::move(repaired));
            emit changed();
        },
        [this](const Failure& failure) {
            interrupt();
            emit failed(failure);
        });
    emit changed();
}

void Document::interrupt() {
    auto stop = std::exchange(repairStop_, std::nullopt);
    if (!stop) return;
    stop->request_stop();
    emit changed();
}

}  // namespace bricklayer
