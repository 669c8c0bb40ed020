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

// The text of walls, on its way to a sink through a buffer of fixed size. With no sink it is a piece, which
// grows until another text takes it.
class WallText {
public:
    explicit WallText(ByteSink sink = {}) : sink_(std::move(sink)) {}

    void put(std::string_view text);
    void putRows(const RowSource& wall, const RowStyle& style);

    // The buffer is flushed here before it is full, so that only a very large wall is ever half written.
    void endWall();
    void take(WallText& piece);
    void clear();
    void flush();

    // As if so much had been flushed already.
    void continueFrom(std::uint64_t bytes, std::uint64_t walls);

    std::uint64_t size() const { return sunk_ + used_; }  // All bytes so far, flushed or not.
    std::uint64_t walls() const { return wallsForgotten_ + wallEnds_.size(); }

    // Where the last walls end: two that were flushed, and all since.
    std::span<const std::uint64_t> wallEnds() const { return wallEnds_; }

private:
    static constexpr std::size_t bufferSize = mebibyte;

    // A few bytes, padded so that one store copies them.
    struct Snippet {
        static Snippet of(std::string_view text);
        char* copyTo(char* end) const;

        std::array<char, 7> text;
        std::uint8_t size;
    };

    template <class Rows>
    void putRowsOf(const Rows& wall, const RowStyle& style, int firstRow, int endRow);
    template <class Rows>
    void putRowsOnSeveralCores(const Rows& wall, const RowStyle& style);
    void learn(int order, const RowStyle& style);
    char* room(std::size_t bytes) { return used_ + bytes <= buffer_.size() ? buffer_.data() + used_ : makeRoom(bytes); }
    char* makeRoom(std::size_t bytes);
    void sink(std::string_view bytes);

    ByteSink sink_;
    BulkVector<char> buffer_;
    std::size_t used_ = 0;
    std::uint64_t sunk_ = 0;
    std::vector<std::uint64_t> wallEnds_;
    std::uint64_t wallsForgotten_ = 0;
    std::vector<Snippet> numerals_;  // Each with the separator after it.
    Snippet firstOpen_{};
    Snippet laterOpen_{};
    Snippet close_{};
};

}  // namespace bricklayer
