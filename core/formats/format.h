#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace bricklayer {

enum class Format { Txt, Csv, Json, Yaml, Nrrd, Png, Svg, Pdf, Tex, None };

struct FormatTraits {
    Format format;
    std::string_view name;  // Also its files' ending.
    std::string_view title;
    bool isPicture;
    bool holdsManyWalls;
};

constexpr std::array<FormatTraits, 10> allFormats{{
    {Format::Txt, "txt", "Text", false, true},
    {Format::Csv, "csv", "CSV", false, true},
    {Format::Json, "json", "JSON", false, true},
    {Format::Yaml, "yaml", "YAML certificate", false, false},
    {Format::Nrrd, "nrrd", "NRRD array", false, false},
    {Format::Png, "png", "PNG picture", true, false},
    {Format::Svg, "svg", "SVG picture", true, false},
    {Format::Pdf, "pdf", "PDF document", true, true},
    {Format::Tex, "tex", "LaTeX with TikZ", true, false},
    {Format::None, "none", "Nothing", false, true},
}};

constexpr const FormatTraits& traitsOf(Format format) { return allFormats.at(std::size_t(format)); }

// These throw the names that exist. A path with no ending, such as a pipe's, means text.
Format formatNamed(std::string_view name);
Format formatOfPath(std::string_view path);

}  // namespace bricklayer
