#pragma once

#include "core/files/file_mark.h"
#include "core/formats/format.h"
#include "core/job_spec.h"
#include "core/progress.h"

namespace bricklayer {

// A moment at which a job's file and its progress agreed. The file may go on beyond it.
struct Checkpoint {
    JobSpec job;
    Format format = Format::Txt;
    bool isComplete = false;
    std::uint64_t walls = 0;
    FileMark end;  // Of those walls.
    Progress progress;
};

std::string encode(const Checkpoint& checkpoint);

// Throws if the text is damaged, or from another version.
Checkpoint decodeCheckpoint(std::string_view text);

// The command that does the job. Two jobs are the same if these are.
std::string commandOf(const JobSpec& job, Format format);

}  // namespace bricklayer
