#include "core/count/ways.h"

#include <algorithm>
#include <cstring>

#include "core/cpu_dispatch.h"

namespace bricklayer {
namespace {

constexpr std::size_t widestPiece = 16;

// Adds a line of at least `width` cells in pieces of that width. The last piece may overlap the one before, so it is
// read first and written last.
template <std::size_t width, class Target, class Source>
[[gnu::always_inline]] inline void addLine(Target* __restrict to, const Source* __restrict from, std::size_t cells) {
    using Piece [[gnu::vector_size(width * sizeof(Target))]] = Target;
    using SourcePiece [[gnu::vector_size(width * sizeof(Source))]] = Source;
    const auto sumAt = [&](std::size_t cell, Piece& sum) {
        SourcePiece more;
        std::memcpy(&sum, to + cell, sizeof sum);
        std::memcpy(&more, from + cell, sizeof more);
        sum += __builtin_convertvector(more, Piece);
    };
    Piece last;
    Piece piece;
    sumAt(cells - width, last);
    for (std::size_t cell = 0; cell + width < cells && (width == widestPiece || cell == 0); cell += width) {
        sumAt(cell, piece);
        std::memcpy(to + cell, &piece, sizeof piece);
    }
    std::memcpy(to + cells - width, &last, sizeof last);
}

// The lines go in blocks that stay in the cache for all steps.
template <std::size_t width, class Target, class Source>
[[gnu::always_inline]] inline void addLines(Target* target, const Source* source, const Slabs::Shape& shape,
                                            const Slabs::Move& move, std::size_t inner, bool comesIn) {
    constexpr std::size_t cellsInBlock = 4096;
    const std::size_t outer = shape.outer;
    const std::size_t stride = move.fromSize * inner;
    const std::size_t block = cellsInBlock / stride + 1;
    const std::size_t toStride = comesIn ? inner : stride;
    const std::size_t fromStride = comesIn ? stride : inner;
    for (std::size_t front = 0; front < shape.front; ++front) {
        for (std::size_t first = 0; first < outer; first += block) {
            for (const BrickSets::Step step : move.steps) {
                const std::size_t earlier = (front * outer + first) * stride + step.from * inner;
                const std::size_t later = ((front * move.toSize + step.to) * outer + first) * inner;
                Target* to = target + (comesIn ? later : earlier);
                const Source* from = source + (comesIn ? earlier : later);
                for (std::size_t lines = std::min(block, outer - first); lines > 0;
                     --lines, to += toStride, from += fromStride) {
                    if constexpr (width > 1)
                        addLine<width>(to, from, inner);
                    else if constexpr (width == 1)
                        *to += Target(*from);
                    else
                        std::transform(to, to + inner, from, to,
                                       [](Target sum, Source more) { return sum + Target(more); });
                }
            }
        }
    }
}

// Most lines are only some cells long, so each range of lengths has its own loop.
template <class Target, class Source>
BRICKLAYER_HOT void addAlongEdge(std::span<Target> target, std::span<Source> source, const Slabs::Shape& shape,
                                 const Slabs::Move& move, bool comesIn) {
    const std::size_t inner =
        (comesIn ? source.size() : target.size()) / (std::size_t{shape.front} * shape.outer * move.fromSize);
    if constexpr (sizeof(Target) > 4 || sizeof(Source) > 4)
        addLines<0>(target.data(), source.data(), shape, move, inner, comesIn);
    else if (inner >= widestPiece)
        addLines<widestPiece>(target.data(), source.data(), shape, move, inner, comesIn);
    else if (inner >= 8)
        addLines<8>(target.data(), source.data(), shape, move, inner, comesIn);
    else if (inner >= 4)
        addLines<4>(target.data(), source.data(), shape, move, inner, comesIn);
    else if (inner >= 2)
        addLines<2>(target.data(), source.data(), shape, move, inner, comesIn);
    else
        addLines<1>(target.data(), source.data(), shape, move, inner, comesIn);
}

template <class Cell>
BRICKLAYER_HOT Cell largestOf(std::span<Cell> cells) {
    Cell largest = 0;
    for (const Cell cell : cells) largest = std::max(largest, cell);
    return largest;
}

template <class Left, class Right>
BRICKLAYER_HOT Count dotOf(std::span<Left> left, std::span<Right> right) {
    Count sum = 0;
    if constexpr (sizeof(Left) + sizeof(Right) <= 6) {
        constexpr std::size_t cellsThatFit = 1 << 16;
        for (std::size_t first = 0; first < left.size(); first += cellsThatFit) {
            std::uint64_t some = 0;
            for (std::size_t cell = first; cell < std::min(left.size(), first + cellsThatFit); ++cell)
                some += std::uint64_t{left[cell]} * right[cell];
            sum += some;
        }
    } else {
        for (std::size_t cell = 0; cell < left.size(); ++cell) sum += Count{left[cell]} * right[cell];
    }
    return sum;
}

}  // namespace

Ways::Ways(SlabStore& store, std::uint64_t size, Count bound, int value) : store_(store) {
    const auto make = [&]<class Cell>(Cell first) {
        auto* const cells = reinterpret_cast<Cell*>(store.take(size * sizeof(Cell)));
        std::memset(cells, 0, size * sizeof(Cell));
        cells[0] = first;
        cells_ = std::span(cells, size);
    };
    if (bound >> 16 == 0)
        make(std::uint16_t(value));
    else if (bound >> 32 == 0)
        make(std::uint32_t(value));
    else if (bound >> 64 == 0)
        make(std::uint64_t(value));
    else
        make(Count(value));
}

// NOLINTNEXTLINE(bugprone-exception-escape): the variant always has a value.
Ways::~Ways() {
    const std::span<std::byte> bytes = std::visit([](auto cells) { return std::as_writable_bytes(cells); }, cells_);
    store_.giveBack(bytes.data(), bytes.size());
}

void Ways::add(const Ways& other, const Slabs::Shape& shape, const Slabs::Move& move, bool comesIn) {
    std::visit([&](auto target, auto source) { addAlongEdge(target, source, shape, move, comesIn); }, cells_,
               other.cells_);
}

Count Ways::largest() const {
    return std::visit([](auto cells) { return Count(largestOf(cells)); }, cells_);
}

Count Ways::dot(const Ways& other, const std::vector<bool>& filter) const {
    return std::visit(
        [&](auto left, auto right) {
            if constexpr (sizeof(left[0]) + sizeof(right[0]) > 8)
                if (double(largest()) * double(other.largest()) * double(left.size()) >= 0x1p127) throw countTooLarge();
            const std::size_t stretch = left.size() / filter.size();
            Count sum = 0;
            for (std::size_t index = 0; index < filter.size(); ++index)
                if (filter[index])
                    sum += dotOf(left.subspan(index * stretch, stretch), right.subspan(index * stretch, stretch));
            return sum;
        },
        cells_, other.cells_);
}

}  // namespace bricklayer
