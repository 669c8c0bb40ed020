#pragma once

#include "core/output/checkpoint.h"
#include "core/output/data_file.h"
#include "core/stopwatch.h"

namespace bricklayer {

// A run's data file with FILE.checkpoint beside it, from which a later run can go on.
//
// A complete job's checkpoint stays only if the run was asked to resume, since then another may be. For any
// other it becomes an extended attribute of the file, which clutters no folder.
class ResumableFile : public DataFile {
public:
    // `start` has the job, and how far an earlier run got.
    ResumableFile(const Path& path, const Checkpoint& start, bool keepsCheckpoint);
    ~ResumableFile() override;

    bool isResumable() const override { return true; }
    void noteProgress(const Progress& progress) override;
    void commit(bool isComplete) override;
    void keepUnfinished() override;

    // Reads the walls that the run goes on from.
    void readEarlierWalls(const std::function<void(WallView)>& receive) override;

private:
    void save();

    Path target_;
    Path path_;
    Path setAside_;
    Checkpoint checkpoint_;
    bool keepsCheckpoint_;
    bool hasUnsavedProgress_ = false;
    Stopwatch sinceSave_;
    double secondsBetweenSaves_ = 0;
};

// What a run to the path can go on from: nothing if no earlier run left anything. Throws if that is damaged.
std::optional<Checkpoint> findCheckpoint(const Path& path);

// The path that the run was given, from the name of any file that it left.
Path outputPathOf(Path left);

}  // namespace bricklayer
