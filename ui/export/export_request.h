#pragma once

#include "core/files/descriptor.h"
#include "core/formats/format.h"
#include "ui/render/picture_options.h"

namespace bricklayer {

constexpr std::size_t mostPictures = 1000;

struct ExportRequest {
    Path path;
    Format format = Format::Png;
    PictureOptions picture;
};

// Throws if the format cannot take so many walls.
void requireExportable(const ExportRequest& request, std::uint64_t walls);

// Several PNG, SVG or TeX pictures go to numbered files; a PDF has a page for each.
std::vector<Path> exportPaths(const ExportRequest& request, std::size_t walls);

}  // namespace bricklayer
