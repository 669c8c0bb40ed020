// A checkpoint is two lines: a JSON object, and the digest of that line.
#include "core/output/checkpoint.h"

#include <nlohmann/json.hpp>

namespace bricklayer {

// NOLINTBEGIN(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variant, corral, symmetric, balanced)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pin, row, start, length)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FileMark, size, digest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FindProgress, attempts, repeatsInARow)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OpenFirstRow, place, cursor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Backlog, nextFirstRow, open, requestRows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Progress, find, backlog)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JobSpec, kind, order, variant, walls, shard, deviceRows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Checkpoint, job, format, isComplete, walls, end, progress)
// NOLINTEND(readability-identifier-naming)

std::string encode(const Checkpoint& checkpoint) {
    nlohmann::json object = checkpoint;
    object["version"] = BRICKLAYER_VERSION;
    object["command"] = commandOf(checkpoint.job, checkpoint.format);
    object["job"]["height"] = checkpoint.job.problem().height;
    object["job"]["seed"] = checkpoint.job.seed.value_or(0);
    if (const GivensPointer givens = checkpoint.job.problem().givens)
        object["givens"] = {{"lengths", givens->lengths()}, {"pins", givens->pins()}};
    const std::string line = object.dump();
    return fmt::format("{}\n{}\n", line, digestOf(line));
}

Checkpoint decodeCheckpoint(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    try {
        const auto object = nlohmann::json::parse(line);
        if (const std::string version = object.at("version"); version != BRICKLAYER_VERSION)
            throw badInput("it was saved by version {}, and this is " BRICKLAYER_VERSION, version.substr(0, 20));
        if (text.substr(line.size()) != fmt::format("\n{}\n", digestOf(line))) throw badInput("it is damaged");
        auto checkpoint = object.get<Checkpoint>();
        checkpoint.job.height = object.at("job").at("height").get<int>();
        checkpoint.job.seed = object.at("job").at("seed").get<std::uint64_t>();
        if (const auto givens = object.find("givens"); givens != object.end())
            checkpoint.job.givens = std::make_shared<Givens>(givens->at("lengths").get<std::vector<int>>(),
                                                             givens->at("pins").get<std::vector<Pin>>());
        return checkpoint;
    } catch (const nlohmann::json::exception&) {
        throw badInput("it is damaged");
    }
}

std::string commandOf(const JobSpec& job, Format format) {
    const bool finds = job.kind == JobKind::Find;
    std::string command =
        fmt::format("{} {} --height {}", finds ? "find" : "enumerate", job.order, job.problem().height);
    if (hasOwnLengths(job.givens.get())) command += " --bricks " + job.givens->lengthsInFull();
    if (hasPins(job.givens.get()))
        command += fmt::format(" --from PINS-{}", digestOf(nlohmann::json(job.givens->pins()).dump()));
    if (job.variant != Variant{}) command += ' ' + job.variant.options();
    if (finds) command += fmt::format(" --seed {}", job.seed.value_or(0));
    if (job.shard.count > 1) command += fmt::format(" --shard {}/{}", job.shard.index, job.shard.count);
    if (job.deviceRows != mostDeviceRows && !finds) command += fmt::format(" --device-rows {}", job.deviceRows);
    return fmt::format("{} --walls {} --format {}", command, job.walls == everyWall ? "all" : std::to_string(job.walls),
                       traitsOf(format).name);
}

}  // namespace bricklayer
