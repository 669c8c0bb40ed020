#pragma once

#include "core/files/descriptor.h"
#include "core/formats/wall_reader.h"

namespace bricklayer {

// A file of walls; "-" is standard input. Failures begin with its name.
class InputFile {
public:
    explicit InputFile(const Path& path);

    void read(const WallReceiver& receiver, StatedHeight height = {});

    const std::string& name() const { return name_; }
    bool isRegular() const { return isRegular_; }

    // Whether it is the partial file of a run that was killed in the middle of a wall. That wall is not read.
    bool isCutOff() const { return isCutOff_; }
    std::string cutOffInWords() const { return name_ + " ends in the middle of a wall, which was left out"; }

    // Throws if the output is this very file, open already: the reading would never catch up.
    void requireOtherThan(const Path& output) const;

private:
    std::string name_;
    Descriptor file_;
    bool isPartial_;
    bool isRegular_ = false;
    bool isCutOff_ = false;
};

}  // namespace bricklayer
