#pragma once

#include "core/bands/band_verifier.h"
#include "core/files/output_file.h"
#include "core/output/wall_sink.h"
#include "ui/export/export_request.h"
#include "ui/render/constructed_drawing.h"

namespace bricklayer {

// The file of one constructed wall. Part of a wall is of no use, so one that is not finished leaves nothing.
class ConstructedFile {
public:
    // Throws at once, with its size, if the output is too large for its disk or its format.
    ConstructedFile(const ConstructedDrawing& drawing, ExportRequest request, const std::stop_token& interrupt = {});

    // Returns nothing if it was stopped.
    std::optional<WrittenFiles> write(const ShareDone& onProgress);

private:
    const ConstructedDrawing& drawing_;
    ExportRequest request_;
    OutputFile file_;
    QByteArray picture_;
    std::uint64_t bytes_ = 0;
};

}  // namespace bricklayer
