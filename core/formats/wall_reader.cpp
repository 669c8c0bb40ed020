#include "core/formats/wall_reader.h"

#include "core/formats/format.h"
#include "core/formats/partial_reader.h"
#include "core/words.h"

namespace bricklayer {

void WallReceiver::receive(PartialWall& wall) const {
    if (onPartial) return onPartial(wall);
    onMisshapen(answerIsNo("it is only partly laid, with {}", counted(wall.allBricks().size(), "brick")));
}

void readWalls(ByteSource source, const WallReceiver& receiver, StatedHeight height) {
    Input input(std::move(source));
    for (const FormatTraits& traits : allFormats())
        if (traits.recognises != nullptr && traits.recognises(input)) return traits.read(input, receiver, height);
    if (receiver.wantsPartial || hasOpenStretches(input)) return readTypedPartial(input, receiver);
    traitsOf(Format::Txt).read(input, receiver, height);
}

}  // namespace bricklayer
