#include "ui/search/search_choices.h"

#include "core/feasibility.h"
#include "core/words.h"
#include "ui/text.h"
#include "ui/window_budget.h"

namespace bricklayer {
namespace {

// Messages name a field as the window does.
Setting renamed(Setting setting, const char* name) {
    setting.option = name;
    return setting;
}

std::optional<Failure> failureOf(const SearchChoices& choices, const std::vector<Platform>* discovered) {
    try {
        const RunSettings settings = choices.settings();
        requireFeasible(settings.job, settings.machine, discovered);
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure;
    }
}

// Every change to the form asks many times over, and the bound on the height of wide bricks takes long to work out.
GivensPointer parsedBricks(const QString& text) {
    static std::pair<QString, GivensPointer> last;
    if (text != last.first) last = {text, Givens::parse(text.toStdString())};
    return last.second;
}

// Changes of one field each, the mildest first.
std::vector<Obstacle> remediesFor(const SearchChoices& choices) {
    constexpr int beyondSmallLimits = 2 * greatestBalancedHeight + 2;
    std::vector<Obstacle> remedies;
    const auto offer = [&]<class Value>(const QString& label, Value SearchChoices::*field, Value value) {
        if (choices.*field != value) remedies.emplace_back(Obstacle{{}, label, choices}).mended.*field = value;
    };
    const SearchChoices usual;
    offer("Use a Random Seed", &SearchChoices::seed, usual.seed);
    offer("Clear Stop After", &SearchChoices::walls, usual.walls);
    offer("Clear the Time Limit", &SearchChoices::timeLimit, usual.timeLimit);
    offer("Clear the Shard", &SearchChoices::shard, usual.shard);
    offer("Use Automatic Workgroups", &SearchChoices::workgroup, usual.workgroup);
    offer("Use the Greatest Height", &SearchChoices::height, usual.height);
    offer("Use the Best OpenCL Device", &SearchChoices::device, usual.device);
    offer("Leave Out the Pins", &SearchChoices::pins, usual.pins);
    offer("Use the Bricks 1 to n", &SearchChoices::bricks, usual.bricks);
    offer("Estimate Instead", &SearchChoices::estimate, true);
    if (choices.job == JobKind::Find && choices.order > largestOrder)
        offer("Construct Instead", &SearchChoices::job, JobKind::Construct);
    const auto offerOrder = [&](int order) { offer("Use n = " + toQt(grouped(order)), &SearchChoices::order, order); };
    offerOrder(std::clamp(choices.order + 1, smallestOrder, largestOrderFor(choices.job)));
    for (int order = std::min(choices.order, beyondSmallLimits); order >= smallestOrder; --order) offerOrder(order);
    offer("Find Instead", &SearchChoices::job, usual.job);
    return remedies;
}

}  // namespace

GivensPointer SearchChoices::lengths() const {
    try {
        return bricks.isEmpty() ? Givens::ofOrder(std::min(order, mostGivenBricks + 1)) : parsedBricks(bricks);
    } catch (const Failure&) {
        return nullptr;
    }
}

RunSettings SearchChoices::settings() const {
    RunSettings settings{.job = {.kind = job, .order = parseOrder(job, std::to_string(order)), .variant = variant},
                         .delivery = {.keep = windowBudget}};
    if (height != 0) settings.job.height = height;
    if (pins) {
        settings.job.takeGivensOf(*pins);
    } else if (!bricks.isEmpty()) {
        settings.job.givens = parsedBricks(bricks);
        settings.job.order = settings.job.givens->order();
    }
    if (!timeLimit.isEmpty() && job != JobKind::Construct)
        settings.timeLimit = renamed(setting::timeLimit, "the time limit").parseSeconds(timeLimit.toStdString());
    if (!shard.isEmpty() && job != JobKind::Construct) settings.job.shard = parseShard(shard.toStdString());
    if (job == JobKind::Count) {
        settings.job.upToMirror = upToMirror;
        settings.job.estimate = estimate;
        return settings;
    }
    settings.machine.device = DeviceChoice::parse(device.toStdString());
    settings.job.deviceRows = deviceRows;
    if (workgroup != "auto" && !workgroup.isEmpty() && device != "native")
        settings.machine.workgroup =
            workgroup == "largest" ? 0
                                   : renamed(setting::workgroup, "the workgroup size").parse(workgroup.toStdString());
    if (job == JobKind::Construct) return settings;
    if (job == JobKind::Find && !seed.isEmpty())
        settings.job.seed = renamed(setting::seed, "the seed").parse(seed.toStdString());
    if (!walls.isEmpty() && walls != "all")
        settings.job.walls = renamed(setting::walls, "the number of walls").parse(walls.toStdString());

    return settings;
}

SearchChoices SearchChoices::withJob(const JobSpec& other) const {
    SearchChoices choices = *this;
    choices.job = other.kind;
    choices.order = other.order;
    choices.variant = other.variant;
    choices.height = other.problem().height == greatestHeight(other.order, other.variant) && !other.givens
                         ? 0
                         : other.problem().height;
    choices.deviceRows = other.deviceRows;
    choices.bricks = hasOwnLengths(other.givens.get()) ? toQt(other.givens->lengthsInFull()) : QString();
    choices.pins =
        hasPins(other.givens.get()) ? std::make_shared<PartialWall>(PartialWall{other.problem().shape()}) : nullptr;
    if (other.kind == JobKind::Find) choices.seed = QString::number(other.seed.value_or(0));
    choices.walls = other.walls == everyWall ? QString() : QString::number(other.walls);
    choices.shard = other.shard.count == 1 ? QString() : QString("%1/%2").arg(other.shard.index).arg(other.shard.count);
    return choices;
}

std::optional<Obstacle> obstacleTo(const SearchChoices& choices, const std::vector<Platform>* discovered) {
    const std::optional<Failure> failure = failureOf(choices, discovered);
    if (!failure) return std::nullopt;
    const QString cause = sentence(failure->what()) + '.';
    for (const Obstacle& remedy : remediesFor(choices))
        if (!failureOf(remedy.mended, discovered)) return Obstacle{cause, remedy.remedy, remedy.mended};
    return Obstacle{cause, "Use the Defaults", {}};
}

}  // namespace bricklayer
