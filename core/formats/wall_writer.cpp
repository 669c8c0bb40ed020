#include "core/formats/wall_writer.h"

namespace bricklayer {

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
