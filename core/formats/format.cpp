#include "core/formats/format.h"

#include <filesystem>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

Format formatNamed(std::string_view name) {
    const std::string lower = lowerCase(name);
    if (lower == "yml") return Format::Yaml;
    if (lower == "sol") return Format::Txt;
    std::string known;
    for (const FormatTraits& traits : allFormats) {
        if (traits.name == lower) return traits.format;
        known += fmt::format("{}{}", known.empty() ? "" : ", ", traits.name);
    }
    throw badInput("unknown format \"{}\": the formats are {}", name, known);
}

Format formatOfPath(std::string_view path) {
    const std::string ending = std::filesystem::path(path).extension();
    return ending.empty() ? Format::Txt : formatNamed(ending.substr(1));
}

}  // namespace bricklayer
