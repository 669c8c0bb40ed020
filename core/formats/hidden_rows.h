#pragma once

#include "core/formats/typed_cells.h"

namespace bricklayer {

// Watches the text that is about to be skipped as titles and labels. Whether it hides a row depends on the
// order of the rows around it, so for each order this remembers the first line that could.
class HiddenRows {
public:
    void inspect(std::string_view text, std::size_t line);

    // Throws if a line since the last call could be a row of this many bricks.
    void requireNoneOf(std::size_t order) const {
        if (order < lineByOrder_.size() && lineByOrder_[order] != 0) refuse(order);
    }

    void forget() { lineByOrder_.clear(); }

private:
    void mark(std::size_t order, std::size_t line);
    [[noreturn]] void refuse(std::size_t order) const;

    std::vector<std::size_t> lineByOrder_;
};

}  // namespace bricklayer
