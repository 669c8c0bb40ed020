#include "ui/puzzle/board_widget.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/puzzle/confetti.h"
#include "ui/render/drawing.h"
#include "ui/render/painter_canvas.h"

namespace bricklayer {

BoardWidget::BoardWidget(Game& game) : game_(game) {
    setObjectName("board");
    setAccessibleName(tr("Puzzle"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    celebration_.setStartValue(0.0);
    celebration_.setEndValue(1.0);
    celebration_.setDuration(2600);
    connect(&celebration_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&game, &Game::changed, this, [this] {
        held_.reset();
        if (!game_.isPlayable() || cursor_ >= tray().tiles.size()) cursor_.reset();
        update();
    });
    connect(&game, &Game::solved, this, [this] {
        cursor_.reset();
        if (isAnimated_) celebration_.start();
    });
}

void BoardWidget::setLook(const Style& style, bool isAnimated) {
    style_ = style;
    isAnimated_ = isAnimated;
    update();
}

double BoardWidget::trayScale() const { return std::clamp(0.27 * width() / Tray::width(*game_.scene(), 1), 0.8, 1.7); }

// It folds once, where that keeps the shortest brick's label and the rows stay high enough.
Layout BoardWidget::wallLayout() const {
    constexpr QSizeF margin(18, 14);
    const PartialScene& scene = *game_.scene();
    Layout layout{.wallWidth = scene.width(), .rows = scene.height(), .guides = style_.guides};
    const QSizeF beside(layout.gutterWidth() + Tray::width(scene, trayScale()), 0);
    const QSizeF room = (QSizeF(size()) - 2 * margin - beside).expandedTo({40, 40});
    const auto rowHeightIn = [&](int strips) {
        return ((room.height() + Layout::stripGap) / strips - Layout::stripGap - layout.guidesHeight()) /
               scene.height();
    };
    const int strips = room.width() / double(scene.width()) < 8.5 && rowHeightIn(2) >= 22 ? 2 : 1;
    layout.stripUnits = (scene.width() + strips - 1) / strips;
    layout.unit = std::min(80.0, room.width() / double(layout.stripUnits));
    layout.rowHeight = std::floor(std::clamp(rowHeightIn(strips), 8.0, std::clamp(2.5 * layout.unit, 56.0, 90.0)));
    const QSizeF slack = (room - layout.size()) / 2 + margin;
    layout.origin = {std::round(slack.width() + layout.gutterWidth()), std::round(slack.height())};
    return layout;
}

QRectF BoardWidget::rectangleOf(const Pin& brick) const {
    const Layout now = wallLayout();
    const Position shown = std::min<Position>(brick.length, now.stripUnits - brick.start % now.stripUnits);
    return {now.pointOf({double(brick.start), double(brick.row)}), QSizeF(double(shown) * now.unit, now.rowHeight)};
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    if (!game_.isPlayable()) return;
    Style style = style_;
    style.background = palette().base().color().rgb();
    const Layout now = wallLayout();
    const Palette colours(style, game_.scene()->longest());
    QImage frame = blankImage(size(), devicePixelRatioF(), style.background);
    {
        ImageCanvas canvas(frame);
        // While a brick is dragged, the wall is shown as it would be if it were let go.
        PartialWall wall = game_.scene()->wall();
        Annotations annotations;
        std::optional<QRectF> inHand;
        if (held_ && held_->dragged) {
            wall = wallWithout(*held_);
            if (const auto place = placeUnder(*held_, *held_->dragged)) {
                wall.laid.push_back(*place);
                annotations.plumbLines = {place->start, place->end()};
            } else {
                inHand = {*held_->dragged - QPointF(held_->grip * now.unit, now.rowHeight / 2 - 2),
                          QSizeF(held_->length * now.unit, now.rowHeight - 4)};
            }
        }
        const PartialScene shown(std::move(wall));
        paintPartialWall(canvas, shown, now, style, rect(), usualTile, Tray(shown, now, trayScale()), annotations);
        if (inHand && held_) paintLooseBrick(canvas, *inHand, held_->row, held_->length, colours);
    }
    QPainter painter(this);
    painter.drawImage(QPoint(), frame);
    paintMarks(painter);
    if (isCelebrating()) paintConfetti(painter, rect(), Palette({}, 2), celebration_.currentValue().toDouble());
}

void BoardWidget::paintMarks(QPainter& painter) const {
    const auto outline = [&](const QRectF& box, const QColor& colour, Qt::PenStyle dashes) {
        painter.setPen(QPen(palette().base(), 5));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(QPen(colour, 2.5, dashes));
        painter.drawRoundedRect(box, 4, 4);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Tray::Tile> tiles = tray().tiles;
    if (const Hint hint = game_.hint().value_or(Hint()); hint.brick) {
        outline(rectangleOf(*hint.brick), hint.isMistake ? Palette::clash : Palette::mark,
                hint.isMistake ? Qt::SolidLine : Qt::DashLine);
        const Pin brick = *hint.brick;
        const auto tile = std::ranges::find_if(tiles, [&](const Tray::Tile& each) {
            return each.isLoose && each.row == brick.row && each.length == brick.length;
        });
        if (tile != tiles.end() && !hint.isMistake) outline(tile->box, Palette::mark, Qt::SolidLine);
    }
    if (!cursor_ || !hasFocus()) return;
    outline(tiles[*cursor_].box, palette().text().color(), Qt::SolidLine);
    if (const auto laid = brickOfTile(*cursor_).from)
        outline(rectangleOf(*laid), palette().text().color(), Qt::SolidLine);
}

}  // namespace bricklayer
