#include "core/formats/wall_reader.h"

#include "core/formats/format.h"

namespace bricklayer {

void readWalls(ByteSource source, const WallReceiver& receiver, StatedHeight height) {
    Input input(std::move(source));
    for (const FormatTraits& traits : allFormats())
        if (traits.recognises != nullptr && traits.recognises(input)) return traits.read(input, receiver, height);
    traitsOf(Format::Txt).read(input, receiver, height);
}

}  // namespace bricklayer
