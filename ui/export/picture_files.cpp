#include "ui/export/picture_files.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <utility>

#include "core/find/native_search.h"
#include "core/find/repair.h"
#include "core/output/wall_keeper.h"
#include "ui/render/picture.h"
#include "ui/render/scene.h"
#include "ui/render/sheets.h"

namespace bricklayer {
namespace {

// A wall of the same size that is quick to make. A large one is drawn as a mosaic, for which any rows will do.
Scene standInFor(const Problem& problem) {
    constexpr int largestSearched = 2000;
    const Problem shape = problem.shape();
    if (shape.givens)
        return Scene(std::make_shared<Wall>(
            dealtRows({shape.order, shape.height, shape.variant, shape.givens->withPins({})}, 0)));
    if (shape.order <= largestSearched) return Scene(std::make_shared<Wall>(findFirstWall(shape, 0)));

    requireMemory(double(shape.brickCount()) * sizeof(Length), "a picture of this wall");
    Wall wall{shape.order, BulkVector<Length>(shape.brickCount()), shape.shifts()};
    std::iota(wall.row(0).begin(), wall.row(0).end(), 1);
    std::ranges::shuffle(wall.row(0), std::minstd_rand());
    for (int row = 1; row < shape.height; ++row)
        std::ranges::rotate_copy(wall.row(0), wall.row(0).begin() + row, wall.row(row).begin());
    return Scene::withoutJoints(std::make_shared<Wall>(std::move(wall)));
}

}  // namespace

PictureFiles::PictureFiles(ExportRequest request, std::size_t mostWalls, std::stop_token interrupt)
    : request_(std::move(request)),
      paths_(exportPaths(request_, mostWalls)),
      interrupt_(std::move(interrupt)),
      file_(std::in_place, paths_.front(), interrupt_) {}

void PictureFiles::add(const WallSeries& walls, const Inspector& inspect) {
    Verifier verifier;
    for (std::size_t index = 0; index < walls.size() && !interrupt_.stop_requested(); ++index) {
        const WallPointer wall = copyOf(walls, index);
        inspect({index, wall->view(), wall->origin, verifier});
        draw(std::make_shared<Scene>(wall));
    }
}

void PictureFiles::draw(DrawablePointer wall) {
    if (request_.picture.paper)
        forPaper_.push_back(std::move(wall));
    else
        encode(*drawingsOf(std::array{std::move(wall)}, request_.picture).front());
    ++written_.walls;
}

void PictureFiles::encode(const Drawing& drawing) {
    if (!encoder_) encoder_.emplace(request_.format);
    encoder_->add(drawing);
    if (!traitsOf(request_.format).holdsManyWalls) commitFile();
}

void PictureFiles::encodePages() {
    if (forPaper_.empty()) return;
    const Drawings pages = drawingsOf(std::exchange(forPaper_, {}), request_.picture);
    requireExportable(request_, pages.size());
    const Path opened = paths_.front();
    paths_ = exportPaths(request_, pages.size());
    if (paths_.front() != opened) file_.reset();
    for (const DrawingPointer& page : pages) encode(*page);
}

void PictureFiles::writeEncoded() {
    if (!encoder_) return;
    const QByteArray bytes = encoder_->finish();
    encoder_.reset();
    if (!file_) file_.emplace(paths_.at(filesDone_), interrupt_);
    file_->write({bytes.data(), std::size_t(bytes.size())});
}

void PictureFiles::commitFile() {
    writeEncoded();
    if (!file_) return;
    file_->commit();
    if (!file_->isInPlace()) written_.files.push_back(paths_[filesDone_]);
    if (!file_->setAside().empty()) written_.setAside = file_->setAside();
    ++filesDone_;
    file_.reset();
}

void PictureFiles::commit(bool /*isComplete*/) {
    encodePages();
    if (encoder_) commitFile();
}

void PictureFiles::keepUnfinished() {
    encodePages();
    if (!encoder_ || !file_ || written_.walls == 0 || !traitsOf(request_.format).holdsManyWalls) return;
    writeEncoded();
    if (file_->isInPlace()) return;
    written_.partial = file_->keepPartial(file_->size(), "");
    written_.setAside = file_->setAside();
}

void requirePicturable(const Problem& problem, const ExportRequest& request) {
    const PictureOptions& options = request.picture;
    options.requireConsistent();
    if (!options.paper && !options.isCutSheet)
        requireEncodable(pictureSize(problem, options), request.format, options.hasTrueSize);

    // TeX also limits the shapes, which only drawing tells.
    const bool isTex = request.format == Format::Tex || request.format == Format::Tikz;
    if (!isTex && !options.paper && !options.isCutSheet) return;
    const Drawings drawings =
        drawingsOf(std::array<DrawablePointer, 1>{std::make_shared<Scene>(standInFor(problem))}, options);
    if (isTex) PictureEncoder(request.format).add(*drawings.front());
}

}  // namespace bricklayer
