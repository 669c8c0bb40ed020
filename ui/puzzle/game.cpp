#include "ui/puzzle/game.h"

#include <utility>

#include "ui/background.h"

namespace bricklayer {

class Game::Move : public QUndoCommand {
public:
    Move(Game& game, const QString& name, std::vector<Pin> after)
        : QUndoCommand(name), game_(game), before_(game.scene_->wall().laid), after_(std::move(after)) {}

    void undo() override { game_.setLaid(before_); }
    void redo() override { game_.setLaid(after_); }

private:
    Game& game_;
    std::vector<Pin> before_;
    std::vector<Pin> after_;
};

Game::Game() {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Game::changed);
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Game::changed);
}

void Game::open(PartialWall wall) {
    level_ = levelOf(wall);
    scene_ = std::make_shared<PartialScene>(std::move(wall));
    hint_.reset();
    hintsTaken_ = 0;
    undoStack_.clear();
    emit changed();
}

void Game::close() {
    if (!std::exchange(scene_, nullptr)) return;
    hint_.reset();
    undoStack_.clear();
    emit changed();
}

void Game::setLaid(std::vector<Pin> laid) {
    PartialWall wall = scene_->wall();
    wall.laid = std::move(laid);
    scene_ = std::make_shared<PartialScene>(std::move(wall));
    hint_.reset();
}

void Game::move(const std::optional<Pin>& from, const std::optional<Pin>& to) {
    if (from == to) return;
    std::vector<Pin> laid = scene_->wall().laid;
    if (from) std::erase(laid, *from);
    if (to) laid.push_back(*to);
    undoStack_.push(new Move(*this,
                             !to    ? tr("Take Back")
                             : from ? tr("Move Brick")
                                    : tr("Lay Brick"),
                             std::move(laid)));
    if (scene_->isSolved()) emit solved();
}

void Game::askForHint() {
    if (!isPlayable() || scene_->isSolved()) return;
    if (const std::optional<Hint> given = hint_; given && given->brick)
        return given->isMistake ? move(given->brick, {}) : move({}, given->brick);
    inBackground(
        this, [scene = scene_] { return hintFor(scene->wall()); },
        [this, scene = scene_](const Hint& hint) {
            if (scene != scene_ || hint_) return;
            hint_ = hint;
            ++hintsTaken_;
            emit changed();
        },
        [this](const Failure& failure) { emit failed(failure); });
}

}  // namespace bricklayer
