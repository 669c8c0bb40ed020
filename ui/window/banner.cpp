#include "ui/window/banner.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "ui/failure_text.h"
#include "ui/window/appearance.h"

namespace bricklayer {

Banner::Banner(QWidget* parent) : QFrame(parent), label_(new QLabel) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto* const close = new QToolButton;
    close->setIcon(glyphIcon(Glyph::Close));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 6, 6);
    row->addWidget(label_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    parent->installEventFilter(this);
    hide();
}

QString Banner::text() const { return isHidden() ? QString() : label_->text(); }

void Banner::attempt(const std::function<void()>& action) {
    try {
        hide();
        action();
    } catch (...) {
        showError(failureText(currentFailure()));
    }
}

void Banner::showText(const QString& text, QColor tint) {
    tint_ = tint;
    label_->setText(text);
    setAccessibleName(text);
    place();
    show();
    raise();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::place() {
    const QRect room = parentWidget()->rect().adjusted(16, 8, -16, -8);
    const int width = std::min(room.width(), fontMetrics().size(0, label_->text()).width() + 70);
    const int height = std::min(room.height(), heightForWidth(width));
    setGeometry(room.center().x() - width / 2, room.bottom() - height, width, height);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(tint_, 1.5));
    painter.setBrush(QColor(blend(palette().base().color().rgb(), tint_.rgb(), 0.14)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

}  // namespace bricklayer
