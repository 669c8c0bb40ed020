#include "ui/window/play_commands.h"

#include <QRandomGenerator>

#include "core/words.h"

namespace bricklayer {

PlayCommands::PlayCommands(Document& document, RunController& runs, Slideshow& slideshow, Player& player,
                           Constructor& constructor, WallPane& pane, const SearchForm& form, const Actions& actions)
    : document_(document),
      runs_(runs),
      slideshow_(slideshow),
      player_(player),
      constructor_(constructor),
      pane_(pane),
      form_(form),
      actions_(actions) {
    const auto on = [this](QAction* action, const std::function<void()>& command) {
        connect(action, &QAction::triggered, this, [this, command] {
            pane_.banner().attempt(command);
            enableActions();
        });
    };
    on(actions.newPuzzle, [this] { newPuzzle(); });
    on(actions.watch, [this] { player_.isOpen() && !player_.isReplay() ? player_.close() : watch(); });
    on(actions.replay, [this] {
        holdOnWall();
        player_.replay(pane_.entry().wall);
    });
    on(actions.step, [this] {
        if (player_.isOpen()) return player_.step();
        watch();
        player_.setPaused(true);
    });
    connect(actions.skip, &QAction::triggered, &player, &Player::skipToEnd);
    connect(actions.closeWatch, &QAction::triggered, &player, &Player::close);
    connect(actions.pause, &QAction::triggered, this,
            [this](bool isPaused) { player_.isPlaying() ? player_.setPaused(isPaused) : runs_.setPaused(isPaused); });
    connect(actions.stop, &QAction::triggered, this, [this] {
        runs_.stop();
        constructor_.stop();
        document_.interrupt();
        player_.close();
    });
    connect(&slideshow, &Slideshow::moved, &player, &Player::close);
    connect(actions.live, &QAction::triggered, &player, &Player::close);
    connect(&runs, &RunController::stateChanged, this, &PlayCommands::enableActions);
    connect(&document, &Document::changed, this, &PlayCommands::enableActions);
    connect(&player, &Player::changed, this, &PlayCommands::enableActions);
    connectConstructor();
}

// A constructed wall lies over the document's until another is chosen.
void PlayCommands::connectConstructor() {
    connect(&constructor_, &Constructor::shown, this, [this] {
        player_.close();
        holdOnWall();
        slideshow_.selection().clear();
        if (!document_.isModified()) document_.undoStack().clear();
    });
    connect(&constructor_, &Constructor::changed, this, &PlayCommands::enableActions);
    connect(&slideshow_, &Slideshow::moved, this, [this] {
        if (constructor_.drawing()) constructor_.close();
    });
}

WallPointer PlayCommands::deal(int largestOrder, const char* refusal) const {
    const JobSpec job = form_.choices().settings().job;
    if (job.order > largestOrder) throw badInput("{} up to n = {}", refusal, grouped(largestOrder));
    const Variant variant = job.problem().shape().variant;
    const Problem problem{job.order, job.height.value_or(greatestHeight(job.order, variant)), variant};
    return std::make_shared<Wall>(dealtRows(problem, QRandomGenerator::global()->generate64()));
}

void PlayCommands::newPuzzle() {
    WallPointer puzzle = deal(largestRepairedOrder, "puzzles go");
    if (!slideshow_.mayReplaceWall()) return;
    holdOnWall();
    slideshow_.showLoose(std::move(puzzle), tr("Puzzle"));
}

// A finished wall has nothing to show, so watching it starts from a new deal.
void PlayCommands::watch() {
    const bool isFinished = constructor_.drawing() || document_.scene()->clashes().empty();
    const WallPointer wall =
        isFinished ? deal(largestWatchedOrder, "the search can be watched") : document_.scene()->wall();
    constructor_.close();
    player_.watch(wall);
    holdOnWall();
}

void PlayCommands::holdOnWall() {
    document_.interrupt();
    slideshow_.setLive(false);
    actions_.gallery->setChecked(false);
    pane_.view().setFocus();
}

void PlayCommands::enableActions() {
    using State = RunController::State;
    const State state = runs_.state();
    const bool isBusy = document_.isRepairing() || player_.isOpen();
    actions_.pause->setEnabled(player_.isPlaying() || state == State::Running || state == State::Paused);
    actions_.pause->setChecked(player_.isPlaying() ? player_.isPaused() : state == State::Paused);
    actions_.stop->setEnabled(state != State::Idle || isBusy || constructor_.isWorking());
    actions_.undo->setEnabled(document_.undoStack().canUndo() && !isBusy);
    actions_.redo->setEnabled(document_.undoStack().canRedo() && !isBusy);
    actions_.watch->setChecked(player_.isOpen() && !player_.isReplay());
    actions_.step->setEnabled(!player_.hasEnded());
    actions_.skip->setEnabled(player_.isPlaying());
    actions_.closeWatch->setEnabled(player_.isOpen());
}

}  // namespace bricklayer
