#pragma once

#include "core/count/tally.h"
#include "core/enumerate/enumeration.h"
#include "core/setting.h"
#include "core/shard.h"
#include "core/wall/partial_wall.h"
#include "core/wall/problem.h"

namespace bricklayer {

constexpr std::uint64_t everyWall = std::numeric_limits<std::uint64_t>::max();

// What is asked for. All of it bears on the result, or on how the work is divided.
struct JobSpec {
    JobKind kind = JobKind::Find;
    int order = 12;
    std::optional<int> height;
    Variant variant;
    bool upToMirror = false;
    bool estimate = false;
    std::optional<std::uint64_t> seed;
    std::uint64_t walls = everyWall;
    Shard shard;
    int deviceRows = mostDeviceRows;

    GivensPointer givens;  // Of `order` bricks.
    std::optional<int> cut;

    // The partial wall's bricks, pins and kind, and its height unless the job has one.
    void takeGivensOf(const PartialWall& wall);

    // If it leaves the height open, the problem has the bound on it until the run has settled it.
    bool leavesHeightOpen() const {
        return givens && !height && !variant.balanced && (givens->hasOwnLengths() || givens->pins().empty());
    }
    Problem problem() const;
    CountTask countTask() const { return {problem(), upToMirror, shard, cut}; }
};

namespace setting {
constexpr Setting order{"n", "The order: each row has one brick of each length from 1 to n", smallestOrder,
                        largestOrder};
constexpr Setting constructedOrder{order.option, order.help, smallestOrder, largestConstructedOrder};
constexpr Setting bricks{"--bricks", "Every row is made of these lengths, such as 2,3,5,7,11, in place of 1 to n"};
constexpr Setting from{"--from",
                       "Only walls that complete the partial wall in this file, whose rows are such as: 3 ?7 5 ?"};
constexpr Setting height{"--height", "Rows in the wall; the greatest possible by default", 1, 1'000'000};
constexpr Setting walls{"--walls", "Stop after this many walls, or \"all\" to go on until stopped", 1};
constexpr Setting seed{"--seed", "One seed gives the same walls on every device; drawn at random by default"};
constexpr Setting shard{"--shard", "Do only part I of K, written I/K and counted from 0"};
constexpr Setting deviceRows{"--device-rows", "The most rows left to the device; 1 selects the baseline kernel", 1,
                             mostDeviceRows};
constexpr Setting upToMirror{"--up-to-mirror", "Count a wall and its mirror image as one"};
constexpr Setting cut{"--cut", "The position at which a count is cut into parts; another gives a check", 1, 255};
constexpr Setting estimate{"--estimate", "Sample an unbiased estimate, with its standard error"};
}  // namespace setting

constexpr int largestOrderFor(JobKind job) {
    return job == JobKind::Construct ? largestConstructedOrder : largestOrder;
}

int parseOrder(JobKind job, std::string_view text);
Shard parseShard(std::string_view text);

}  // namespace bricklayer
