#pragma once

#include <QFrame>
#include <functional>

class QLabel;

namespace bricklayer {

// A message that stays until it is closed or replaced. It floats over the foot of its parent, and so moves nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent);

    void showError(const QString& text) { showText(text, QColor(0xe5, 0x17, 0x3f)); }
    void showNews(const QString& text) { showText(text, palette().highlight().color()); }
    QString text() const;

    // Closes the banner, and shows what the action throws.
    void attempt(const std::function<void()>& action);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void showText(const QString& text, QColor tint);

    QLabel* label_;
    QColor tint_;
};

}  // namespace bricklayer
