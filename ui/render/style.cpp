#include "ui/render/style.h"

#include <algorithm>
#include <cmath>

namespace bricklayer {
namespace {

// Each ramp runs from light to dark, so its order shows with any kind of colour vision, and in print.
using RampStops = std::array<QRgb, 5>;
constexpr std::array<RampStops, 3> rampStops{{
    {0xfffbe3a8, 0xfff5a06b, 0xffd15f76, 0xff874389, 0xff3d3270},
    {0xfff6e9a4, 0xff9ed6a0, 0xff45aba6, 0xff2b76a0, 0xff31427e},
    {0xffececec, 0xffc4c4c4, 0xff999999, 0xff6f6f6f, 0xff474747},
}};
constexpr RampStops claySamples{0xffc9764f, 0xffc06a47, 0xffb3583b, 0xffa34a34, 0xff8d3f30};

// Okabe and Ito's colours for colour-blind readers, without the vermilion that is close to the clash colour.
constexpr std::array<QRgb, 7> rowColours{0xffe69f00, 0xff56b4e9, 0xff009e73, 0xfff0e442,
                                         0xff0072b2, 0xffcc79a7, 0xff999999};

constexpr std::array<QRgb, 7> rowGreys{0xffe0e0e0, 0xff7c7c7c, 0xffc7c7c7, 0xff636363,
                                       0xffaeaeae, 0xff4a4a4a, 0xff959595};

// In the order of `Part`. These are Okabe and Ito's too.
constexpr std::array<QRgb, 7> partColours{0, 0xffcc79a7, 0xff56b4e9, 0xfff0e442, 0xff0072b2, 0xffe69f00, 0xff009e73};
constexpr std::array<QRgb, 7> partGreys{0, 0xff5c5c5c, 0xffb8b8b8, 0xff000000, 0xff8a8a8a, 0xffe0e0e0, 0xff2e2e2e};

bool isLight(QRgb colour) { return 30 * qRed(colour) + 59 * qGreen(colour) + 11 * qBlue(colour) > 14'500; }

}  // namespace

QRgb blend(QRgb from, QRgb to, double share) {
    const auto mix = [&](int (*channel)(QRgb)) {
        return int(std::lround(std::lerp(channel(from), channel(to), share)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

Palette::Palette(const Style& style, int longest)
    : colouring_(style.colouring), isGrey_(style.ramp == Ramp::Grey), longest_(longest) {
    const QRgb paper = qAlpha(style.background) == 0 ? 0xffffffff : style.background;
    ink = isLight(paper) ? 0xff3a3d44 : 0xffc9ccd3;
    if (isOutline()) ink = labelOn(paper) == 0xffffffff ? 0xffffffff : 0xff000000;
    faint = blend(paper, ink, 0.4);
    vacant = paper;
    mortar = colouring_ == Colouring::Brick ? 0xffddd3c4 : style.background;

    const RampStops& stops =
        colouring_ == Colouring::Brick ? claySamples : rampStops.at(std::size_t(isOutline() ? Ramp::Grey : style.ramp));
    for (std::size_t index = 0; index < ramp_.size(); ++index) {
        const double place = double(index * (stops.size() - 1)) / double(ramp_.size() - 1);
        const std::size_t stop = std::min(std::size_t(place), stops.size() - 2);
        ramp_[index] = blend(stops[stop], stops[stop + 1], place - double(stop));
    }
}

// A wall that has no parts is coloured by length. In one that has, shorter bricks are paler.
QRgb Palette::brick(const DrawableWall& wall, const Brick& brick) const {
    const Part laidBy = colouring_ == Colouring::Part ? wall.partOf(brick) : Part::None;
    if (laidBy == Part::None) return Palette::brick(brick.row, brick.length);
    const bool isRare = laidBy == Part::Hop || laidBy == Part::Patch;
    return blend(part(laidBy), 0xffffffff, isRare ? 0 : 0.4 * (longest_ - brick.length) / longest_);
}

QRgb Palette::part(Part part) const { return (isGrey_ ? partGreys : partColours).at(std::size_t(part)); }

QRgb Palette::brick(int row, int length) const {
    if (colouring_ == Colouring::Row) return Palette::row(row);
    if (colouring_ != Colouring::Brick)
        return ramp_[(std::min(length, longest_) - 1) * std::size_t{255} / std::max(longest_ - 1, 1)];
    // Fired clay varies; a brick keeps its shade when it moves.
    const unsigned seed = unsigned(row) * 7919U + unsigned(length);
    return ramp_[seed * seed * 2654435761U >> 24];
}

QRgb Palette::row(int row) const {
    return isOutline() ? vacant : (isGrey_ ? rowGreys : rowColours)[row % rowColours.size()];
}

QRgb Palette::labelOn(QRgb colour) { return isLight(colour) ? 0xff1d2027 : 0xffffffff; }

}  // namespace bricklayer
