#include "core/formats/wall_reader.h"

#include <regex>

#include "core/formats/nrrd_reader.h"
#include "core/formats/typed_reader.h"
#include "core/formats/yaml_reader.h"

namespace bricklayer {
namespace {

// JSON opens an object; a certificate has one of its two top keys. Bare nested lists read as typed text.
bool isJsonOrYaml(std::string_view start) {
    static const std::regex opening(
        R"(^[\s\[]*\{\s*"|(^|\n)["']?(barrycade|corral)["']?:\s*(#.*\s*)?(\{\s*)?["']?[a-z])");
    return std::regex_search(start.begin(), start.end(), opening);
}

}  // namespace

void readWalls(ByteSource source, const WallReceiver& receive) {
    constexpr std::size_t sniffed = 2048;
    Input input(std::move(source));
    WallBuilder builder(receive);
    const std::string_view start = input.peek(sniffed);
    if (start.starts_with("NRRD"))
        readNrrd(input, builder);
    else if (isJsonOrYaml(start))
        readYaml(input, builder);
    else
        readTyped(input, builder);
    if (builder.wallsBuilt() == 0)
        throw badInput("no wall found: a wall is a row a line, with the lengths of its bricks set apart");
}

}  // namespace bricklayer
