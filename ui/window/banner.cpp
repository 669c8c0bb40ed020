#include "ui/window/banner.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "ui/window/appearance.h"

namespace bricklayer {

Banner::Banner() : label_(new QLabel) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setMaximumHeight(10 * fontMetrics().height());
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto* const close = new QToolButton;
    close->setIcon(glyphIcon(Glyph::Close));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close the message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(22, 6, 8, 6);
    row->addWidget(label_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    hide();
}

QString Banner::text() const { return isHidden() ? QString() : label_->text(); }

void Banner::showText(const QString& text, QColor tint) {
    tint_ = tint;
    label_->setText(text);
    setAccessibleName(text);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(blend(palette().base().color().rgb(), tint_.rgb(), 0.16)));
    painter.fillRect(0, 0, 4, height(), tint_);
}

}  // namespace bricklayer
