#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "core/wall/wall_source.h"

namespace bricklayer {

using ByteSink = std::function<void(std::string_view)>;

struct WallToWrite {
    RowSource rows;
    const std::optional<Origin>& origin;
    bool isFirst;  // In its file.
};

// Each part is at most 7 bytes, and the separator 2. One text keeps to one style.
struct RowStyle {
    std::string_view open;
    std::string_view separator;
    std::string_view close;
    std::string_view between;
};

// Text on its way to a sink, through a buffer of fixed size.
class WallText {
public:
    static constexpr std::size_t bufferSize = mebibyte;

    explicit WallText(ByteSink sink) : sink_(std::move(sink)), buffer_(bufferSize) {}

    void put(std::string_view text);
    void putRows(const RowSource& wall, const RowStyle& style);
    void flush();

    std::uint64_t size() const { return sunk_ + used_; }  // All bytes so far, flushed or not.

private:
    // A few bytes, padded so that one store copies them.
    struct Snippet {
        static Snippet of(std::string_view text);
        char* copyTo(char* end) const;

        std::array<char, 7> text;
        std::uint8_t size;
    };

    template <class Rows>
    void putRowsOf(const Rows& wall, const RowStyle& style);
    void learn(int order, const RowStyle& style);
    char* room(std::size_t bytes);

    ByteSink sink_;
    BulkVector<char> buffer_;
    std::size_t used_ = 0;
    std::uint64_t sunk_ = 0;
    std::vector<Snippet> numerals_;  // Each with the separator after it.
    Snippet firstOpen_{};
    Snippet laterOpen_{};
    Snippet close_{};
};

}  // namespace bricklayer
