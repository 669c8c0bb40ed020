#include "core/output/resumable_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

#include "core/files/file_bytes.h"

namespace bricklayer {
namespace {

constexpr std::string_view checkpointEnding = ".checkpoint";
constexpr const char* checkpointAttribute = "user.bricklayer.checkpoint";

Path checkpointPathOf(const Path& path) { return followLinks(path) += checkpointEnding; }

bool isWholeFileOf(const Checkpoint& checkpoint, const Path& path) {
    std::error_code error;
    return file_size(path, error) == checkpoint.end.size &&
           markOf(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)), checkpoint.end.size) == checkpoint.end;
}

}  // namespace

ResumableFile::ResumableFile(const Path& path, const Checkpoint& start, bool keepsCheckpoint)
    : DataFile(path, start.format, start.end, start.walls),
      target_(path),
      path_(checkpointPathOf(path)),
      checkpoint_{.job = start.job, .format = start.format, .walls = start.walls, .end = start.end},
      keepsCheckpoint_(keepsCheckpoint) {
    // An earlier partial file takes its checkpoint with it.
    const Path aside = Path(file().setAside()) += checkpointEnding;
    if (!file().setAside().empty() && rename(path_.c_str(), aside.c_str()) == 0) setAside_ = aside;
}

ResumableFile::~ResumableFile() {
    if (!setAside_.empty() && written_.setAside.empty()) rename(setAside_.c_str(), path_.c_str());
}

void ResumableFile::noteProgress(const Progress& progress) {
    flush();
    checkpoint_.walls = written_.walls;
    checkpoint_.end.size = written_.walls == 0 ? 0 : file().size();
    checkpoint_.progress = progress;
    hasUnsavedProgress_ = true;
    if (sinceSave_.seconds() >= secondsBetweenSaves_) save();
}

// A GPU's backlog is megabytes, so saving is kept to a fiftieth of the time.
void ResumableFile::save() {
    const Stopwatch watch;
    checkpoint_.end = markOf(file().descriptor(), checkpoint_.end.size).value_or(FileMark());
    const Path fresh = Path(path_) += ".new";
    const Descriptor saved(open(fresh.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, DEFFILEMODE));
    if (!saved.isOpen() || !ByteWriter(saved.number()).writeAll(encode(checkpoint_)) ||
        rename(fresh.c_str(), path_.c_str()) != 0) {
        const Failure failure = resourceFailure("cannot write {}: {}", path_.string(), systemError());
        unlink(fresh.c_str());
        throw Failure(failure);
    }
    hasUnsavedProgress_ = false;
    secondsBetweenSaves_ = std::max(0.5, 50 * watch.seconds());
    sinceSave_ = {};
}

void ResumableFile::commit(bool isComplete) {
    DataFile::commit(isComplete);
    if (!isComplete) {
        if (hasUnsavedProgress_) save();
        // If no progress was ever noted, a checkpoint that is there is another run's.
        if (checkpoint_.walls == 0 && secondsBetweenSaves_ == 0) unlink(path_.c_str());
        return;
    }
    checkpoint_ = {checkpoint_.job, checkpoint_.format, true, written_.walls,
                   markOf(file().descriptor(), file().size()).value_or(FileMark())};
    if (keepsCheckpoint_) return save();
    unlink(path_.c_str());
    const std::string text = encode(checkpoint_);
    fsetxattr(file().descriptor().number(), checkpointAttribute, text.data(), text.size(), 0);
}

void ResumableFile::keepUnfinished() {
    DataFile::keepUnfinished();
    try {
        if (hasUnsavedProgress_) save();
    } catch (const Failure&) {
        // The checkpoint before it still holds.
    }
}

void ResumableFile::readEarlierWalls(const std::function<void(WallView)>& receive) {
    if (checkpoint_.walls == 0) return;
    WallReceiver receiver{[&](const Wall& wall) { receive(wall.view()); }};
    receiver.onSeries = [&](const WallSeries& walls) {
        std::vector<Length> scratch;
        for (std::size_t index = 0; index < walls.size(); ++index) receive(walls.at(index, scratch));
    };
    receiver.lengths = checkpoint_.job.problem().givens;
    readWalls(bytesUpTo(file().descriptor(), checkpoint_.end.size, traitsOf(checkpoint_.format).closing), receiver,
              {StatedHeight::Kind::Rows, checkpoint_.job.problem().height});
}

std::optional<Checkpoint> findCheckpoint(const Path& path) {
    const Path saved = checkpointPathOf(path);
    if (const std::ifstream file(saved); file) {
        std::ostringstream text;
        text << file.rdbuf();
        try {
            Checkpoint checkpoint = decodeCheckpoint(text.str());
            if (leftByEarlierRun(path).empty() && (checkpoint.walls > 0 || checkpoint.isComplete)) return std::nullopt;
            if (checkpoint.isComplete && !isWholeFileOf(checkpoint, path))
                throw badInput("{} has changed since", path.string());
            return checkpoint;
        } catch (const Failure& failure) {
            throw badInput("cannot resume from {}: {}", saved.string(), failure.what()).with(Remedy::StartAfresh);
        }
    }
    // An attribute outlives changes to its file, and a user cannot see it: one that does not fit is no reason to
    // refuse.
    std::string text(4096, '\0');
    text.resize(std::max<ssize_t>(getxattr(path.c_str(), checkpointAttribute, text.data(), text.size()), 0));
    try {
        Checkpoint checkpoint = decodeCheckpoint(text);
        return isWholeFileOf(checkpoint, path) ? std::optional(checkpoint) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

Path outputPathOf(Path left) {
    if (left.extension() == checkpointEnding || left.extension() == ".partial") left.replace_extension();
    return left;
}

}  // namespace bricklayer
