#include "core/bands/band_verifier.h"

#include <algorithm>

#include "core/bands/device_marker.h"
#include "core/bands/native_marker.h"
#include "core/ordered_work.h"
#include "core/stopwatch.h"
#include "core/wall/verifier.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// 16 MiB of bits stay in a large GPU's cache, and take a small GPU a fraction of a second.
constexpr std::uint32_t widestBand = 1U << 27;

// Some 200 joints of each row pay for finding the first of them, and still leave their bits in the cache for the next
// row.
std::uint32_t nativeBandWidth(int order, int threads) {
    constexpr std::uint64_t bitsForAllThreads = 128 * mebibyte * 8;
    const std::uint64_t most = std::min<std::uint64_t>(widestBand, bitsForAllThreads / std::min(threads, 32));
    return std::uint32_t(std::clamp<std::uint64_t>(96 * std::uint64_t(order), 1 << 16, most));
}

std::vector<const Device*> devicesForBands(DeviceChoice choice, std::uint64_t bricks, int threads) {
    // What the cores get through while a driver starts. Many threads do less each than a few.
    const std::uint64_t leastBricks = std::uint64_t{100'000'000} * std::max(threads, 10);
    if (choice.kind == DeviceChoice::Kind::Native) return {};
    if (!choice.isAutomatic()) return rankDevices(choice, platforms());
    if (bricks < leastBricks) return {};
    std::vector<const Device*> devices = rankDevices(choice, platforms());
    std::erase_if(devices, [](const Device* device) { return device->kind != Device::Kind::Gpu; });
    return devices;
}

Flaw flawIn(const PiecedWall& wall, const Band& band, std::uint32_t place) {
    const auto where = Position(band.from + place);
    if (band.kind == Band::Kind::Rows)
        return {Flaw::Kind::NoPermutation, fmt::format("row {} is no permutation of 1..{}", where + 1, wall.order())};
    std::vector<int> rows;
    for (int row = 0; row < wall.height() && rows.size() < 2; ++row)
        if (wall.hasJointAt(row, where)) rows.push_back(row + 1);
    return clashOf(rows.at(0), rows.at(1), where);
}

class BandCheck {
public:
    BandCheck(const PiecedWall& wall, const Machine& machine, std::optional<std::uint32_t> bandWidth)
        : wall_(wall), table_(wall), native_(table_), threads_(machine.threadCount()) {
        result_.bricks = std::uint64_t(wall.order()) * wall.height();
        result_.place = "natively on " + counted(threads_, "thread");
        bandWidth_ = bandWidth.value_or(nativeBandWidth(wall.order(), threads_));
        if (table_.malformedRow) {
            result_.flaw = {Flaw::Kind::Malformed,
                            fmt::format("row {} is not made of {} bricks", *table_.malformedRow + 1, wall.order())};
            return;
        }
        const auto wide = std::uint32_t(std::min<std::uint64_t>(bandWidth.value_or(widestBand), wall.width()));
        std::vector<Failure> failures;
        const Device* const device = startOnFirstWorking(
            devicesForBands(machine.device, result_.bricks, threads_), failures, [&](const Device& each) {
                device_ = std::make_unique<DeviceMarker>(table_, each, machine.workgroup, wide);
            });
        if (device == nullptr && !failures.empty() && !machine.device.isAutomatic()) throw Failure(failures.front());
        result_.warning = fallbackInWords(failures);
        if (device == nullptr) return;
        result_.place = "on " + device->name;
        bandWidth_ = wide;
    }

    // The lengths come first, since the search for a band's first joint relies on them.
    Verification run(const ShareDone& onProgress) {
        const auto rowsPerBand = std::max(1U, bandWidth_ / 8 / (table_.order + 1));
        const std::uint64_t joints = result_.bricks - (wall_.isCorral() ? 0 : wall_.height());
        if (result_.isValid()) pass({Band::Kind::Rows, 0, rowsPerBand}, wall_.height(), result_.bricks, onProgress);
        if (result_.isValid() && wall_.height() > 1)
            pass({Band::Kind::Positions, 0, bandWidth_}, wall_.width(), joints, onProgress);
        return result_;
    }

private:
    // Counting the marks shows that no brick was passed over, on a device least of all.
    void pass(const Band& first, std::uint64_t end, std::uint64_t marksDue, const ShareDone& onProgress) {
        const auto bandNumbered = [&](std::size_t number) {
            const std::uint64_t from = number * first.size;
            return Band{first.kind, from, std::uint32_t(std::min<std::uint64_t>(first.size, end - from))};
        };
        const std::size_t bands = (end - 1) / first.size + 1;
        OrderedWork work(device_ ? 1 : threads_);
        std::vector<kernel::Marks> marks(work.slotCount());
        std::uint64_t marked = 0;
        work.run(
            bands,
            [&](std::size_t number, std::size_t slot) {
                const Band band = bandNumbered(number);
                marks[slot] = device_ ? device_->mark(band) : native_.mark(band);
                if (device_ && marks[slot].flaw != NO_FLAW && (marks[slot] = native_.mark(band)).flaw == NO_FLAW)
                    throw wrongResult("it saw a flaw that is not there");
            },
            [&](std::size_t number, std::size_t slot) {
                marked += marks[slot].count;
                if (marks[slot].flaw != NO_FLAW) result_.flaw = flawIn(wall_, bandNumbered(number), marks[slot].flaw);
                const double share =
                    (double(number + 1) / double(bands) + (first.kind == Band::Kind::Rows ? 0 : 1)) / 2;
                result_.isStopped = onProgress && !onProgress(share);
                return result_.isValid();
            });
        if (result_.isValid() && marked != marksDue)
            throw wrongResult(fmt::format("it looked at {} bricks of {}", grouped(marked), grouped(marksDue)));
    }

    Failure wrongResult(std::string_view sign) const {
        return resourceFailure("verifying {} went wrong: {}", result_.place, sign).with(Remedy::SelfTest);
    }

    const PiecedWall& wall_;
    PieceTable table_;
    NativeMarker native_;
    std::unique_ptr<DeviceMarker> device_;
    int threads_;
    std::uint32_t bandWidth_;
    Verification result_;
};

}  // namespace

void Verification::requireNoFlaw() const {
    if (flaw) throw answerIsNo("the wall is not valid: {}", flaw->text);
}

std::string Verification::inWords() const {
    return fmt::format("verified {} in {}, {}", counted(bricks, "brick"), durationInWords(seconds), place);
}

Verification verifyInBands(const PiecedWall& wall, const Machine& machine, const ShareDone& onProgress,
                           std::optional<std::uint32_t> bandWidth) {
    const Stopwatch watch;
    Verification result = BandCheck(wall, machine, bandWidth).run(onProgress);
    result.seconds = watch.seconds();
    return result;
}

}  // namespace bricklayer
