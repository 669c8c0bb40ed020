#include "ui/export/constructed_file.h"

#include "core/formats/wall_writer.h"
#include "ui/render/picture_encoder.h"

namespace bricklayer {
namespace {

struct WritingStopped : std::exception {};

}  // namespace

// A picture costs no more than its pixels, and only drawing it tells whether TeX can take it.
ConstructedFile::ConstructedFile(const ConstructedDrawing& drawing, ExportRequest request,
                                 const std::stop_token& interrupt)
    : drawing_(drawing), request_(std::move(request)), file_(request_.path, interrupt) {
    if (traitsOf(request_.format).isPicture) {
        PictureEncoder encoder(request_.format);
        encoder.add(Picture(drawing, request_.picture));
        picture_ = encoder.finish();
        bytes_ = picture_.size();
    } else {
        bytes_ = bytesOfFile(drawing.wall(), request_.format);
    }
    file_.requireSpace(bytes_);
}

std::optional<WrittenFiles> ConstructedFile::write(const ShareDone& onProgress) {
    if (traitsOf(request_.format).isPicture) {
        file_.write({picture_.data(), std::size_t(picture_.size())});
    } else {
        file_.reserve(bytes_);
        try {
            WallWriter writer(request_.format, [&](std::string_view bytes) {
                if (!onProgress(std::min(1.0, double(file_.size()) / double(bytes_)))) throw WritingStopped();
                file_.write(bytes);
            });
            writer.write(drawing_.wall());
            writer.finish();
        } catch (const WritingStopped&) {
            return std::nullopt;
        }
    }
    file_.commit();
    WrittenFiles written{.walls = 1, .setAside = file_.setAside()};
    if (!file_.isInPlace()) written.files = {request_.path};
    return written;
}

}  // namespace bricklayer
