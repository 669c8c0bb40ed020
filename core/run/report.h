#pragma once

#include "core/run/run.h"

// A run in words, for the window and the command line alike. The run must have started.
namespace bricklayer {

// "12,345 walls · 6.1 k/s · 42% · 3 s left"
std::string progressLine(const Run& run);

// Why a run that did not fail has ended, or nothing if it simply did what was asked.
std::string endingNote(const Run& run);

std::vector<Fact> totalFacts(const Run& run);
std::vector<Fact> meterFacts(const Run& run);
std::vector<Fact> timingFacts(const Run& run);

std::string progressInWords(double share, double secondsLeft);  // "11.8% · 13 s left"

}  // namespace bricklayer
