// What the mouse and the keys do on the board.

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/puzzle/board_widget.h"

namespace bricklayer {

// Of equal bricks, the last tile stands for the first that was laid.
BoardWidget::Held BoardWidget::brickOfTile(std::size_t tile) const {
    const std::vector<Tray::Tile> tiles = tray().tiles;
    Held held{tiles[tile].row, tiles[tile].length, {}, tiles[tile].length / 2.0};
    const auto isEqual = [&](const auto& other) { return other.row == held.row && other.length == held.length; };
    auto later = std::count_if(tiles.begin() + std::ptrdiff_t(tile) + 1, tiles.end(), isEqual);
    for (const Pin& brick : game_.scene()->wall().laid)
        if (isEqual(brick) && later-- == 0) held.from = brick;
    return held;
}

std::optional<BoardWidget::Held> BoardWidget::brickAt(QPointF point) const {
    if (!game_.isPlayable()) return std::nullopt;
    const std::vector<Tray::Tile> tiles = tray().tiles;
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        if (tiles[tile].isLoose && tiles[tile].box.adjusted(-1, -4, 1, 4).contains(point)) return brickOfTile(tile);
    const Layout now = wallLayout();
    const Layout::Spot spot = now.spotAt(point);
    if (!QRectF(now.origin, now.size()).contains(point)) return std::nullopt;
    for (const Pin& brick : game_.scene()->wall().laid)
        if (brick.row == std::floor(spot.row) && spot.position >= brick.start && spot.position < brick.end())
            return Held{brick.row, brick.length, brick, spot.position - brick.start};
    return std::nullopt;
}

PartialWall BoardWidget::wallWithout(const Held& held) const {
    PartialWall wall = game_.scene()->wall();
    if (held.from) std::erase(wall.laid, *held.from);
    return wall;
}

std::vector<Pin> BoardWidget::placesFor(const Held& held) const {
    const PartialWall wall = wallWithout(held);
    const Board board(wall.problem, wall.allBricks());
    std::vector<Pin> places;
    for (const Pin& stretch : board.rows()[held.row].stretches)
        for (Pin place{held.row, stretch.start, held.length}; place.end() <= stretch.end(); ++place.start)
            places.push_back(place);
    return places;
}

// The nearest that the brick has room for, if it is near.
std::optional<Pin> BoardWidget::placeUnder(const Held& held, QPointF pointer) const {
    const Layout now = wallLayout();
    const Layout::Spot spot = now.spotAt(pointer);
    const std::vector<Pin> places = placesFor(held);
    if (places.empty() || pointer.x() > now.origin.x() + now.size().width() + 8 ||
        std::abs(spot.row - held.row - 0.5) > 1.5)
        return std::nullopt;
    const auto distance = [&](const Pin& place) { return std::abs(place.start + held.grip - spot.position); };
    const Pin nearest = std::ranges::min(places, {}, distance);
    return distance(nearest) <= held.length / 2.0 + 1.5 ? std::optional(nearest) : std::nullopt;
}

// A hinted brick goes to its place, and any other to the first with room.
void BoardWidget::layOrTakeBack(const Held& held) {
    const Hint hint = game_.hint().value_or(Hint());
    const std::vector<Pin> places = placesFor(held);
    if (held.from)
        game_.move(held.from, {});
    else if (hint.brick && std::ranges::count(places, *hint.brick) != 0)
        game_.move({}, hint.brick);
    else if (!places.empty())
        game_.move({}, places.front());
    else
        emit refused(tr("Row %1 has no room for the %2.").arg(held.row + 1).arg(held.length));
}

void BoardWidget::slide(const Held& held, int direction) {
    if (!held.from) return layOrTakeBack(held);
    const std::vector<Pin> places = placesFor(held);
    const auto next = std::ranges::find(places, *held.from) - places.begin() + direction;
    if (next >= 0 && next < std::ssize(places)) game_.move(held.from, places[next]);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    cursor_.reset();
    held_ = brickAt(event->position());
    if (held_) held_->pressed = event->position();
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (held_ && (held_->dragged || (event->position() - held_->pressed).manhattanLength() > 4)) {
        held_->dragged = event->position();
        update();
    }
    setCursor(held_ ? Qt::ClosedHandCursor : brickAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Held> held = std::exchange(held_, std::nullopt))
        held->dragged ? game_.move(held->from, placeUnder(*held, event->position())) : layOrTakeBack(*held);
    unsetCursor();
    update();
}

void BoardWidget::moveCursor(int across, int down) {
    const std::vector<Tray::Tile> tiles = tray().tiles;
    if (tiles.empty()) return;
    auto tile = cursor_ ? std::clamp(std::ptrdiff_t(*cursor_) + across, std::ptrdiff_t{0}, std::ssize(tiles) - 1) : 0;
    if (cursor_ && down != 0) {
        const Tray::Tile from = tiles[tile];
        const auto distance = [&](const Tray::Tile& to) {
            const int rows = (to.row - from.row) * down;
            return std::pair(rows > 0 ? rows : mostGivenRows - rows,
                             std::abs(to.box.center().x() - from.box.center().x()));
        };
        tile = std::ranges::min_element(tiles, {}, distance) - tiles.begin();
    }
    cursor_ = tile;
    update();
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const int key = game_.isPlayable() ? event->key() : 0;
    const int across = int(key == Qt::Key_Right) - int(key == Qt::Key_Left);
    const int down = int(key == Qt::Key_Down) - int(key == Qt::Key_Up);
    if (cursor_ && across != 0 && event->modifiers().testFlag(Qt::ShiftModifier))
        slide(brickOfTile(*cursor_), across);
    else if (across != 0 || down != 0)
        moveCursor(across, down);
    else if (cursor_ && (key == Qt::Key_Space || key == Qt::Key_Return))
        layOrTakeBack(brickOfTile(*cursor_));
    else
        return event->ignore();
    if (!cursor_) return;
    const Held held = brickOfTile(*cursor_);
    setAccessibleDescription(
        tr("Row %1, length %2, %3")
            .arg(held.row + 1)
            .arg(held.length)
            .arg(held.from ? tr("from %1 to %2").arg(held.from->start).arg(held.from->end()) : tr("loose")));
}

}  // namespace bricklayer
