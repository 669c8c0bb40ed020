#pragma once

#include <functional>
#include <string_view>

#include "core/formats/format.h"
#include "core/wall/wall.h"

namespace bricklayer {

using ByteSink = std::function<void(std::string_view)>;

// Streams walls in one of the data formats, through a buffer of fixed size.
class WallWriter {
public:
    static constexpr std::size_t bufferSize = mebibyte;

    WallWriter(Format format, ByteSink sink);

    // Throws at a second wall if the format holds only one.
    void write(WallView wall, const std::optional<Origin>& origin = {});
    void flush();
    void finish();

    std::uint64_t size() const { return sunk_ + used_; }  // All bytes so far, flushed or not.
    std::string_view ending() const;                      // What `finish` adds.

private:
    struct RowStyle {
        std::string_view open;
        std::string_view separator;
        std::string_view close;
        std::string_view between;
    };

    // A number and the separator after it, padded so that one store copies it.
    struct Numeral {
        std::array<char, 7> text;
        std::uint8_t size;
    };

    void writeLines(WallView wall, std::string_view separator, std::string_view shiftsLabel);
    void writeJson(WallView wall, const std::optional<Origin>& origin);
    void writeYaml(WallView wall);
    void writeNrrd(WallView wall);
    void putRows(WallView wall, const RowStyle& style);
    void put(std::string_view text);
    char* room(std::size_t bytes);

    Format format_;
    ByteSink sink_;
    std::uint64_t written_ = 0;
    std::vector<Numeral> numerals_;
    BulkVector<char> buffer_;
    std::size_t used_ = 0;
    std::uint64_t sunk_ = 0;
};

// Where the last whole wall ends in a run's output that may have been cut off, and what would close it.
struct WholePart {
    std::size_t size = 0;
    std::string_view ending;
};
WholePart wholePartOf(std::string_view output);

}  // namespace bricklayer
