#pragma once

#include <map>

#include "core/find/repeat_filter.h"
#include "core/find/search.h"
#include "core/run/output_stage.h"

namespace bricklayer {

using FoundBatchPointer = std::shared_ptr<const FoundBatch>;

// Runs one search, native or on a device, while it has a free buffer.
class SearchStage : public Stage {
    Q_OBJECT

public:
    SearchStage(RunContext& context, std::unique_ptr<Search> search, std::shared_ptr<AttemptSupply> supply, int number,
                int buffers, Meter& meter);

    void onBatchTaken(int searchNumber, std::size_t walls);

signals:
    void found(int searchNumber, const bricklayer::FoundBatchPointer& batch);

private:
    bool step() override;
    bool passOnLeftovers() override;
    bool hasLeftovers() const override { return hasLeftovers_; }
    void passOn(FoundBatch batch);

    std::unique_ptr<Search> search_;
    std::shared_ptr<AttemptSupply> supply_;
    int number_;
    int freeBuffers_;
    Meter& meter_;
    SliceReport lastRound_;
    bool hasLeftovers_ = true;
};

// Puts batches in the order of their attempts, and drops repeats.
class FindOutputStage : public OutputStage {
    Q_OBJECT

public:
    FindOutputStage(RunContext& context, std::shared_ptr<AttemptSupply> supply);

    void onFound(int searchNumber, const FoundBatchPointer& batch);

signals:
    void batchTaken(int searchNumber, std::size_t walls);

private:
    struct Arrival {
        int searchNumber;
        FoundBatchPointer batch;
    };

    bool step() override;
    void take(const FoundBatch& batch);
    void allowAttempts();

    std::shared_ptr<AttemptSupply> supply_;
    std::map<std::uint64_t, Arrival> waiting_;
    std::uint64_t attemptsTaken_ = 0;
    RepeatFilter repeats_;
};

}  // namespace bricklayer
