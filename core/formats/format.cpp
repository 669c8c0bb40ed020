#include "core/formats/format.h"

#include <fmt/ranges.h>

#include <array>
#include <filesystem>

#include "core/formats/json_reader.h"
#include "core/formats/nrrd_reader.h"
#include "core/formats/typed_reader.h"
#include "core/formats/writers.h"
#include "core/formats/yaml_reader.h"
#include "core/words.h"

namespace bricklayer {
namespace {

// In the order of `Format`.
constexpr std::array<FormatTraits, 11> formatTable{{
    {.format = Format::Txt,
     .name = "txt",
     .otherEnding = "sol",
     .title = "Text",
     .holdsManyWalls = true,
     .read = readTyped,
     .write = writeTxt},
    {.format = Format::Csv,
     .name = "csv",
     .title = "CSV",
     .holdsManyWalls = true,
     .read = readTyped,
     .write = writeCsv},
    {.format = Format::Json,
     .name = "json",
     .title = "JSON",
     .holdsManyWalls = true,
     .recognises = isJson,
     .read = readJson,
     .write = writeJson,
     .opening = jsonOpening,
     .closing = jsonClosing},
    {.format = Format::Yaml,
     .name = "yaml",
     .otherEnding = "yml",
     .title = "YAML certificate",
     .recognises = isYaml,
     .read = readYaml,
     .write = writeYaml},
    {.format = Format::Nrrd,
     .name = "nrrd",
     .title = "NRRD array",
     .recognises = isNrrd,
     .read = readNrrd,
     .write = writeNrrd},
    {.format = Format::Png, .name = "png", .title = "PNG picture", .isPicture = true},
    {.format = Format::Svg, .name = "svg", .title = "SVG picture", .isPicture = true},
    {.format = Format::Pdf, .name = "pdf", .title = "PDF document", .holdsManyWalls = true, .isPicture = true},
    {.format = Format::Tex, .name = "tex", .title = "LaTeX with TikZ", .isPicture = true},
    {.format = Format::Tikz, .name = "tikz", .title = "TikZ fragment", .isPicture = true},
    {.format = Format::None, .name = "none", .title = "Nothing", .holdsManyWalls = true},
}};

}  // namespace

std::span<const FormatTraits> allFormats() { return formatTable; }

std::string formatNames(const std::function<bool(const FormatTraits&)>& isListed) {
    std::vector<std::string_view> names;
    for (const FormatTraits& traits : formatTable)
        if (isListed(traits)) names.push_back(traits.name);
    return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

Format formatNamed(std::string_view name) {
    const std::string lower = lowerCase(name);
    for (const FormatTraits& traits : formatTable)
        if (traits.name == lower || (traits.otherEnding == lower && !lower.empty())) return traits.format;
    throw badInput("unknown format \"{}\": choose {}", name,
                   formatNames([](const FormatTraits& /*any*/) { return true; }));
}

Format formatOfPath(std::string_view path) {
    const std::string ending = std::filesystem::path(path).extension();
    return ending.empty() ? Format::Txt : formatNamed(ending.substr(1));
}

void requireRoom(Format format, std::uint64_t walls) {
    if (walls > 1 && !traitsOf(format).holdsManyWalls)
        throw badInput("{} holds one wall, and {} hold more", traitsOf(format).name,
                       formatNames(&FormatTraits::streams))
            .with(Remedy::TakeOneWall);
}

}  // namespace bricklayer
