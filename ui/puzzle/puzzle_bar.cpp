#include "ui/puzzle/puzzle_bar.h"

#include <QActionGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "core/words.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace bricklayer {

PuzzleBar::PuzzleBar(const Game& game, const Actions& actions) : game_(game), actions_(actions), words_(new QLabel) {
    words_->setObjectName("hintText");
    words_->setTextFormat(Qt::PlainText);
    words_->setWordWrap(true);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    words_->setFixedHeight(3 * fontMetrics().lineSpacing() + 4);
    auto* const level = new QComboBox;
    level->setObjectName("level");
    level->setAccessibleName(tr("Level of the next puzzle"));
    level->setToolTip(level->accessibleName());
    for (const QAction* const choice : actions.level->actions()) level->addItem(choice->text());
    level->setCurrentIndex(chosenIndex(*actions.level));
    QToolButton* const hint = mainButtonFor(actions.hint);
    hint->setMinimumSize(13 * fontMetrics().horizontalAdvance('0'), 30);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 2, 10, 4);
    row->setSpacing(10);
    row->addWidget(hint);
    row->addWidget(words_, 1);
    row->addWidget(level);
    row->addWidget(buttonFor(actions.print));

    connect(level, &QComboBox::activated, this, [&actions](int index) {
        actions.level->actions()[index]->trigger();
        actions.newPuzzle->trigger();
    });
    connect(actions.level, &QActionGroup::triggered, level,
            [level, &actions] { level->setCurrentIndex(chosenIndex(*actions.level)); });
    connect(&game, &Game::changed, this, &PuzzleBar::refresh);
    refresh();
}

void PuzzleBar::say(const QString& text) { words_->setText(text); }

void PuzzleBar::refresh() {
    const bool isSolved = game_.scene() && game_.scene()->isSolved();
    const std::optional<Hint>& hint = game_.hint();
    actions_.hint->setEnabled(game_.isPlayable() && !isSolved);
    actions_.hint->setText(!hint || !hint->brick ? tr("Hint") : hint->isMistake ? tr("Take It Back") : tr("Lay It"));
    setTextColour(*words_, isSolved                  ? std::optional(Palette::success)
                           : hint && hint->isMistake ? std::optional(Palette::warning)
                                                     : std::nullopt);
    words_->setFont(isSolved ? scaled(font(), 1.4, QFont::DemiBold) : font());
    if (isSolved)
        say(tr("Solved, with %1!")
                .arg(game_.hintsTaken() == 0 ? tr("no hints") : toQt(counted(game_.hintsTaken(), "hint"))));
    else if (hint)
        say(sentence(hint->text) + '.');
    else if (game_.isPlayable())
        say(tr("Drag each loose brick into its row, or click it. A click takes a laid brick back."));
    else
        say(tr("This wall is too large to lay by hand. Start completes it."));
}

}  // namespace bricklayer
