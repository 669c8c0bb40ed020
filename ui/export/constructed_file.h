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

    // These return nothing if they were stopped. The first throws a flaw. A file takes its name, and a pipe gets its
    // first byte, only once the wall is verified.
    std::optional<WrittenFiles> verifyAndWrite(const Machine& machine, const ShareDone& onProgress);
    std::optional<WrittenFiles> write(const ShareDone& onProgress);

    const Verification& verification() const { return verification_; }

private:
    bool writeBytes(const ShareDone& onProgress);
    WrittenFiles commit();

    const ConstructedDrawing& drawing_;
    ExportRequest request_;
    OutputFile file_;
    QByteArray picture_;
    std::uint64_t bytes_ = 0;
    Verification verification_;
};

}  // namespace bricklayer
