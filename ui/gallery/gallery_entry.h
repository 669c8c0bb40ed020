#pragma once

#include <QString>

#include "core/output/wall_keeper.h"

namespace bricklayer {

struct GalleryEntry : KeptWall {
    QString name;          // Of one that has no number, such as a pasted wall.
    std::uint64_t id = 0;  // Rises through the gallery. It is 0 for a wall that is not in it.
    bool isStarred = false;
    bool isSaved = false;
    bool isEarlier = false;  // Its star has kept it from an earlier run or file.

    QString title() const;  // "Symmetric wall 12"
};

struct GalleryFilter {
    bool starred = false;
    Variant kind;
    std::vector<Length> firstBricks;  // Of any one row.

    bool accepts(const GalleryEntry& entry) const;
    bool operator==(const GalleryFilter&) const = default;
};

}  // namespace bricklayer
