#pragma once

class QWidget;

namespace bricklayer {

void explainPuzzle(QWidget* parent);
void showAbout(QWidget* parent);

}  // namespace bricklayer
