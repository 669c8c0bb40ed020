#pragma once

#include "core/find/attempt_order.h"
#include "core/run/output_stage.h"

// searches -> output. Each search has a fixed number of buffers, which the output hands back by a signal.
namespace bricklayer {

struct SearchMeters {
    Meter& batches;  // Its capacity is the search's buffers.
    int thread = 0;  // From 1, for a native search. The rest is a device's.
    Meter* strandQueue = nullptr;
    Meter* rounds = nullptr;
    Meter* ring = nullptr;
};

// Runs one search, native or on a device, while it has a free buffer.
class SearchStage : public Stage {
    Q_OBJECT

public:
    SearchStage(RunContext& context, std::unique_ptr<Search> search, std::shared_ptr<AttemptSupply> supply,
                SearchMeters meters);

    void onBatchTaken(const FoundBatchPointer& batch);

signals:
    void found(const bricklayer::FoundBatchPointer& batch);

private:
    bool hasFreeBuffer() const { return std::ssize(lent_) < meters_.batches.capacity; }
    bool step() override;
    bool passOnLeftovers() override;
    bool hasLeftovers() const override { return hasLeftovers_; }
    void passOn(FoundBatch batch);
    void meterDevice(DeviceReport report);

    std::unique_ptr<Search> search_;
    std::shared_ptr<AttemptSupply> supply_;
    std::vector<const FoundBatch*> lent_;
    SearchMeters meters_;
    std::uint64_t lastSample_ = 0;
    bool hasLeftovers_ = true;
};

class FindOutputStage : public OutputStage {
    Q_OBJECT

public:
    FindOutputStage(RunContext& context, const SearchTask& task, std::uint64_t longShots);

    void onFound(const FoundBatchPointer& batch);

signals:
    void batchTaken(const bricklayer::FoundBatchPointer& batch);

private:
    bool step() override;
    void allowAttempts();

    AttemptOrder order_;
    Meter& repeats_;
    Meter& deadEnds_;
};

}  // namespace bricklayer
