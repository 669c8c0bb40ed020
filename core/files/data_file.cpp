#include "core/files/data_file.h"

#include <algorithm>

namespace bricklayer {

DataFile::DataFile(const Path& path, Format format, std::stop_token interrupt)
    : path_(path), file_(path, std::move(interrupt)), writer_(format, [this](std::string_view bytes) {
          isBroken_ = true;
          file_.write(bytes);
          isBroken_ = false;
      }) {}

void DataFile::add(WallView wall, const std::optional<Origin>& origin) {
    writer_.write(wall, origin);
    ++written_.walls;
    wallEnds_.push_back(writer_.size());
    // Well before the writer's buffer is full, so that only a very large wall is ever half written.
    if (writer_.size() - flushed_ >= WallText::bufferSize / 4) flush();
}

void DataFile::flush() {
    if (wallEnds_.empty() || writer_.size() == flushed_) return;
    writer_.flush();
    flushed_ = writer_.size();
    if (wallEnds_.size() > 2) wallEnds_.erase(wallEnds_.begin(), wallEnds_.end() - 2);
    if (!file_.isInPlace() && !writer_.ending().empty()) file_.endForNow(writer_.ending());
}

void DataFile::commit() {
    writer_.finish();
    file_.commit();
    if (!file_.isInPlace()) written_.files = {path_};
    written_.setAside = file_.setAside();
}

void DataFile::keepUnfinished() {
    try {
        if (!isBroken_ && written_.walls > 0) writer_.finish();
    } catch (const Failure&) {
        // The reason that the job ended is the one to report, and what did get written is kept below.
    }
    if (file_.isInPlace()) return;
    for (; !wallEnds_.empty() && wallEnds_.back() + writer_.ending().size() > file_.size(); --written_.walls)
        wallEnds_.pop_back();
    if (wallEnds_.empty()) return;
    written_.partial = file_.keepPartial(wallEnds_.back(), writer_.ending());
    written_.setAside = file_.setAside();
}

}  // namespace bricklayer
