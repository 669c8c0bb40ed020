#pragma once

#include <QFrame>

class QLabel;

namespace bricklayer {

// A message above the wall that stays until it is closed or replaced.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void showError(const QString& text) { showText(text, QColor(0xe5, 0x17, 0x3f)); }
    void showNews(const QString& text) { showText(text, palette().highlight().color()); }
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showText(const QString& text, QColor tint);

    QLabel* label_;
    QColor tint_;
};

}  // namespace bricklayer
