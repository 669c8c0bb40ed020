#include "ui/export/picture_files.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "core/find/native_search.h"
#include "core/find/repair.h"
#include "core/output/wall_keeper.h"
#include "ui/render/scene.h"

namespace bricklayer {
namespace {

// A wall of the same size that is quick to make. A large one is drawn as a mosaic, for which any rows will do.
Scene standInFor(const Problem& problem) {
    constexpr int largestSearched = 2000;
    const Problem shape = problem.shape();
    if (shape.givens) return Scene(std::make_shared<Wall>(dealtRows(shape, 0)));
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
        draw(wall);
    }
}

void PictureFiles::draw(WallPointer wall) {
    const Scene scene(std::move(wall));
    if (!encoder_) encoder_.emplace(request_.format);
    encoder_->add(Picture(scene, request_.picture));
    if (!traitsOf(request_.format).holdsManyWalls) commitFile();
    ++written_.walls;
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
    if (encoder_) commitFile();
}

void PictureFiles::keepUnfinished() {
    if (!encoder_ || !file_ || written_.walls == 0 || !traitsOf(request_.format).holdsManyWalls) return;
    writeEncoded();
    if (file_->isInPlace()) return;
    written_.partial = file_->keepPartial(file_->size(), "");
    written_.setAside = file_->setAside();
}

void requirePicturable(const Problem& problem, const ExportRequest& request) {
    requireEncodable(pictureSize(problem, request.picture), request.format);

    // TeX also limits the shapes, which only drawing tells.
    if (request.format == Format::Tex)
        PictureEncoder(request.format).add(Picture(standInFor(problem), request.picture));
}

}  // namespace bricklayer
