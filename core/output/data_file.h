#pragma once

#include "core/files/output_file.h"
#include "core/formats/format.h"
#include "core/output/wall_sink.h"

namespace bricklayer {

// Walls streamed to a file in a data format. After each flush the partial file is a whole document.
class DataFile : public WallSink {
public:
    DataFile(const Path& path, Format format, const std::stop_token& interrupt = {});

    void add(const WallSeries& walls, const Inspector& inspect) override;
    void flush() override;
    void commit(bool isComplete) override;
    void keepUnfinished() override;
    bool keepsUp() const override { return !file_.isInPlace(); }

protected:
    // Goes on after the first `walls` of an earlier run, which are what `start` marks; or starts, if there were none.
    DataFile(const Path& path, Format format, FileMark start, std::uint64_t walls);

    OutputFile& file() { return file_; }

private:
    void write(std::string_view bytes);
    void finishText();

    Path path_;
    const FormatTraits& traits_;
    std::stop_token interrupt_;
    OutputFile file_;
    ParallelPass pass_;
    WallText text_{[this](std::string_view bytes) { write(bytes); }};
    std::uint64_t flushed_ = 0;
    bool isBroken_ = false;
};

}  // namespace bricklayer
