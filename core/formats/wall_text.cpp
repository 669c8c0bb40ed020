#include "core/formats/wall_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/ordered_work.h"

namespace bricklayer {
namespace {

char* putLongNumeral(char* end, std::uint32_t length, std::string_view separator) {
    return fmt::format_to(end, "{}{}", length, separator);
}

}  // namespace

WallText::Snippet WallText::Snippet::of(std::string_view text) {
    Snippet snippet{};
    snippet.size = std::uint8_t(text.copy(snippet.text.data(), snippet.text.size()));
    return snippet;
}

char* WallText::Snippet::copyTo(char* end) const {
    const std::size_t length = size;
    std::memcpy(end, this, sizeof *this);
    return end + length;
}

void WallText::put(std::string_view text) {
    for (; text.size() > bufferSize; text.remove_prefix(bufferSize)) put(text.substr(0, bufferSize));
    std::ranges::copy(text, room(text.size()));
    used_ += text.size();
}

void WallText::putRows(const RowSource& wall, const RowStyle& style) {
    constexpr std::int64_t bricksWorthThreads = 1 << 21;
    wall.visit([&](const auto& rows) {
        const int height = rows.height();
        if (std::int64_t{height} * rows.order >= bricksWorthThreads && sink_)
            putRowsOnSeveralCores(rows, style);
        else
            putRowsOf(rows, style, 0, height);
    });
}

template <class Rows>
void WallText::putRowsOnSeveralCores(const Rows& wall, const RowStyle& style) {
    constexpr int threadsThatFillADisk = 4;
    constexpr int bricksInAPiece = 1 << 15;
    const int rowsInAPiece = bricksInAPiece / wall.order + 1;
    OrderedWork work(std::min(usableCores(), threadsThatFillADisk));
    std::vector<WallText> pieces(work.slotCount());
    const std::vector<Rows> readers(work.slotCount(), wall);
    work.run((wall.height() - 1) / rowsInAPiece + 1,
             [&](std::size_t piece, std::size_t slot) {
                 const int first = int(piece) * rowsInAPiece;
                 pieces[slot].clear();
                 pieces[slot].putRowsOf(readers[slot], style, first, std::min(first + rowsInAPiece, wall.height()));
             },
             [&](std::size_t /*piece*/, std::size_t slot) {
                 take(pieces[slot]);
                 return true;
             });
}

template <class Rows>
void WallText::putRowsOf(const Rows& wall, const RowStyle& style, int firstRow, int endRow) {
    constexpr std::size_t bricksAtOnce = 1 << 12;
    constexpr std::size_t longestNumeral = 12;
    if (numerals_.size() <= std::size_t(wall.order)) learn(wall.order, style);
    const std::span<const Snippet> numerals = numerals_;
    const std::size_t separatorSize = style.separator.size();
    for (int row = firstRow; row < endRow; ++row) {
        const auto lengths = wall.row(row);
        for (std::size_t first = 0; first < lengths.size(); first += bricksAtOnce) {
            const auto part = lengths.subspan(first, std::min(bricksAtOnce, lengths.size() - first));
            char* end = room(longestNumeral * part.size() + 3 * sizeof(Snippet));
            if (first == 0) end = (row == 0 ? firstOpen_ : laterOpen_).copyTo(end);
            for (const std::uint32_t length : part) {
                if (length < numerals.size()) [[likely]]
                    end = numerals[length].copyTo(end);
                else
                    end = putLongNumeral(end, length, style.separator);
            }
            if (first + part.size() == lengths.size()) end = close_.copyTo(end - separatorSize);
            used_ = end - buffer_.data();
        }
    }
}

void WallText::learn(int order, const RowStyle& style) {
    const int longestThatFits = style.separator.size() == 1 ? 999'999 : 99'999;
    while (std::ssize(numerals_) <= std::min(order, longestThatFits))
        numerals_.push_back(Snippet::of(fmt::format("{}{}", numerals_.size(), style.separator)));
    firstOpen_ = Snippet::of(style.open);
    laterOpen_ = Snippet::of(fmt::format("{}{}", style.between, style.open));
    close_ = Snippet::of(style.close);
}

void WallText::endWall() {
    wallEnds_.push_back(size());
    if (sink_ && (used_ >= bufferSize / 4 || wallEnds_.size() >= bufferSize / 8)) flush();
}

void WallText::take(WallText& piece) {
    flush();
    const std::size_t earlier = wallEnds_.size();
    wallEnds_.insert(wallEnds_.end(), piece.wallEnds_.begin(), piece.wallEnds_.end());
    for (std::uint64_t& end : std::span(wallEnds_).subspan(earlier)) end += sunk_;
    sink({piece.buffer_.data(), piece.used_});
}

void WallText::clear() {
    used_ = 0;
    wallEnds_.clear();
}

void WallText::flush() { sink({buffer_.data(), std::exchange(used_, 0)}); }

void WallText::sink(std::string_view bytes) {
    sunk_ += bytes.size();
    if (!bytes.empty()) sink_(bytes);
    const std::size_t forgotten = wallEnds_.size() - std::min<std::size_t>(wallEnds_.size(), 2);
    wallEnds_.erase(wallEnds_.begin(), wallEnds_.begin() + std::ptrdiff_t(forgotten));
    wallsForgotten_ += forgotten;
}

void WallText::continueFrom(std::uint64_t bytes, std::uint64_t walls) {
    sunk_ = bytes;
    wallEnds_ = {bytes};
    wallsForgotten_ = walls - 1;
}

char* WallText::makeRoom(std::size_t bytes) {
    if (sink_) flush();
    if (used_ + bytes > buffer_.size()) {
        BulkVector<char> larger(std::max(bufferSize, 2 * (used_ + bytes)));
        std::copy_n(buffer_.begin(), used_, larger.begin());
        buffer_.swap(larger);
    }
    return buffer_.data() + used_;
}

}  // namespace bricklayer
