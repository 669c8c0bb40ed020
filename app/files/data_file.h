#pragma once

#include <QString>

#include "app/files/output_file.h"
#include "core/formats/wall_reader.h"
#include "core/formats/wall_writer.h"

namespace bricklayer {

// "-" is standard input. Failures begin with the file's name.
void readWallFile(const QString& path, const WallReceiver& receiver, StatedHeight height = {});

// Walls streamed to a file in a data format.
class DataFile {
public:
    DataFile(const QString& path, Format format)
        : file_(path), writer_(format, [this](std::string_view bytes) { file_.write(bytes); }) {}

    WallWriter& writer() { return writer_; }

    void commit() {
        writer_.finish();
        file_.commit();
    }

private:
    OutputFile file_;
    WallWriter writer_;
};

}  // namespace bricklayer
