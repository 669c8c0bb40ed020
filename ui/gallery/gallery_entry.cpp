#include "ui/gallery/gallery_entry.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.h"
#include "ui/text.h"

namespace bricklayer {

QString GalleryEntry::title() const {
    const QString title = name.isEmpty() ? sentence(fmt::format("{} {}", kind.noun(), grouped(number))) : name;
    return isEarlier ? title + " (earlier)" : title;
}

bool GalleryFilter::accepts(const GalleryEntry& entry) const {
    if ((starred && !entry.isStarred) || !entry.kind.includes(kind)) return false;
    if (firstBricks.empty()) return true;
    const WallView wall = entry.wall->view();
    for (int row = 0, height = wall.height(); row < height && std::ssize(firstBricks) <= wall.order; ++row)
        if (std::ranges::equal(firstBricks, wall.row(row).first(firstBricks.size()), {}, {},
                               [&](Length brick) { return wall.lengthOf(brick); }))
            return true;
    return false;
}

}  // namespace bricklayer
