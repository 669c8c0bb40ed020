#include "core/formats/wall_writer.h"

namespace bricklayer {
namespace {

class FirstRows : public WallSource {
public:
    FirstRows(const WallSource& wall, int rows) : wall_(wall), rows_(std::min(rows, wall.height())) {}

    int order() const override { return wall_.order(); }
    int height() const override { return rows_; }
    bool isCorral() const override { return wall_.isCorral(); }
    Position shift(int row) const override { return wall_.shift(row); }
    void readRow(int row, std::span<std::uint32_t> lengths) const override { wall_.readRow(row, lengths); }
    Brick brickAt(int row, Position offset) const override { return wall_.brickAt(row, offset); }
    Brick brickNumber(int row, int index) const override { return wall_.brickNumber(row, index); }

private:
    const WallSource& wall_;
    int rows_;
};

}  // namespace

std::uint64_t bytesOfFile(const WallSource& wall, Format format) {
    const auto bytesOfRows = [&](int rows) {
        std::uint64_t size = 0;
        WallWriter writer(format, [&](std::string_view bytes) { size += bytes.size(); });
        writer.write(FirstRows(wall, rows));
        writer.finish();
        return size;
    };
    const std::uint64_t ofOne = bytesOfRows(1);
    return wall.height() == 1 ? ofOne : ofOne + (bytesOfRows(2) - ofOne) * (wall.height() - 1);
}

WallWriter::WallWriter(Format format, ByteSink sink) : traits_(traitsOf(format)), text_(std::move(sink)) {
    if (traits_.write == nullptr) throw badInput("{} is not a data format", traits_.name);
    text_.put(traits_.opening);
}

void WallWriter::write(const RowSource& wall, const std::optional<Origin>& origin) {
    requireRoom(traits_.format, written_ + 1);
    traits_.write(text_, {wall, origin, written_++ == 0});
}

void WallWriter::finish() {
    text_.put(traits_.closing);
    text_.flush();
}

}  // namespace bricklayer
