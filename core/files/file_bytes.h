#pragma once

#include "core/files/descriptor.h"
#include "core/formats/wall_reader.h"

// These do not own the file, and throw if it cannot be read.
namespace bricklayer {

// From where the file stands to its end.
ByteSource bytesOf(const Descriptor& file);

// The first `size` bytes, and then `ending`.
ByteSource bytesUpTo(const Descriptor& file, std::uint64_t size, std::string_view ending);

}  // namespace bricklayer
