#include "core/bands/device_marker.h"

#include "core/failure.h"
#include "kernels/sources.h"

namespace bricklayer {
namespace {

// Its rows are 1 2 3 and 1 4 1.
class BrokenWall : public PiecedWall {
public:
    int order() const override { return 3; }
    int height() const override { return 2; }
    bool isCorral() const override { return false; }
    std::span<const std::uint64_t> pattern() const override { return pattern_; }
    PiecedRow piecesOf(int row) const override { return {0, {{{row == 0 ? 0U : 3U, 3}}}}; }

private:
    std::array<std::uint64_t, 7> pattern_{0, 1, 3, 6, 7, 11, 12};
};

}  // namespace

DeviceMarker::DeviceMarker(const PieceTable& table, const Device& device, WorkgroupChoice workgroup,
                           std::uint32_t mostBits)
    : program_(Program::build(device, kernel::bandsSource, "")),
      workgroupSize_(program_->workgroupSize(workgroup, 128)),
      flag_(program_->kernel("flag")),
      countFlags_(program_->kernel("countFlags")),
      joints_(program_->kernel("joints")),
      bits_(program_->buffer(mostBits / 8 + table.order + 8)),
      total_(program_->buffer(sizeof marks_)),
      queue_(*program_) {
    const BrokenWall broken;
    const PieceTable brokenTable(broken);
    upload(brokenTable);
    if (mark({Band::Kind::Rows, 1, 1}).flaw == NO_FLAW || mark({Band::Kind::Positions, 0, 6}).flaw != 1)
        throw resourceFailure("{} computes wrongly: it passed a broken wall", device.name).with(Remedy::SelfTest);
    upload(table);
}

void DeviceMarker::upload(const PieceTable& table) {
    const auto copy = [this]<class Element>(std::span<const Element> elements) {
        cl::Buffer buffer = program_->buffer(elements.size_bytes());
        queue_.write(buffer, elements);
        queue_.wait();
        return buffer;
    };
    table_ = &table;
    wall_ = {copy(table.pattern), copy(std::span(table.pieces)), copy(std::span(table.firstPieces)),
             copy(std::span(table.shifts))};
}

kernel::Marks DeviceMarker::mark(const Band& band) {
    static constexpr kernel::Marks none{0, NO_FLAW};
    const auto& [pattern, pieces, firstPieces, shifts] = wall_;
    queue_.write(total_, std::span(&none, 1));
    if (band.kind == Band::Kind::Rows) {
        constexpr cl_uint bricksPerItem = 64;
        const cl_uint shares = table_->order / bricksPerItem + 1;
        queue_.zero(bits_, roundUp(std::size_t{table_->order + 1} * band.size, sizeof(cl_uint)));
        setArguments(flag_, pattern, pieces, firstPieces, shifts, bits_, table_->order, cl_uint(band.from), band.size,
                     shares);
        setArguments(countFlags_, bits_, total_, table_->order, band.size, shares);
        queue_.launch(flag_, std::size_t{shares} * band.size, workgroupSize_);
        queue_.launch(countFlags_, std::size_t{shares} * band.size, workgroupSize_);
    } else {
        queue_.zero(bits_, sizeof(cl_uint) * (band.size / 32 + 1));
        setArguments(joints_, pattern, pieces, firstPieces, shifts, bits_, total_, cl_uint(table_->height()),
                     table_->ringWidth, band.from, band.size);
        queue_.launch(joints_, table_->height(), workgroupSize_);
    }
    queue_.read(total_, std::span(&marks_, 1));
    queue_.wait();
    queue_.takeBusySpans();
    if (band.kind == Band::Kind::Rows && marks_.count != table_->order * band.size) marks_.flaw = 0;
    return marks_;
}

}  // namespace bricklayer
