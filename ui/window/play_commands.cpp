#include "ui/window/play_commands.h"

#include <QRandomGenerator>

#include "core/words.h"

namespace bricklayer {

PlayCommands::PlayCommands(Document& document, RunController& runs, Slideshow& slideshow, Player& player,
                           Constructor& constructor, Game& game, QUndoGroup& undoGroup, WallPane& pane,
                           const SearchForm& form, const Actions& actions)
    : document_(document),
      runs_(runs),
      slideshow_(slideshow),
      player_(player),
      constructor_(constructor),
      game_(game),
      undoGroup_(undoGroup),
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
    on(actions.deal, [this] { dealRows(); });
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
    connectGame();
}

// A constructed wall lies over the document's until another is chosen.
void PlayCommands::connectConstructor() {
    connect(&constructor_, &Constructor::shown, this, [this] {
        player_.close();
        game_.close();
        holdOnWall();
        slideshow_.selection().clear();
        if (!document_.isModified()) document_.undoStack().clear();
    });
    connect(&constructor_, &Constructor::changed, this, &PlayCommands::enableActions);
    connect(&slideshow_, &Slideshow::moved, this, [this] {
        if (constructor_.drawing()) constructor_.close();
    });
}

// So does a partial wall, unless it has moves that the user has not given up.
void PlayCommands::connectGame() {
    undoGroup_.addStack(&document_.undoStack());
    undoGroup_.addStack(&game_.undoStack());
    undoGroup_.setActiveStack(&document_.undoStack());
    connect(actions_.hint, &QAction::triggered, &game_, &Game::askForHint);
    connect(&game_, &Game::changed, this, [this] {
        undoGroup_.setActiveStack(game_.scene() ? &game_.undoStack() : &document_.undoStack());
        enableActions();
    });
    connect(&slideshow_, &Slideshow::moved, this, [this] {
        if (!game_.isModified()) game_.close();
    });
}

void PlayCommands::openPartial(PartialWall wall) {
    player_.close();
    constructor_.close();
    slideshow_.selection().clear();
    game_.open(std::move(wall));
    holdOnWall();
}

void PlayCommands::newPuzzle() {
    if (!slideshow_.mayReplaceWall()) return;
    const int chosen = form_.choices().order;
    const int order = std::clamp(chosen, int(setting::puzzleOrder.least), int(setting::puzzleOrder.most));
    const PuzzleSet puzzle =
        makePuzzles(order, Level(chosenIndex(*actions_.level)), QRandomGenerator::global()->generate64());
    openPartial(puzzle.walls.front());
    if (order != chosen)
        pane_.banner().showNews(tr("Puzzles go from n = %1 to %2. File > Deal Rows gives free play with any bricks.")
                                    .arg(setting::puzzleOrder.least)
                                    .arg(setting::puzzleOrder.most));
    else if (puzzle.level != puzzle.asked)
        pane_.banner().showNews(tr("This one is %1.").arg(toQt(puzzle.levelInWords())));
}

WallPointer PlayCommands::deal(int largestOrder, const char* refusal) const {
    JobSpec job = form_.choices().settings().job;
    if (job.order > largestOrder) throw badInput("{} up to n = {}", refusal, grouped(largestOrder));
    job.variant = job.problem().shape().variant;
    // The bound on the height of other bricks may be out of reach, and to settle it takes long.
    const ScenePointer& shown = document_.scene();
    if (job.leavesHeightOpen() && hasOwnLengths(job.givens.get()))
        job.height = shown->givens() != nullptr && shown->givens()->lengths() == job.givens->lengths()
                         ? shown->height()
                         : std::max(job.givens->pinnedRows(), (job.problem().height * 3 + 3) / 4);
    requireOrderAndHeight(job.problem());
    return std::make_shared<Wall>(dealtRows(job.problem(), QRandomGenerator::global()->generate64()));
}

void PlayCommands::dealRows() {
    WallPointer rows = deal(largestRepairedOrder, "rows are dealt");
    if (!slideshow_.mayReplaceWall()) return;
    holdOnWall();
    slideshow_.showLoose(std::move(rows), tr("Free play"));
}

// A finished wall has nothing to show, so watching it starts from a new deal.
void PlayCommands::watch() {
    if (game_.isModified() && !slideshow_.mayReplaceWall()) return;
    const bool isFinished = constructor_.drawing() || game_.scene() || document_.scene()->clashes().empty();
    const WallPointer wall =
        isFinished ? deal(largestWatchedOrder, "the search can be watched") : document_.scene()->wall();
    constructor_.close();
    game_.close();
    player_.watch(wall);
    holdOnWall();
}

void PlayCommands::holdOnWall() {
    document_.interrupt();
    slideshow_.setLive(false);
    actions_.gallery->setChecked(false);
    pane_.focusWall();
}

void PlayCommands::enableActions() {
    using State = RunController::State;
    const State state = runs_.state();
    const bool isBusy = document_.isRepairing() || player_.isOpen();
    actions_.pause->setEnabled(player_.isPlaying() || state == State::Running || state == State::Paused);
    actions_.pause->setChecked(player_.isPlaying() ? player_.isPaused() : state == State::Paused);
    actions_.stop->setEnabled(state != State::Idle || isBusy || constructor_.isWorking());
    actions_.undo->setEnabled(undoGroup_.canUndo() && !isBusy);
    actions_.redo->setEnabled(undoGroup_.canRedo() && !isBusy);
    actions_.watch->setChecked(player_.isOpen() && !player_.isReplay());
    actions_.step->setEnabled(!player_.hasEnded());
    actions_.skip->setEnabled(player_.isPlaying());
    actions_.closeWatch->setEnabled(player_.isOpen());
}

}  // namespace bricklayer
