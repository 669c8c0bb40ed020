#include "ui/gallery/thumbnails.h"

#include "ui/background.h"
#include "ui/render/picture.h"
#include "ui/render/scene.h"

namespace bricklayer {

QImage Thumbnails::of(const GalleryEntry& entry, const Look& look) {
    constexpr std::size_t mostBricksDrawnAtOnce = 1'000'000;
    if (std::exchange(look_, look) != look) images_.clear();
    if (const QImage* const known = images_.object(entry.id)) return *known;
    const auto draw = [wall = entry.wall, look] {
        return thumbnail(Scene::withoutJoints(wall), look.style, look.size, look.pixelRatio);
    };
    if (entry.wall->bricks.size() <= mostBricksDrawnAtOnce) {
        QImage image = draw();
        images_.insert(entry.id, new QImage(image));
        return image;
    }
    // One at a time. Each repaints the grid, which then asks for the next that is still in view.
    if (std::exchange(isDrawing_, true)) return {};
    inBackground(
        this, draw,
        [this, id = entry.id, look](const QImage& image) {
            isDrawing_ = false;
            if (look == look_) images_.insert(id, new QImage(image));
            emit ready();
        },
        [this](const Failure& /*failure*/) { isDrawing_ = false; });
    return {};
}

}  // namespace bricklayer
