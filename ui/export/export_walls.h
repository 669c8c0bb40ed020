#pragma once

#include <functional>

#include "core/run/settings.h"
#include "core/wall/partial_wall.h"
#include "ui/export/export_request.h"
#include "ui/render/drawable_wall.h"

namespace bricklayer {

// Is told how many walls are done. Returning false cancels, and leaves the file in progress as it was.
using ExportProgress = std::function<bool(std::size_t)>;

WrittenFiles exportWalls(const WallList& walls, const ExportRequest& request, const ExportProgress& progress = {});

WrittenFiles exportDrawn(std::span<const DrawablePointer> walls, const ExportRequest& request);  // As pictures.
WrittenFiles exportPartialWalls(std::span<const PartialWall> walls, const ExportRequest& request);

// Makes a run write its walls as they are found. Throws at once if they could not be written so.
//
// If it `resumes`, the run goes on from what an earlier one left, and takes that one's seed if it has none.
// Then this throws if that was another job, and the run need not start if `delivery.start()` is complete.
void directOutput(RunSettings& settings, const ExportRequest& request, bool resumes = false);

}  // namespace bricklayer
