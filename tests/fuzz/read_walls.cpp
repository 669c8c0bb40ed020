// A libFuzzer target for the readers; docs/architecture.md says how to run it.
#include <cstdlib>

#include "tests/support/walls.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace bricklayer;
    WallList walls;
    if (!test::failureOf([&] { walls = test::parseWalls({data, size}, 1 + size % 64); }).isEmpty()) return 0;
    for (const WallPointer& wall : walls) test::flawOf(wall->view(), {.balanced = true});
    // Rows that are no permutations are never written, and could read back as a table's extra cells.
    std::erase_if(walls, [](const WallPointer& wall) { return test::flawOf(wall->view()).contains("permutation"); });
    for (const Format format : {Format::Txt, Format::Json})
        if (test::slashed(test::parseWalls(test::formatWalls(walls, format), 4096, {StatedHeight::Kind::Grouped})) !=
            test::slashed(walls))
            std::abort();
    return 0;
}
