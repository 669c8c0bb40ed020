#include "core/output/data_file.h"

#include <algorithm>

namespace bricklayer {

DataFile::DataFile(const Path& path, Format format, const std::stop_token& interrupt)
    : path_(path), traits_(traitsOf(format)), interrupt_(interrupt), file_(path, interrupt) {
    text_.put(traits_.opening);
}

DataFile::DataFile(const Path& path, Format format, FileMark start, std::uint64_t walls)
    : path_(path),
      traits_(traitsOf(format)),
      file_(walls == 0 ? OutputFile(path) : OutputFile(path, start)),
      flushed_(start.size) {
    written_.walls = walls;
    if (walls == 0)
        text_.put(traits_.opening);
    else
        text_.continueFrom(start.size, walls);
}

void DataFile::add(const WallSeries& walls, const Inspector& inspect) {
    const std::uint64_t before = text_.walls();
    requireRoom(traits_.format, before + walls.size());
    const auto work = [&](const WallInHand& inHand, WallText& text) {
        if (inspect) inspect(inHand);
        traits_.write(text, {inHand.wall, inHand.origin, before + inHand.index == 0});
    };
    pass_.run(walls, text_, work, keepsUp() ? std::stop_token() : interrupt_);
    written_.walls = text_.walls();
}

void DataFile::write(std::string_view bytes) {
    isBroken_ = true;
    file_.write(bytes);
    isBroken_ = false;
    if (!file_.isInPlace() && !traits_.closing.empty() && !bytes.ends_with(traits_.closing))
        file_.endForNow(traits_.closing);
}

void DataFile::flush() {
    if (text_.walls() == 0) return;
    text_.flush();
    flushed_ = text_.size();
}

void DataFile::finishText() {
    text_.put(traits_.closing);
    text_.flush();
}

void DataFile::commit(bool /*isComplete*/) {
    finishText();
    file_.commit();
    if (!file_.isInPlace()) written_.files = {path_};
    written_.setAside = file_.setAside();
}

void DataFile::keepUnfinished() {
    try {
        if (!isBroken_ && text_.walls() > 0) finishText();
    } catch (const Failure&) {
        // The reason that the job ended is the one to report, and what did get written is kept below.
    }
    if (file_.isInPlace()) return;
    // On a full disk the last wall makes room for the closing, unless a checkpoint may count on it.
    std::span<const std::uint64_t> ends = text_.wallEnds();
    written_.walls = text_.walls();
    for (; !ends.empty() && ends.back() > flushed_ && ends.back() + traits_.closing.size() > file_.size();
         --written_.walls)
        ends = ends.first(ends.size() - 1);
    if (ends.empty()) return;
    written_.partial = file_.keepPartial(ends.back(), traits_.closing);
    written_.setAside = file_.setAside();
}

}  // namespace bricklayer
