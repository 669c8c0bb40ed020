#pragma once

#include "core/files/output_file.h"
#include "core/files/wall_sink.h"
#include "core/formats/wall_writer.h"

namespace bricklayer {

// Walls streamed to a file in a data format. After each flush the partial file is a whole document.
class DataFile : public WallSink {
public:
    DataFile(const Path& path, Format format, std::stop_token interrupt = {});

    void add(WallView wall, const std::optional<Origin>& origin) override;
    void flush() override;
    void commit() override;
    void keepUnfinished() override;
    bool keepsUp() const override { return !file_.isInPlace(); }

private:
    Path path_;
    OutputFile file_;
    WallWriter writer_;
    std::vector<std::uint64_t> wallEnds_;  // Of the last two walls that were flushed, and all since.
    std::uint64_t flushed_ = 0;
    bool isBroken_ = false;
};

}  // namespace bricklayer
