#include "ui/export/export_request.h"

#include "core/files/output_file.h"
#include "core/words.h"

namespace bricklayer {

void requireExportable(const ExportRequest& request, std::uint64_t walls) {
    const FormatTraits& traits = traitsOf(request.format);
    if (!traits.isPicture && (request.picture.paper || request.picture.isCutSheet))
        throw badInput("pages and cut sheets are pictures: write them as {}", formatNames(&FormatTraits::isPicture));
    const bool takesNumbers = traits.isPicture && !isWrittenInPlace(request.path);
    if (!takesNumbers) requireRoom(request.format, walls);
    if (traits.isPicture && walls > mostPictures)
        throw badInput("at most {} walls can be exported as pictures at once", grouped(mostPictures));
}

std::vector<Path> exportPaths(const ExportRequest& request, std::size_t walls) {
    if (walls == 1 || traitsOf(request.format).holdsManyWalls) return {request.path};
    std::vector<Path> paths(walls, request.path);
    for (std::size_t index = 0; index < walls; ++index)
        paths[index].replace_filename(fmt::format("{}-{:0{}}{}", request.path.stem().string(), index + 1,
                                                  std::to_string(walls).size(), request.path.extension().string()));
    return paths;
}

}  // namespace bricklayer
