#include "ui/export/constructed_file.h"

#include <array>
#include <cmath>
#include <future>
#include <thread>

#include "core/formats/wall_writer.h"
#include "ui/render/picture_encoder.h"
#include "ui/render/sheets.h"

namespace bricklayer {
namespace {

struct WritingStopped : std::exception {};

}  // namespace

// A picture costs no more than its pixels, and only drawing it tells whether TeX can take it.
ConstructedFile::ConstructedFile(const ConstructedDrawing& drawing, ExportRequest request,
                                 const std::stop_token& interrupt)
    : drawing_(drawing), request_(std::move(request)), file_(request_.path, interrupt) {
    requireExportable(request_, 1);
    if (traitsOf(request_.format).isPicture) {
        PictureEncoder encoder(request_.format);
        const Drawings pages = drawingsOf(std::array{DrawablePointer(DrawablePointer(), &drawing)}, request_.picture);
        if (pages.size() > 1 && !traitsOf(request_.format).holdsManyWalls)
            throw badInput("the {} pages of a constructed wall need a PDF", pages.size());
        for (const DrawingPointer& page : pages) encoder.add(*page);
        picture_ = encoder.finish();
        bytes_ = picture_.size();
    } else {
        bytes_ = bytesOfFile(drawing.wall(), request_.format);
    }
    file_.requireSpace(bytes_);
}

bool ConstructedFile::writeBytes(const ShareDone& onProgress) {
    if (traitsOf(request_.format).isPicture) {
        file_.write({picture_.data(), std::size_t(picture_.size())});
        return true;
    }
    file_.reserve(bytes_);
    try {
        WallWriter writer(request_.format, [&](std::string_view bytes) {
            if (!onProgress(std::min(1.0, double(file_.size()) / double(bytes_)))) throw WritingStopped();
            file_.write(bytes);
        });
        writer.write(drawing_.wall());
        writer.finish();
        return true;
    } catch (const WritingStopped&) {
        return false;
    }
}

std::optional<WrittenFiles> ConstructedFile::write(const ShareDone& onProgress) {
    return writeBytes(onProgress) ? std::optional(commit()) : std::nullopt;
}

// A file is written while it is verified, so that the disk need not wait.
std::optional<WrittenFiles> ConstructedFile::verifyAndWrite(const Machine& machine, const ShareDone& onProgress) {
    std::atomic<double> verified = 0;
    std::packaged_task verify([&](const std::stop_token& stop) {
        return verifyInBands(drawing_.wall(), machine, [&](double share) {
            verified = share;
            return !stop.stop_requested();
        });
    });
    std::future<Verification> verdict = verify.get_future();
    const std::jthread verifier(std::move(verify));

    const double writingWeight = traitsOf(request_.format).isPicture ? 0 : 0.7;
    const auto report = [&](double written) { return onProgress(std::lerp(verified.load(), written, writingWeight)); };
    if (!file_.isInPlace() && !writeBytes(report)) return std::nullopt;
    while (verdict.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
        if (!report(file_.isInPlace() ? 0 : 1)) return std::nullopt;
    verification_ = verdict.get();
    verification_.requireNoFlaw();
    return file_.isInPlace() ? write(report) : commit();
}

WrittenFiles ConstructedFile::commit() {
    file_.commit();
    WrittenFiles written{.walls = 1, .setAside = file_.setAside()};
    if (!file_.isInPlace()) written.files = {request_.path};
    return written;
}

}  // namespace bricklayer
