#include "core/formats/plain_walls.h"

#include <algorithm>
#include <string>

namespace bricklayer {
namespace {

struct PlainForm {
    PlainForm(int order, int height, char separator) : order(order), height(height), separator(separator) {
        for (int power = 1; power <= order; power *= 10) rowBytes += order - power + 1;
        rowBytes += order;
    }

    std::size_t wallBytes() const { return rowBytes * height + 1; }  // With the blank line after it.

    int order;
    int height;
    char separator;
    std::size_t rowBytes = 0;
};

// The row is known to end in a line feed, which stops any run of digits.
bool readPlainLengths(const char* at, const PlainForm& form, Length* lengths, std::uint32_t stamp,
                      std::uint32_t* lastRowWith) {
    const char* const last = at + form.rowBytes - 1;
    if (*last != '\n') return false;
    const auto order = std::uint32_t(form.order);
    const char separator = form.separator;
    for (std::uint32_t index = 0; index < order; ++index) {
        std::uint32_t length = std::uint8_t(at[0] - '0');
        if (length - 1 > 8) return false;
        // Whether a second digit follows is too random to branch on.
        const std::uint32_t second = std::uint8_t(at[1] - '0');
        const std::uint32_t hasSecond = second < 10 ? 1 : 0;
        length += (0 - hasSecond) & (9 * length + second);
        for (at += 1 + hasSecond; std::uint8_t(*at - '0') < 10 && length <= order; ++at)
            length = 10 * length + (*at - '0');
        if (length > order || lastRowWith[length] == stamp || (index + 1 < order ? *at != separator : at != last))
            return false;
        lastRowWith[length] = stamp;
        lengths[index] = Length(length);
        ++at;
    }
    return true;
}

// Returns how many of the walls from `first` on have the form.
std::size_t readPlainWalls(std::string_view text, const PlainForm& form, std::size_t first, std::size_t end,
                           WallBatch& batch) {
    std::vector<std::uint32_t> lastRowWith(form.order + 1, 0);
    std::uint32_t stamp = 0;
    for (std::size_t wall = first; wall < end; ++wall) {
        const char* at = text.data() + wall * form.wallBytes();
        Length* lengths = batch.bricksOf(wall).data();
        for (int row = 0; row < form.height; ++row, at += form.rowBytes, lengths += form.order)
            if (!readPlainLengths(at, form, lengths, ++stamp, lastRowWith.data())) return wall - first;
        if (*at != '\n') return wall - first;
    }
    return end - first;
}

}  // namespace

void PlainWalls::read(Input& input, int order, int height, char separator,
                      const std::function<void(const WallSeries&)>& receive) {
    constexpr std::size_t bytesPerPiece = 1 << 17;
    constexpr std::size_t mostBytesAtOnce = 16 * mebibyte;
    const PlainForm form(order, height, separator);
    if (4 * form.wallBytes() > mostBytesAtOnce) return;
    if (!pieces_) pieces_.emplace();
    WallBatch batch({order, height});

    // A little at first, so that a file of other forms loses little time.
    for (std::size_t bytesAtOnce = 2 * form.wallBytes();; bytesAtOnce = std::min(4 * bytesAtOnce, mostBytesAtOnce)) {
        const std::string_view text = input.peekReady(bytesAtOnce);
        const std::size_t walls = text.size() / form.wallBytes();
        const std::size_t wallsEach = bytesPerPiece / form.wallBytes() + 1;
        batch.resize(walls);
        std::vector<std::size_t> plainIn(pieces_->slotCount());
        std::size_t plain = 0;
        pieces_->run((walls + wallsEach - 1) / wallsEach,
                     [&](std::size_t piece, std::size_t slot) {
                         plainIn[slot] = readPlainWalls(text, form, piece * wallsEach,
                                                        std::min(walls, (piece + 1) * wallsEach), batch);
                     },
                     [&](std::size_t /*piece*/, std::size_t slot) {
                         plain += plainIn[slot];
                         return plainIn[slot] == wallsEach;
                     });
        if (plain < 2) return;
        batch.resize(plain - 1);
        input.skipLines(batch.size() * form.wallBytes(), batch.size() * (height + 1));
        receive(BatchSeries(batch));
        if (plain < walls) return;
    }
}

}  // namespace bricklayer
