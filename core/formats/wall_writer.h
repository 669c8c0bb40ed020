#pragma once

#include "core/formats/format.h"

namespace bricklayer {

// Streams walls in one of the data formats.
class WallWriter {
public:
    WallWriter(Format format, ByteSink sink);

    // Throws at a second wall if the format holds only one.
    void write(const RowSource& wall, const std::optional<Origin>& origin = {});
    void flush() { text_.flush(); }
    void finish();

    std::uint64_t size() const { return text_.size(); }
    std::string_view ending() const { return traits_.closing; }  // What `finish` adds.

private:
    const FormatTraits& traits_;
    WallText text_;
    std::uint64_t written_ = 0;
};

}  // namespace bricklayer
