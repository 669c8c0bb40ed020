#include "ui/puzzle/confetti.h"

#include <algorithm>

#include "kernels/random.h"

namespace bricklayer {

void paintConfetti(QPainter& painter, const QRectF& area, const Palette& palette, double time) {
    constexpr int pieces = 140;
    kernel::U64 random = 1;
    const auto share = [&] { return kernel::nextRandom(&random) * 0x1p-32; };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieces; ++piece) {
        const double flown = std::clamp((time - 0.25 * share()) / 0.75, 0.0, 1.0);
        const double side = piece % 2;
        const double across = side + (1 - 2 * side) * 0.9 * share() * flown;
        const double up = (0.35 + 0.65 * share()) * 4 * flown * (1 - flown);
        const QSizeF size(7 + 14 * share(), 7);
        painter.save();
        painter.translate(area.left() + across * area.width(), area.bottom() + 14 - up * area.height());
        painter.rotate(1400 * (share() - 0.5) * flown);
        painter.setBrush(QColor(palette.row(piece / 2 % 6)));
        painter.drawRoundedRect(QRectF(-QPointF(size.width(), size.height()) / 2, size), 2, 2);
        painter.restore();
    }
}

}  // namespace bricklayer
