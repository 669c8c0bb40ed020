#pragma once

#include "core/files/output_file.h"
#include "core/output/wall_sink.h"
#include "ui/export/export_request.h"
#include "ui/render/drawable_wall.h"
#include "ui/render/picture_encoder.h"

namespace bricklayer {

// Draws each wall as it comes: to a file of its own, or as a page of a PDF that is written at the end.
// On paper the walls wait until then, since the layout depends on them all.
class PictureFiles : public WallSink {
public:
    // Opens the first file. The most walls that will come decides how the files are numbered.
    PictureFiles(ExportRequest request, std::size_t mostWalls, std::stop_token interrupt = {});

    void draw(DrawablePointer wall);

    void add(const WallSeries& walls, const Inspector& inspect) override;
    void commit(bool isComplete) override;
    void keepUnfinished() override;
    bool keepsUp() const override { return false; }

private:
    void encode(const Drawing& drawing);
    void encodePages();
    void writeEncoded();
    void commitFile();

    ExportRequest request_;
    std::vector<Path> paths_;
    std::vector<DrawablePointer> forPaper_;
    std::size_t filesDone_ = 0;
    std::stop_token interrupt_;
    std::optional<OutputFile> file_;
    std::optional<PictureEncoder> encoder_;
};

// Throws the limit if walls of this problem would make too large a picture. It needs none of them.
void requirePicturable(const Problem& problem, const ExportRequest& request);

}  // namespace bricklayer
