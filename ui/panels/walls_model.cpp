#include "ui/panels/walls_model.h"

#include "core/words.h"
#include "ui/background.h"
#include "ui/render/picture.h"
#include "ui/render/scene.h"
#include "ui/text.h"

namespace bricklayer {

void WallsModel::append(const WallList& walls) {
    if (walls.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + int(walls.size()) - 1);
    walls_.insert(walls_.end(), walls.begin(), walls.end());
    endInsertRows();
}

void WallsModel::clear() {
    beginResetModel();
    // Freeing hundreds of megabytes would stall the window.
    QThreadPool::globalInstance()->start([old = std::exchange(walls_, {})] {});
    dropThumbnails();
    endResetModel();
}

void WallsModel::setThumbnailStyle(const Style& style, double pixelRatio) {
    if (style == style_ && pixelRatio == pixelRatio_) return;
    style_ = style;
    pixelRatio_ = pixelRatio;
    dropThumbnails();
    if (!walls_.empty()) emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
}

void WallsModel::dropThumbnails() {
    ++generation_;
    thumbnails_.clear();
}

QVariant WallsModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) return {};
    const Wall& wall = *walls_[index.row()];
    if (role == Qt::DecorationRole) return thumbnailOf(index.row());
    if (role != Qt::DisplayRole) return {};
    return sentence(fmt::format("{} {}\u2028n = {}, {}", variantOf(wall.view().isCorral()).noun(),
                                grouped(index.row() + 1), grouped(wall.order), counted(wall.view().height(), "row")));
}

QPixmap WallsModel::thumbnailOf(int row) const {
    constexpr std::size_t mostBricksDrawnAtOnce = 1'000'000;
    if (const QPixmap* const known = thumbnails_.object(row)) return *known;
    if (walls_[row]->bricks.size() <= mostBricksDrawnAtOnce) {
        QPixmap drawn =
            QPixmap::fromImage(thumbnail(Scene::withoutJoints(walls_[row]), style_, thumbnailSize, pixelRatio_));
        thumbnails_.insert(row, new QPixmap(drawn));
        return drawn;
    }
    const_cast<WallsModel*>(this)->drawInBackground(row);  // Only the cache changes.
    QPixmap blank(thumbnailSize);
    blank.fill(Qt::transparent);
    return blank;
}

// One at a time. Each repaints the list, which then asks for the next that is still in view.
void WallsModel::drawInBackground(int row) {
    if (std::exchange(isDrawing_, true)) return;
    inBackground(
        this,
        [wall = walls_[row], style = style_, ratio = pixelRatio_] {
            return thumbnail(Scene::withoutJoints(wall), style, thumbnailSize, ratio);
        },
        [this, row, generation = generation_](const QImage& image) {
            isDrawing_ = false;
            if (generation == generation_) thumbnails_.insert(row, new QPixmap(QPixmap::fromImage(image)));
            if (!walls_.empty()) emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
        },
        [this](const Failure& /*failure*/) { isDrawing_ = false; });
}

}  // namespace bricklayer
