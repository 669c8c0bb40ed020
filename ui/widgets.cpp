#include "ui/widgets.h"

#include <QAction>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace bricklayer {
namespace {

class MainButton : public QToolButton {
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor colour = palette().color(QPalette::Active, QPalette::Highlight);
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.setBrush(isDown() ? colour.darker(115) : colour.lighter(underMouse() && isEnabled() ? 112 : 100));
        painter.setPen(hasFocus() ? QPen(palette().windowText(), 2) : Qt::NoPen);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
        painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
        painter.setFont(scaled(font(), 1, QFont::Bold));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

QToolButton* bound(QToolButton* button, QAction* action, Qt::ToolButtonStyle style) {
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

}  // namespace

ElidedLabel::ElidedLabel(const char* name, QPalette::ColorRole role) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setForegroundRole(role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || sizeHint().width() <= width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), "<p>" + text().toHtmlEscaped(), this);
    return true;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) { return bound(new QToolButton, action, style); }

QToolButton* mainButtonFor(QAction* action) { return bound(new MainButton, action, Qt::ToolButtonTextOnly); }

QLabel* placeholder(const QString& text) {
    auto* const label = new QLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setTextColour(QLabel& label, std::optional<QRgb> colour) {
    QPalette colours;
    if (colour) colours.setColor(label.foregroundRole(), *colour);
    label.setPalette(colours);
}

QFont scaled(QFont font, double factor, QFont::Weight weight) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

}  // namespace bricklayer
