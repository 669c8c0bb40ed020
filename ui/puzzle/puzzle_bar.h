#pragma once

#include <QWidget>

#include "ui/puzzle/game.h"
#include "ui/window/actions.h"

class QLabel;

namespace bricklayer {

// Under a puzzle: Hint with what it says, and the level of the next.
class PuzzleBar : public QWidget {
    Q_OBJECT

public:
    PuzzleBar(const Game& game, const Actions& actions);

    void say(const QString& text);  // Until the next move.

private:
    void refresh();

    const Game& game_;
    const Actions& actions_;
    QLabel* words_;
};

}  // namespace bricklayer
