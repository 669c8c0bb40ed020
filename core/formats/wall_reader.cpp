#include "core/formats/wall_reader.h"

#include "core/formats/json_reader.h"
#include "core/formats/nrrd_reader.h"
#include "core/formats/typed_reader.h"
#include "core/formats/yaml_reader.h"

namespace bricklayer {

void readWalls(ByteSource source, const WallReceiver& receiver, StatedHeight height) {
    Input input(std::move(source));
    if (input.peek(4) == "NRRD")
        readNrrd(input, receiver);
    else if (isJson(input))
        readJson(input, receiver);
    else if (isYaml(input))
        readYaml(input, receiver);
    else
        readTyped(input, receiver, height);
}

}  // namespace bricklayer
