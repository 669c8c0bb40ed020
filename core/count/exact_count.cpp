#include "core/count/exact_count.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <list>
#include <mutex>
#include <variant>

#include "core/count/state_graph.h"
#include "core/cpu_dispatch.h"
#include "core/failure.h"

namespace bricklayer {
namespace {

// Each slab is as narrow as its sources allow, so nothing overflows and little memory is wasted.
using Ways = std::variant<std::vector<std::uint32_t>, std::vector<std::uint64_t>, std::vector<Count>>;

// The source is [outer][axis][inner] and the target [new axis][outer][inner].
template <class Target, class Source>
BRICKLAYER_HOT void addSlices(Target* __restrict target, const Source* __restrict source, std::size_t sourceSize,
                              const StateGraph::Edge& edge) {
    const std::size_t inner = edge.innerSize;
    const std::size_t stride = inner * edge.axisSize;
    const std::size_t outer = sourceSize / stride;
    for (const BrickSets::Step step : *edge.steps) {
        Target* const to = target + step.to * outer * inner;
        const Source* const from = source + step.from * inner;
        if (inner < 4) {
            for (std::size_t column = 0; column < inner; ++column)
                for (std::size_t line = 0; line < outer; ++line)
                    to[line * inner + column] += Target(from[line * stride + column]);
        } else {
            for (std::size_t line = 0; line < outer; ++line)
                for (std::size_t column = 0; column < inner; ++column)
                    to[line * inner + column] += Target(from[line * stride + column]);
        }
    }
}

template <class Value>
BRICKLAYER_HOT Value bitsUsed(const std::vector<Value>& values) {
    Value bits = 0;
    for (const Value value : values) bits |= value;
    return bits;
}

// Fills in the slabs of one graph. Threads take them in order; a slab is freed by its last reader.
class GraphCount {
public:
    GraphCount(const Problem& problem, const std::stop_token& stop)
        : graph_(problem, stop), states_(graph_.slabs().size()) {
        for (const auto& slab : graph_.slabs()) totalWork_ += slab.size;
    }

    Tally::Slice slice() {
        constexpr std::uint64_t statesPerSlice = 1 << 20;
        Tally::Slice slice;
        for (std::size_t index = next_; slice.work < statesPerSlice; index = next_) {
            if (index == states_.size() || filled_ < graph_.slabs()[index].layerBegin) {
                slice.state = isFinished() ? Tally::Slice::State::Finished : Tally::Slice::State::Waiting;
                break;
            }
            if (!next_.compare_exchange_weak(index, index + 1)) continue;
            fill(index);
            slice.work += graph_.slabs()[index].size;
            ++filled_;
        }
        workDone_ += slice.work;
        return slice;
    }

    bool isFinished() const { return filled_ == states_.size(); }
    std::uint64_t totalWork() const { return totalWork_; }
    std::uint64_t workDone() const { return workDone_; }
    Count walls() const { return walls_; }

private:
    struct SlabState {
        Ways ways;
        Count bound = 0;  // No entry is larger.
        std::atomic<std::uint32_t> reads = 0;
    };

    void fill(std::size_t index) {
        const StateGraph::Slab& slab = graph_.slabs()[index];
        if (slab.size == 0) return;
        SlabState& state = states_[index];
        Count bound = 0;
        for (const auto& edge : slab.edges) bound = checkedSum(bound, states_[edge.source].bound);
        if (bound >> 32 == 0)
            state.ways.emplace<0>(slab.size, index == 0 ? 1 : 0);
        else if (bound >> 64 == 0)
            state.ways.emplace<1>(slab.size);
        else
            state.ways.emplace<2>(slab.size);

        for (const auto& edge : slab.edges) {
            SlabState& source = states_[edge.source];
            std::visit([&](auto& to, const auto& from) { addSlices(to.data(), from.data(), from.size(), edge); },
                       state.ways, source.ways);
            if (++source.reads == graph_.slabs()[edge.source].readers) source.ways = {};
        }
        state.bound = std::visit([](const auto& ways) { return Count(bitsUsed(ways)); }, state.ways);
        if (slab.readers == 0) {
            // A complete slab has one state, since a row that lacks one brick is known by its length.
            const std::scoped_lock lock(wallsMutex_);
            walls_ = checkedSum(walls_, state.bound);
        }
    }

    StateGraph graph_;
    std::vector<SlabState> states_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> filled_ = 0;
    std::atomic<std::uint64_t> workDone_ = 0;
    std::uint64_t totalWork_ = 0;
    std::mutex wallsMutex_;
    Count walls_ = 0;
};

class ExactCount : public Tally {
public:
    ExactCount(const CountTask& task, const std::stop_token& stop) {
        for (const Problem& term : task.terms()) terms_.emplace_back(term, stop);
        wasStopped_ = stop.stop_requested();
    }

    Slice slice(int /*thread*/) override {
        for (GraphCount& term : terms_) {
            if (term.isFinished()) continue;
            const Slice slice = term.slice();
            return {slice.state == Slice::State::Finished ? Slice::State::Working : slice.state, slice.work};
        }
        return {Slice::State::Finished};
    }

    std::optional<double> progress() const override {
        std::uint64_t done = 0;
        std::uint64_t total = 1;
        for (const GraphCount& term : terms_) {
            done += term.workDone();
            total += term.totalWork();
        }
        return double(done) / double(total);
    }

    std::optional<Answer> answer() const override {
        if (wasStopped_ || !std::ranges::all_of(terms_, &GraphCount::isFinished)) return std::nullopt;
        Count sum = 0;
        for (const GraphCount& term : terms_) sum = checkedSum(sum, term.walls());
        return Answer{fmt::to_string(sum / terms_.size()), ""};
    }

private:
    std::list<GraphCount> terms_;
    bool wasStopped_ = false;
};

}  // namespace

std::unique_ptr<Tally> startExactCount(const CountTask& task, const std::stop_token& stop) {
    requireCountable(task, largestCountedOrder);
    return std::make_unique<ExactCount>(task, stop);
}

}  // namespace bricklayer
