#pragma once

#include <QColor>
#include <array>
#include <string_view>

#include "ui/render/drawable_wall.h"

namespace bricklayer {

enum class Colouring { Length, Row, Brick, Part, Outline };
enum class Ramp { Dusk, Lagoon, Grey };

struct StyleChoice {
    std::string_view option;  // On the command line and in saved settings.
    std::string_view title;
};

constexpr std::array<StyleChoice, 5> colourings{{{"length", "By Length"},
                                                 {"row", "By Row"},
                                                 {"brick", "Brick and Mortar"},
                                                 {"part", "By Part of a Construction"},
                                                 {"outline", "Outline"}}};
constexpr std::array<StyleChoice, 3> ramps{{{"dusk", "Dusk"}, {"lagoon", "Lagoon"}, {"grey", "Grey"}}};

constexpr std::array<std::string_view, 7> partNames{"", "ends", "zigzag", "hop", "after the hop", "cycle", "patch"};

struct Style {
    Colouring colouring = Colouring::Length;
    Ramp ramp = Ramp::Lagoon;
    bool labels = true;
    bool guides = true;  // The ruler and the strip of joint owners.
    QRgb background = 0xffffffff;

    bool operator==(const Style&) const = default;
};

// The colours that a style gives one wall.
class Palette {
public:
    Palette(const Style& style, int longest);

    QRgb brick(const DrawableWall& wall, const Brick& brick) const;
    QRgb brick(int row, int length) const;
    bool isOutline() const {
        return colouring_ == Colouring::Outline;
    }  // Faces are then vacant, and only a mosaic is grey.
    QRgb part(Part part) const;
    QRgb row(int row) const;
    static QRgb labelOn(QRgb colour);

    static constexpr QRgb clash = 0xffe5173f;
    static constexpr QRgb warning = 0xffe8384f;  // These two read as text on light and on dark.
    static constexpr QRgb success = 0xff1b9a73;
    static constexpr QRgb mark = 0xffff8c1a;
    QRgb mortar;
    QRgb ink;  // For text on the background.
    QRgb faint;
    QRgb vacant;  // Where no brick is laid yet.

private:
    Colouring colouring_;
    bool isGrey_;
    int longest_;
    std::array<QRgb, 256> ramp_{};
};

QRgb blend(QRgb from, QRgb to, double share);

}  // namespace bricklayer
