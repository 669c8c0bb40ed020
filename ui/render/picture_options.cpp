#include "ui/render/picture_options.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/failure.h"
#include "core/words.h"

namespace bricklayer {

void PictureOptions::setSize(double PictureOptions::*size, const Setting& setting, std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 5> units{
        {{"", 1}, {"px", 1}, {"mm", pixelsPerMillimetre}, {"cm", 10 * pixelsPerMillimetre}, {"in", pixelsPerInch}}};
    std::string typed = lowerCase(text);
    std::erase(typed, ' ');
    double number = -1;
    const std::string_view ending = std::from_chars(typed.data(), typed.data() + typed.size(), number).ptr;
    const auto* const found = std::ranges::find(units, ending, &decltype(units)::value_type::first);
    const double pixels = found == units.end() ? -1 : number * found->second;
    const bool isKerf = size == &PictureOptions::kerf;
    if (!(pixels >= double(setting.least) && pixels <= double(setting.most)) || (pixels == 0 && !isKerf))
        throw badInput("{} must be from {} to {} pixels, or as much in mm, cm or in, not \"{}\"", setting.option,
                       setting.least, grouped(setting.most), text);
    if (isKerf && found->second == 1 && pixels != 0) throw badInput("{} needs its unit, as in 0.15mm", setting.option);
    this->*size = pixels;
    hasTrueSize = hasTrueSize || found->second != 1;
}

// XML has no way to write a control character.
void PictureOptions::setTitle(const QString& text) {
    title = text.simplified();
    title.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); });
    if (std::uint64_t(title.size()) > setting::title.most)
        throw badInput("a title has at most {} characters", setting::title.most);
}

void PictureOptions::requireConsistent() const {
    if (!paper && (perPage > 1 || !title.isEmpty()))
        throw badInput("a title, and several walls on a page, need a paper size");
    if (isCutSheet && (paper || excerpt || width > 0))
        throw badInput("a cut sheet is a whole wall, on no paper, and takes its size from the unit");
}

QString trueSizeInWords(QSizeF pixels) {
    return QString("%1 × %2 mm")
        .arg(std::round(pixels.width() / pixelsPerMillimetre), 0, 'f', 0)
        .arg(std::round(pixels.height() / pixelsPerMillimetre), 0, 'f', 0);
}

}  // namespace bricklayer
