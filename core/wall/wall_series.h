#pragma once

#include "core/wall/wall_batch.h"

namespace bricklayer {

// Walls of one size that any thread may take by their number.
class WallSeries {
public:
    virtual ~WallSeries() = default;

    virtual std::size_t size() const = 0;
    virtual std::size_t bricksEach() const = 0;

    // The wall may be put together in `scratch`.
    virtual WallView at(std::size_t index, std::vector<Length>& scratch) const = 0;

    // Brings `origin`, which is empty or was set by this series, up to date for the wall.
    virtual void tellOrigin(std::size_t /*index*/, std::optional<Origin>& /*origin*/) const {}
};

class OneWall : public WallSeries {
public:
    explicit OneWall(const Wall& wall) : wall_(wall) {}

    std::size_t size() const override { return 1; }
    std::size_t bricksEach() const override { return wall_.bricks.size(); }
    WallView at(std::size_t /*index*/, std::vector<Length>& /*scratch*/) const override { return wall_.view(); }
    void tellOrigin(std::size_t /*index*/, std::optional<Origin>& origin) const override { origin = wall_.origin; }

private:
    const Wall& wall_;
};

class BatchSeries : public WallSeries {
public:
    explicit BatchSeries(const WallBatch& batch) : batch_(batch) {}

    std::size_t size() const override { return batch_.size(); }
    std::size_t bricksEach() const override { return batch_.bricksEach(); }
    WallView at(std::size_t index, std::vector<Length>& /*scratch*/) const override { return batch_[index]; }

private:
    const WallBatch& batch_;
};

}  // namespace bricklayer
