#include "core/count/tally.h"

#include "core/failure.h"

namespace bricklayer {

std::vector<Problem> CountTask::terms() const {
    if (!upToMirror) return {problem};
    Problem symmetric = problem;
    symmetric.variant.symmetric = true;
    return {problem, symmetric};
}

void requireCountable(const CountTask& task, int largestOrder) {
    requireOrderAndHeight(task.problem);
    kindFor(JobKind::Count, task.problem.variant);
    if (task.upToMirror && (task.problem.variant.corral || hasPins(task.problem.givens.get())))
        throw badInput("only walls with no pins are counted up to mirroring, and no corrals");
    if (task.upToMirror && task.shard.count > 1)
        throw badInput(
            "a count up to mirroring has no shards: count all walls and the symmetric ones, and take the mean");
    if (task.problem.order > largestOrder) throw badInput("this way of counting works up to n = {}", largestOrder);
}

}  // namespace bricklayer
