#pragma once

#include <array>

// The parts of a pipeline that are measured, and the words for them.
namespace bricklayer {

// In the order of the flow.
enum class Station { Workers, Producers, RequestQueues, Device, Transfers, Output };

struct StationTraits {
    const char* title;
    const char* help;
};

constexpr std::array<StationTraits, 6> stations{{
    {"Native threads", "Threads of this program that do the work"},
    {"Producers", "Threads that build partial walls. Each partial wall is a request for the device to finish"},
    {"Request queues", "Requests wait here, sorted by the first bricks that are left, until they fill a job"},
    {"Device", "The OpenCL device. It is busy while a kernel runs"},
    {"Read-back", "Brings the outcomes of attempts from the device while its next round runs"},
    {"Output", "Verifies the walls and writes them. Of walls that are only counted, it verifies a sample"},
}};

struct MeterKind {
    Station station;
    const char* name;
    const char* unit;  // Of its flow.
    const char* help;
    const char* holding = nullptr;  // What its fill counts, if it has one.
};

namespace meters {
inline constexpr MeterKind searcher{Station::Workers, "CPU worker", "attempts",
                                    "A thread that makes one attempt at a wall after another",
                                    "batches wait for the output"};
inline constexpr MeterKind counter{Station::Workers, "CPU worker", "states",
                                   "A thread that adds up the ways to reach each state of a partly laid wall"};
inline constexpr MeterKind sampler{Station::Workers, "CPU worker", "samples",
                                   "A thread that lays random walls and weighs them"};
inline constexpr MeterKind producer{Station::Producers, "CPU worker", "requests",
                                    "A thread that builds partial walls, depth first",
                                    "batches wait for a request queue"};
inline constexpr MeterKind requestQueue{Station::RequestQueues, "Request queue", "requests",
                                        "Requests that leave the device the same choice of first bricks",
                                        "requests wait or are on the device"};
inline constexpr MeterKind jobQueue{Station::Device, "Command queue", "requests",
                                    "An OpenCL command queue that runs one job of requests at a time",
                                    "requests of its job are left"};
inline constexpr MeterKind strandQueue{Station::Device, "Strand queue", "attempts",
                                       "The strands that workgroups take in the next round. A strand makes one "
                                       "attempt, and its place then goes to the next",
                                       "strands are queued"};
inline constexpr MeterKind roundQueue{Station::Device, "Command queue", "attempts",
                                      "The OpenCL command queue that runs the rounds: update, compact, schedule"};
inline constexpr MeterKind ring{Station::Transfers, "Ring", "attempts",
                                "Device memory in which attempts wait for all earlier ones to end", "places are taken"};
inline constexpr MeterKind readQueue{Station::Transfers, "Command queue", "attempts",
                                     "The OpenCL command queue that reads outcomes and walls",
                                     "batches wait for the output"};
inline constexpr MeterKind newWalls{Station::Output, "New walls", "new walls",
                                    "Walls that the run has not given before", "results wait to be verified"};
inline constexpr MeterKind repeats{Station::Output, "Repeats", "repeats",
                                   "Attempts that ended in a wall which the run has given already. They are dropped"};
inline constexpr MeterKind deadEnds{Station::Output, "Dead ends", "dead ends",
                                    "Attempts that ran out of moves with no wall"};
}  // namespace meters

}  // namespace bricklayer
