#pragma once

#include "core/formats/format.h"

namespace bricklayer {

// Streams walls, one at a time, in one of the data formats.
class WallWriter {
public:
    WallWriter(Format format, ByteSink sink);

    // Throws at a second wall if the format holds only one.
    void write(const RowSource& wall, const std::optional<Origin>& origin = {});
    void finish();

private:
    const FormatTraits& traits_;
    WallText text_;
    std::uint64_t written_ = 0;
};

// The size of a file of this one wall, from two of its rows. Only a corral's shifts make it inexact.
std::uint64_t bytesOfFile(const WallSource& wall, Format format);

}  // namespace bricklayer
