#include "ui/window/appearance.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <numbers>

#include "ui/render/picture.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

QPalette paletteOf(QColor window, QColor base, QColor button, QColor text, QColor accent) {
    QPalette palette(button, window);
    const QColor muted = blend(window.rgb(), text.rgb(), 0.55);
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase}) palette.setColor(role, base);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

// Fusion outlines a check box in a darker shade of the window, which a dark theme would hide.
class ThemedStyle : public QProxyStyle {
public:
    ThemedStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element != PE_IndicatorCheckBox || button == nullptr)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, Qt::lightGray);
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

// On a grid of 16 by 16.
void drawStar(QPainter& painter, bool isOn) {
    constexpr QRgb gold = 0xfff0a81c;
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const double angle = point * std::numbers::pi / 5;
        star << QPointF(8, 8.6) + QPointF(std::sin(angle), -std::cos(angle)) * (point % 2 == 0 ? 7 : 3.2);
    }
    painter.setPen(QPen(isOn ? QColor(gold) : painter.pen().color(), 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isOn ? QBrush(gold) : Qt::NoBrush);
    painter.drawPolygon(star);
}

void drawGlyph(QPainter& painter, Glyph glyph, bool isOn) {
    const auto lines = [&](const QList<QLineF>& segments) { painter.drawLines(segments); };
    switch (glyph) {
        case Glyph::Start: return painter.drawPolygon(QPolygonF({{4.5, 3.5}, {12.5, 8}, {4.5, 12.5}}));
        case Glyph::Pause: return painter.drawRects(QList<QRectF>{{4.5, 4, 1.5, 8}, {10, 4, 1.5, 8}});
        case Glyph::Stop: return painter.drawRect(QRectF(4, 4, 8, 8));
        case Glyph::Step: painter.drawPolygon(QPolygonF({{4, 4}, {9.5, 8}, {4, 12}})); return lines({{12, 4, 12, 12}});
        case Glyph::ZoomIn: return lines({{3, 8, 13, 8}, {8, 3, 8, 13}});
        case Glyph::ZoomOut: return lines({{3, 8, 13, 8}});
        case Glyph::Fit:
            return lines({{1.5, 3, 1.5, 13},
                          {14.5, 3, 14.5, 13},
                          {4, 8, 12, 8},
                          {4, 8, 6, 6},
                          {4, 8, 6, 10},
                          {12, 8, 10, 6},
                          {12, 8, 10, 10}});
        case Glyph::Fold: return lines({{2, 4, 14, 4}, {2, 8, 14, 8}, {2, 12, 9, 12}});
        case Glyph::Again:
            painter.drawArc(QRectF(3, 3, 10, 10), 45 * 16, 295 * 16);
            return painter.drawPolygon(QPolygonF({{13, 3}, {13, 6}, {10, 6}}));
        case Glyph::Options:
            for (const QPointF knob : {QPointF(10, 4), QPointF(5, 8), QPointF(11, 12)})
                painter.drawEllipse(knob, 1.1, 1.1);
            return lines({{2, 4, 14, 4}, {2, 8, 14, 8}, {2, 12, 14, 12}});
        case Glyph::Previous: return lines({{10, 3, 5, 8}, {5, 8, 10, 13}});
        case Glyph::Next: return lines({{6, 3, 11, 8}, {11, 8, 6, 13}});
        case Glyph::Star: return drawStar(painter, isOn);
        case Glyph::Gallery:
            return painter.drawRects(
                QList<QRectF>{{2.5, 3.5, 4, 3}, {9.5, 3.5, 4, 3}, {2.5, 9.5, 4, 3}, {9.5, 9.5, 4, 3}});
        case Glyph::Skip:
            for (const double x : {2.0, 7.5}) painter.drawPolygon(QPolygonF({{x, 4.5}, {x + 4, 8}, {x, 11.5}}));
            return lines({{14, 4, 14, 12}});
        case Glyph::Present:
            for (const QPointF corner : {QPointF(2, 3), QPointF(14, 3), QPointF(2, 13), QPointF(14, 13)})
                lines({{corner, {corner.x() < 8 ? 5.0 : 11.0, corner.y()}},
                       {corner, {corner.x(), corner.y() < 8 ? 6.0 : 10.0}}});
            return;
        case Glyph::Close: return lines({{4, 4, 12, 12}, {12, 4, 4, 12}});
    }
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(box.topLeft());
        painter->scale(box.width() / 16.0, box.height() / 16.0);
        painter->setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(colour);
        drawGlyph(*painter, glyph_, state == QIcon::On);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    Glyph glyph_;
};

}  // namespace

void applyTheme(Theme theme) {
    static const QPalette systemPalette = QApplication::palette();
    static const QString systemStyle = QApplication::style()->name();
    if (theme != Theme::System)
        QApplication::setStyle(new ThemedStyle);
    else if (QApplication::style()->name() != systemStyle)
        QApplication::setStyle(systemStyle);

    if (theme == Theme::System)
        QApplication::setPalette(systemPalette);
    else if (theme == Theme::Light)
        QApplication::setPalette(paletteOf("#f3f4f6", "#ffffff", "#f7f8f9", "#20242b", "#2b76a0"));
    else
        QApplication::setPalette(paletteOf("#272a31", "#1a1c21", "#363a43", "#e4e6eb", "#3d8fbd"));
}

QIcon glyphIcon(Glyph glyph) { return QIcon(new GlyphEngine(glyph)); }

QIcon applicationIcon() {
    const Scene scene(std::make_shared<Wall>(Wall{4, {1, 2, 4, 3, 2, 4, 3, 1, 4, 1, 3, 2}}));
    return {QPixmap::fromImage(thumbnail(scene, {.background = 0}, {128, 128}, 1))};
}

}  // namespace bricklayer
