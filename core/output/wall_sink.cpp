#include "core/output/wall_sink.h"

#include "core/words.h"

namespace bricklayer {

std::string WrittenFiles::filesInWords() const {
    if (files.size() < 2) return files.empty() ? "" : files.front().string();
    return fmt::format("{} to {}", files.front().string(), files.back().string());
}

std::string WrittenFiles::partialsInWords() const {
    std::string words;
    if (!partial.empty())
        words = fmt::format("the job is unfinished; {} has its {}", partial.string(), counted(walls, "wall"));
    if (!setAside.empty())
        words += fmt::format("{}an earlier run's unfinished file is now {}", words.empty() ? "" : ", and ",
                             setAside.string());
    return words;
}

void NoFile::add(const WallSeries& walls, const Inspector& inspect) {
    pass_.run(walls, nothing_, [&](const WallInHand& wall, WallText& /*text*/) { inspect(wall); });
    written_.walls = nothing_.walls();
}

}  // namespace bricklayer
