#pragma once

#include <QLabel>
#include <QToolButton>
#include <optional>

namespace bricklayer {

// One line of plain text that takes whatever room is left, and ends in dots if that is too little.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* name, QPalette::ColorRole role = QPalette::WindowText);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

// Named after its action: "startButton".
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* mainButtonFor(QAction* action);  // In the colour of the highlight.

// In place of a table or a plot that has nothing to show yet.
QLabel* placeholder(const QString& text);

// With nothing, the theme's own again.
void setTextColour(QLabel& label, std::optional<QRgb> colour);

QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);

}  // namespace bricklayer
